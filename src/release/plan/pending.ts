import { basename } from "node:path";
import { byPath, schemeOf } from "../../formats/fragments/by-path.js";
import { findLostComment } from "../../formats/fragments/comments.js";
import { findStrayText } from "../../formats/fragments/stray.js";
import type { LoadedFile } from "../../inputs/load-files.js";
import type { ParsedEntry, ParsedFile, VersionScheme } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { splitLines } from "../../util/lines.js";
import { quote } from "../../util/quote.js";
import { suggestion } from "../../util/suggest.js";
import { compareVersions } from "../../versions/version.js";
import { unknownKind } from "./fields.js";
import type { RequestedVersion } from "./request.js";

const MAX_LISTED_NAMES = 5;
const LINK_DEFINITION = /^ {0,3}\[[^\]^\r\n]+\]:[ \t]*<?(https?:[^\s>"\\]+)/gm;

/** The packages that a file has notes or releases of. */
export function packagesOf({ releases }: ParsedFile): string[] {
  return unique(releases.flatMap((release) => release.package ?? []));
}

/** A fragment's notes for one package, or all of them if `name` is null. */
export function notesFor(name: string | null, { entries, releases }: ParsedFile): ParsedEntry[] {
  return entries.filter(({ release }) => name === null || releases[release ?? -1]?.package === name);
}

export function listNames(names: readonly string[]): string {
  const more = names.length - MAX_LISTED_NAMES;
  return names.slice(0, MAX_LISTED_NAMES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Refuses a fragment that is invalid, or that holds something which would not reach the changelog. */
export function checkFragment(file: LoadedFile, kinds: readonly string[]): void {
  const { name, text, format, parsed } = file;
  const { diagnostics, entries } = parsed;
  const tool = format === byPath ? schemeOf(file)?.tool : undefined;
  if (tool === "unclog" || tool === "calens") {
    throw new ChangeloreError(
      `${name} is a fragment of ${tool}, which builds the changelog anew from its folders and would lose this release. Release with ${tool}.`,
    );
  }
  const unknown = entries.find(({ kind }) => !kinds.includes(kind));
  if (unknown) throw new ChangeloreError(`${name}: ${unknownKind(unknown.kind, kinds)}`);
  const problem = diagnostics.find(({ severity }) => severity === "error") ?? findStrayText(parsed)[0];
  if (problem)
    throw new ChangeloreError(`${name}:${problem.source.line}: ${problem.message} Nothing was changed.`);
  const comment = findLostComment(file, format, parsed);
  if (comment) {
    throw new ChangeloreError(
      `${name}:${comment.line}: The comment ${quote(comment.text)} would be lost in a release. Move it into the note, or delete it.`,
    );
  }
  const carried = JSON.stringify(entries);
  const unused = [...text.matchAll(LINK_DEFINITION)].find(([, url = ""]) => !carried.includes(url));
  if (unused) {
    const line = splitLines(text.slice(0, unused.index)).length;
    throw new ChangeloreError(
      `${name}:${line}: No note uses this link, so it would be lost in a release. Use it in the note, or delete it.`,
    );
  }
  // Even with no words, towncrier's empty `12.misc` holds an issue number, and a changeset holds a version bump.
  const holdsSomething =
    text.trim() !== "" || (format.name === "towncrier" && !basename(name).startsWith("+"));
  if (holdsSomething && diagnostics.some(({ rule }) => rule === "empty-note")) {
    throw new ChangeloreError(
      `${name} has a note with no text, which changelore cannot write. Give it a text, or delete the file.`,
    );
  }
}

export function checkVersionIsNew(
  changelogs: readonly ParsedFile[],
  name: string | null,
  version: string,
  scheme: VersionScheme,
): void {
  const build = (text: string): string | undefined => text.split("+")[1];
  const existing = changelogs
    .flatMap(({ releases }) => releases)
    .filter((release) => name === null || release.package === name)
    .find(
      (release) =>
        compareVersions(release.version, version, scheme) === 0 && build(release.version) === build(version),
    );
  if (!existing) return;
  const { file, line } = existing.source;
  throw new ChangeloreError(`${file}:${line}: ${existing.version} exists already. Choose another version.`);
}

/**
 * The package to release: the one that was given, or else the only one with pending notes. Null if the project
 * has only one package.
 */
export function choosePackage(
  { name, version }: RequestedVersion,
  all: readonly string[],
  pending: readonly string[],
): string | null {
  if (name !== undefined && !all.includes(name)) {
    const hint = all.length > 0 ? suggestion(name, all) : ` Give the version alone: ${version}.`;
    throw new ChangeloreError(`Found no package "${name}".${hint}`);
  }
  if (all.length < 2) return null;
  if (name !== undefined || pending.length < 2) return name ?? pending[0] ?? null;
  throw new ChangeloreError(
    `Notes are pending for several packages: ${listNames(pending)}. Name one, as in "release ${pending[0]}@${version}".`,
  );
}
