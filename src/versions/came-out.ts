import type { Heading } from "./choose-scheme.js";
import { UNRELEASED } from "./version.js";

/** Whether one release came out after another: by their dates, or else by standing above it in a newest-first file. */
export function cameOutAfter(release: Heading, other: Heading, newestFirst = true): boolean {
  if (release.date && other.date) return release.date > other.date;
  if (!newestFirst || other.version === UNRELEASED) return false;
  return release.source.file === other.source.file && release.source.line < other.source.line;
}
