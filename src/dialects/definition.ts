import type { DependencyChange, Dialect, Prose } from "../model/index.js";

/** A dialect's switches, and how to recognise a file that is written in it. */
export interface DialectDefinition {
  switches: Dialect;
  /** One heading that matches is enough. */
  headings: PatternRow[];
  /** Used only for an excerpt, that is, a text with no release heading. Two matches are needed. */
  noteEndings: PatternRow[];
}

/** A pattern, with texts that it must match. The tests run every example. */
export interface PatternRow {
  pattern: RegExp;
  examples: string[];
}

/** What a section's title says about the text below it. */
export interface SectionMeaning {
  kind?: string;
  /** The title is generic, such as "Changes", so any other sign of a note's kind wins. */
  vague?: boolean;
  role?: Prose["role"];
  actionRequired?: boolean;
  /** Its bullets are prose, unless they end in `(#1, @login)`. */
  narrative?: boolean;
  /** Its bullets are always prose. */
  noNotes?: boolean;
  /** A generator wrote the section, so each top-level bullet is exactly one note. */
  generated?: boolean;
  action?: DependencyChange["action"];
}

/** The pattern sees the title in lower case, without emoji, commas or a closing colon. */
export interface SectionRow extends PatternRow {
  meaning: SectionMeaning;
}
