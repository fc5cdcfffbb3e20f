import type { LoneNote } from "./note.js";

/** Why a file, or a part of it, cannot be read. */
export interface Fault {
  line: number;
  message: string;
}

export interface FragmentNote extends LoneNote {
  /** It is one entry for each of these, with whatever differs for that package. */
  packages?: ({ name: string } & Pick<LoneNote, "label" | "actionRequired">)[];
}

/** What the reader of one format finds in a file. */
export interface Reading {
  notes: FragmentNote[];
  faults: Fault[];
}
