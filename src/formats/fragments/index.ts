import type { ParsedFile } from "../../model/index.js";
import { emptyFile } from "../../parse/empty.js";
import type { ParseOptions } from "../../parse/options.js";
import type { InputFile } from "../input-file.js";
import { parseInput } from "../parse-input.js";

export const parseFragment = (_: string, file: InputFile, options: ParseOptions): ParsedFile =>
  parseInput({ ...file, options })[0] ?? emptyFile(file.name);
