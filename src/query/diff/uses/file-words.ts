// What a whole file shows of the modules and types that it uses. One line alone may not say whose a name is.
import { append } from "../../../util/collections.js";
import { memoize, once } from "../../../util/memoize.js";

export interface FileWords {
  /** Whether the line at this index brings names in from a module. */
  isImport(index: number): boolean;
  has(name: string): boolean;
  /** Whether a word ends so, as `AbstractPlugin` does in `Plugin`. */
  hasEnding(name: string): boolean;
  imports(name: string): boolean;
  /** Whether one import has both names, as `import numpy as np` does. */
  importsBoth(name: string, other: string): boolean;
}

const IMPORT =
  /^\s*(?:import|from|(?:pub\S* )?use|using|require(?:_relative)?|export)\b.*\S|\brequire\(|^\s*\} (?:from|= require)\b/;
/** A longer line is minified code. */
const MAX_LINE = 500;

function isImportLine(line: string): boolean {
  return line.length <= MAX_LINE && IMPORT.test(line) && !/^\s*export (?![{*])/.test(line);
}

/** Go's `import (` is none: each of its lines is another module. */
const OPENS_LIST = /^\s*(?:import|(?:pub\S* )?use)\b[^=]*\{\s*$|^\s*from \S+ import \(\s*$/;
/** No list of imported names is longer, so a bracket that is never closed takes in no more. */
const MAX_IMPORT_LINES = 100;

/** The lines of each import, by their indexes. A formatter puts each name of a long one on a line of its own. */
function findImports(lines: readonly string[]): number[][] {
  const found: number[][] = [];
  for (let start = 0; start < lines.length; start++) {
    const line = lines[start] ?? "";
    if (!isImportLine(line)) continue;
    const below = OPENS_LIST.test(line) ? lines.slice(start + 1, start + MAX_IMPORT_LINES) : [];
    const count = below.findIndex((each) => /[})]/.test(each)) + 1;
    found.push(Array.from({ length: count + 1 }, (_, offset) => start + offset));
    start += count;
  }
  return found;
}

/** `ReactDOM` comes from "react-dom". */
const plain = (word: string): string => word.toLowerCase().replace(/[-_]/g, "");
const wordsOf = (line: string): string[] => (line.match(/[\w$]+(?:-\w+)*/g) ?? []).map(plain);

export function readFileWords(lines: readonly string[]): FileWords {
  const all = once(() => new Set(lines.flatMap(wordsOf)));
  const statements = once(() => findImports(lines));
  const importLines = once(() => new Set(statements().flat()));
  /** For each word, the imports that have it. */
  const imports = once(() => {
    const byWord = new Map<string, Set<string>[]>();
    for (const indexes of statements()) {
      const words = new Set(indexes.flatMap((index) => wordsOf(lines[index] ?? "")));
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
    isImport: (index) => importLines().has(index),
    has: (name) => all().has(plain(name)),
    hasEnding: memoize((name: string) => [...all()].some((word) => word.endsWith(plain(name)))),
    imports: (name) => imports().has(plain(name)),
    importsBoth: (name, other) => importedWith(plain(name)).has(plain(other)),
  };
}
