import type { ParsedEntry, ParsedFile } from "../../model/index.js";
import { STATED_FIELDS, type StatedField, valuesOf } from "../../parse/entries/stated.js";
import { UNRELEASED } from "../../versions/version.js";
import { splitDefinitions } from "./note.js";

/** Whether the words came back, with each reference link pointing where it did. */
export function hasSameWords(note: ParsedEntry, read: ParsedEntry): boolean {
  const [, definitions] = splitDefinitions(note.markdown);
  return read.text === note.text && definitions.every((definition) => read.markdown.includes(definition));
}

export function differingFields(note: ParsedEntry, read: ParsedEntry): StatedField[] {
  // A file may see a scope or an issue in words where a fragment sees none, and nothing is lost by that.
  const matters = (field: StatedField): boolean =>
    (field !== "scope" && field !== "issue") || valuesOf(note, field).length > 0;
  const differs = (field: StatedField): boolean =>
    valuesOf(note, field).join("\n") !== valuesOf(read, field).join("\n");
  return STATED_FIELDS.filter((field) => matters(field) && differs(field));
}

/** What a changelog says, as statements that a release must leave true. `renamed` is what Unreleased becomes. */
export function statementsOf(file: ParsedFile, entries: readonly ParsedEntry[], renamed: string): string[] {
  const versionOf = (index: number | null): string | undefined =>
    file.releases[index ?? -1]?.version.replace(UNRELEASED, renamed);
  const fields = (entry: ParsedEntry): string[][] => STATED_FIELDS.map((field) => valuesOf(entry, field));
  return [
    ...entries.map((entry) => JSON.stringify([versionOf(entry.release), entry.text, fields(entry)])),
    ...file.dependencies.map(({ release, name, to }) => JSON.stringify([versionOf(release), name, to])),
    ...file.advisories.map(({ release, id }) => JSON.stringify([versionOf(release), id])),
  ].sort();
}
