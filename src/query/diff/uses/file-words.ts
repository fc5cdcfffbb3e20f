// What a whole file shows of the modules and types that it uses. One line alone may not say whose a name is.
import { append } from "../../../util/collections.js";
import { memoize, once } from "../../../util/memoize.js";

export interface FileWords {
  has(name: string): boolean;
  imports(name: string): boolean;
  /** Whether one import has both names, as `import numpy as np` does. */
  importsBoth(name: string, other: string): boolean;
}

const IMPORT =
  /^\s*(?:import|from|(?:pub\S* )?use|using|require(?:_relative)?|export)\b.*\S|\brequire\(|^\s*\} (?:from|= require)\b/;
/** A longer line is minified code. */
const MAX_LINE = 500;

export function isImportLine(line: string): boolean {
  return line.length <= MAX_LINE && IMPORT.test(line) && !/^\s*export (?![{*])/.test(line);
}

/** `ReactDOM` comes from "react-dom". */
const plain = (word: string): string => word.toLowerCase().replace(/[-_]/g, "");
const wordsOf = (line: string): string[] => (line.match(/[\w$]+(?:-\w+)*/g) ?? []).map(plain);

export function readFileWords(lines: readonly string[]): FileWords {
  const all = once(() => new Set(lines.flatMap(wordsOf)));
  /** For each word, the imports that have it. */
  const imports = once(() => {
    const byWord = new Map<string, Set<string>[]>();
    for (const line of lines.filter(isImportLine)) {
      const words = new Set(wordsOf(line));
      for (const word of words) append(byWord, word, words);
    }
    return byWord;
  });
  const importedWith = memoize(
    (name: string) =>
      new Set(
        imports()
          .get(name)
          ?.flatMap((words) => [...words]),
      ),
  );
  return {
    has: (name) => all().has(plain(name)),
    imports: (name) => imports().has(plain(name)),
    importsBoth: (name, other) => importedWith(plain(name)).has(plain(other)),
  };
}
