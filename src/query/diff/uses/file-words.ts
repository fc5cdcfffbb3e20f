// What a whole file shows of the modules and types that it uses. One line alone may not say whose a name is.
import { once } from "../../../util/memoize.js";

export interface FileWords {
  has(name: string): boolean;
  imports(name: string): boolean;
  /** Whether one import has both names, as `import numpy as np` does. */
  renames(name: string, alias: string): boolean;
}

const IMPORT =
  /^\s*(?:import|from|use|using|require(?:_relative)?|export)\b.*\S|\brequire\(|^\s*\} (?:from|= require)\b/;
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
  const imports = once(() => lines.filter(isImportLine).map(wordsOf));
  const imported = once(() => new Set(imports().flat()));
  return {
    has: (name) => all().has(plain(name)),
    imports: (name) => imported().has(plain(name)),
    renames: (name, alias) =>
      imported().has(plain(alias)) &&
      imported().has(plain(name)) &&
      imports().some((words) => words.includes(plain(name)) && words.includes(plain(alias))),
  };
}
