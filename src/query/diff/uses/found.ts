import type { ReportedUse } from "../../../model/index.js";
import type { FileWords } from "./file-words.js";
import type { Identifiers } from "./identifier-index.js";
import type { UsedIdentifier } from "./identifiers.js";

export interface UserFile {
  /** What the report calls it. */
  name: string;
  text: string;
  /** It was only found in a folder, so it may be empty. */
  isOptional?: boolean | undefined;
}

/** A thing in a user's file, before the notes are asked about it. */
export interface Found
  extends Pick<ReportedUse, "name" | "type" | "line">,
    Partial<Omit<UsedIdentifier, "name">> {
  kind?: string | undefined;
  component?: string | undefined;
  /** It only has the shape of such a thing, and is reported only if a note names it. */
  isGuess?: boolean;
  /** For a gate, the value that the file gives it. */
  isOn?: boolean | undefined;
  /** For a flag of kubectl, the command that it is given to, such as `kubectl run`. */
  subcommand?: string | undefined;
  /** The longer name that the file has. A note that has it too tells the two apart. */
  written?: string;
}

/** What the readers of one file share. */
export interface Scan {
  found: Found[];
  identifiers: Identifiers;
  words: FileWords;
  /** The changelog is Kubernetes', whose names in code mean little inside a manifest. */
  isKubernetes: boolean;
  /** The lines whose API version only a template engine knows. */
  templated: number[];
}
