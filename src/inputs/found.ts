import type { InputFile } from "../formats/input-file.js";

/** A file that an input stands for, before it is read. */
export interface FoundFile extends Omit<InputFile, "text"> {
  /** Its content, if it is not to be read from `path`. */
  bytes?: Uint8Array;
  /** Set where the source fixes it, so that the `encoding` setting does not apply. */
  encoding?: string;
}

export interface IgnoredFile {
  path: string;
  /** A clause that completes "It was skipped because …". */
  reason: string;
  /** For an upgrade guide, the name that it would have in the catalog. */
  guideName?: string;
}

export interface FoundFiles {
  files: FoundFile[];
  ignored?: IgnoredFile[];
  /** The files and folders to watch for changes to this result. */
  watch: string[];
}
