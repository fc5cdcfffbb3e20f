import type { MarkdownOptions } from "../markdown/parser.js";
import type { DialectSetting } from "../model/index.js";

export interface ParseOptions extends MarkdownOptions {
  /** The file name in each `source`. A name such as `v1.10.0.md` also gives the version. */
  file?: string | undefined;
  /** The repository that a bare `#123` or `@login` links to. Without it, the text's own links decide. */
  repository?: string | undefined;
  /** The version of a text that has no release heading. */
  version?: string | undefined;
  /** The date (YYYY-MM-DD) of a text that has no release heading. */
  date?: string | undefined;
  /** The package of every release whose heading names none. */
  package?: string | undefined;
  /** Section headings and their kinds, laid over the built-in ones. */
  sections?: Readonly<Record<string, string>> | undefined;
  /** The project's own word for "SIG", and its groups' names. */
  groups?: { label: string; names: readonly string[] } | undefined;
  /** How notes are read: a dialect's name, or switches. Without it, the text's headings decide. */
  dialect?: DialectSetting | undefined;
}
