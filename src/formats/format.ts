import type { ParsedFile } from "../model/index.js";
import type { FormatInput, FragmentFolder, InputFile } from "./input-file.js";

/** Parses a settings file, given by its path from the project's root. Undefined if it is absent or lacks `keyword`. */
export type SettingsReader = (name: string, keyword?: string) => Promise<unknown>;

/**
 * Formats are loaded by every command, and parsers only if the cache has no answer. So a format does not import
 * a parser: it is handed them. A changelog's format gets the smaller set, which loads without zod and YAML.
 */
export type Parsers = typeof import("./parsers.js");
export type ChangelogParsers = typeof import("../parse/index.js");

interface CommonFormat {
  name: string;
  detect(file: InputFile): boolean;
  /** The names of the files that a folder is searched for. */
  files?: RegExp;
  /** The usual names of its fragment folders, in lower case. */
  folders?: readonly string[];
  /** The fragment folders that the tool's settings name. Their paths are given from the project's root. */
  findFolders?(readSettings: SettingsReader): Promise<FragmentFolder[]>;
  /** Why the tool skips a file or subfolder, given by its path from one of the tool's own folders. */
  whyIgnored?(name: string, folder: FragmentFolder): string | undefined;
  /** For files that change what other files say. It gets all of its inputs at once, after the others are read. */
  amend?(parsed: ParsedFile[], inputs: FormatInput[], parsers: Parsers): ParsedFile[];
}

interface ChangelogFormat extends CommonFormat {
  type: "changelog";
  /** What messages call it, if it is not Markdown. `release` writes into no such file. */
  markup?: string;
  read(input: FormatInput, parsers: ChangelogParsers): ParsedFile[];
}

interface OtherFormat extends CommonFormat {
  /** `data` is JSON or YAML, to which the limits on Markdown do not apply. `unknown` is only reported. */
  type: "fragment" | "guide" | "data" | "unknown";
  read(input: FormatInput, parsers: Parsers): ParsedFile[];
}

export type Format = ChangelogFormat | OtherFormat;
