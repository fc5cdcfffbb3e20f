// Compares what a changelog says after a release with what it and the fragments said before.
import type { ParsedEntry, ParsedFile } from "../../model/index.js";
import { HIDDEN_FIELDS, type HiddenField, valuesOf } from "../../parse/entries/hidden-fields.js";
import { UNRELEASED } from "../../versions/version.js";
import type { PendingNote } from "../style/sections.js";

/** What follows the words when an `issue_format` such as `PROJ-{issue}` is not read as a trailer. */
function issueSuffix(note: PendingNote, read: ParsedEntry): string {
  const rest =
    note.folder?.issueFormat && read.text.startsWith(note.text) ? read.text.slice(note.text.length) : "";
  return note.prs.length > 0 && note.prs.every(({ number }) => rest.includes(String(number))) ? rest : "";
}

export function hasSameWords(note: PendingNote, read: ParsedEntry): boolean {
  return read.text === note.text + issueSuffix(note, read);
}

export function differingFields(note: PendingNote, read: ParsedEntry): HiddenField[] {
  const values = (entry: ParsedEntry, ...fields: HiddenField[]): string[] =>
    fields.flatMap((field) => valuesOf(entry, field));
  const numbers = (entry: ParsedEntry): string => [...new Set(values(entry, "pr", "issue"))].sort().join();
  // towncrier's number may be an issue's or a pull request's, and its `issue_format` decides how it is read.
  const hasNumbers = note.folder?.issueFormat && (numbers(note) === numbers(read) || issueSuffix(note, read));
  return HIDDEN_FIELDS.filter((field) => {
    if (hasNumbers && (field === "pr" || field === "issue")) return false;
    // A changelog may find a scope or an issue where the fragment had none. That loses nothing.
    if ((field === "scope" || field === "issue") && values(note, field).length === 0) return false;
    return values(note, field).join("\n") !== values(read, field).join("\n");
  });
}

/** A changelog's notes, dependencies and advisories as one text to compare. Unreleased counts as `newVersion`. */
export function fingerprint(file: ParsedFile, entries: readonly ParsedEntry[], newVersion: string): string {
  const versionOf = (index: number | null): string | undefined =>
    file.releases[index ?? -1]?.version.replace(UNRELEASED, newVersion);
  const fields = (entry: ParsedEntry): string[][] => HIDDEN_FIELDS.map((field) => valuesOf(entry, field));
  return [
    ...entries.map((entry) => JSON.stringify([versionOf(entry.release), entry.text, fields(entry)])),
    ...file.dependencies.map(({ release, name, to }) => JSON.stringify([versionOf(release), name, to])),
    ...file.advisories.map(({ release, id }) => JSON.stringify([versionOf(release), id])),
  ]
    .sort()
    .join();
}
