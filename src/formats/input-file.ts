import type { Limits } from "../model/index.js";
import type { ParseOptions } from "../parse/options.js";

/** A folder of pending fragments, with the settings of the tool that owns it. Its paths are absolute. */
export interface FragmentFolder {
  path: string;
  /** The name of the owning tool's format. A folder that is known only by its name has none. */
  tool?: string;
  /** The folder of the project that the settings are for. */
  root?: string;
  settingsFile?: string | undefined;
  /** The changelog that the tool writes. */
  changelog?: string | undefined;
  /** The title of each type of note, such as `{ bugfix: "Bugfixes" }`, in the order of the settings. */
  types?: Record<string, string>;
  /** Globs for the names of files that the settings leave out. */
  ignore?: string[];
  /** Changesets: the names of the files that are in a pre-release already. */
  released?: string[];
  /** towncrier: the title of the section whose notes this folder holds. */
  section?: string | undefined;
  /** towncrier: how an issue is written, such as `[#{issue}](https://example.org/{issue})`. */
  issueFormat?: string | undefined;
}

export interface InputFile {
  /** Its name in each `source`. */
  name: string;
  /** Null for a download, a pipe or a text that a program passed in. */
  path: string | null;
  text: string;
  /** The user named this very file, so it is never skipped. */
  named: boolean;
  /** Set if a server gave only the start of a list. It is the reason, as a sentence without its full stop. */
  cutOff?: string | undefined;
  /** Set for an upgrade guide beside a changelog. */
  isGuide?: true;
  /** Set if the file lies in a fragment folder. */
  folder?: FragmentFolder | undefined;
}

/** A file and its parse options. What a format reads may depend on nothing else, because the result is cached. */
export interface FormatInput extends InputFile {
  options: ParseOptions;
  limits?: Limits;
}
