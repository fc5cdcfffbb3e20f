import type { Advisory } from "./advisory.js";
import type { DependencyChange } from "./dependency.js";
import type { Entry } from "./entry.js";
import type { Release } from "./release.js";
import type { Diagnostic } from "./source.js";

/**
 * What one input says by itself, before it is linked with the others. It is plain JSON, so it can be cached.
 * Each `release` in it is an index into `releases`, or null for text under no version.
 */
export interface ParsedFile {
  file: string;
  releases: ParsedRelease[];
  entries: ParsedEntry[];
  advisories: ParsedAdvisory[];
  dependencies: ParsedDependency[];
  diagnostics: Diagnostic[];
  /** Text of a fragment that is in none of its entries, such as the words beside a release-note block. */
  leftovers?: { line: number; text: string }[];
}

interface InRelease {
  release: number | null;
}

export interface ParsedRelease
  extends Omit<Release, "id" | "path" | "line" | "prerelease" | "previous" | "previousInferred"> {
  /** It introduces a release that has another heading too. */
  isIntroduction?: true;
  /** The version that the text itself names as its base, without a leading v. */
  base: string | null;
}

export interface ParsedEntry
  extends InRelease,
    Omit<
      Entry,
      "id" | "release" | "change" | "topics" | "inferredKinds" | "inferredActionRequired" | "notInFinal"
    > {
  /** Entries of one file that share this are one change: a fragment that names several packages. */
  group?: string;
}

/** One printed block. Here `fixedIn` holds versions, without a leading v. */
export interface ParsedAdvisory extends InRelease, Omit<Advisory, "releases"> {
  /** It speaks of fixes and names no version that has one. Otherwise, with no `fixedIn`, its own release has the fix. */
  isUnfixed?: true;
}

export interface ParsedDependency extends InRelease, Omit<DependencyChange, "release"> {}
