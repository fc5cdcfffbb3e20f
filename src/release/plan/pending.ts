import { strayText } from "../../formats/fragments/stray.js";
import type { ParsedFile } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { suggestion } from "../../util/suggest.js";
import { unknownKind } from "./fields.js";
import type { Asked } from "./request.js";

const MOST_NAMES = 5;

/** The packages that a file has notes or releases of. */
export function packagesOf({ releases }: ParsedFile): string[] {
  return unique(releases.flatMap((release) => release.package ?? []));
}

export function someOf(names: readonly string[]): string {
  return [...names.slice(0, MOST_NAMES), ...(names.length > MOST_NAMES ? ["…"] : [])].join(", ");
}

/** Refuses a fragment that is invalid, or that says more than its notes, since it is about to be deleted. */
export function checkFragment(fragment: ParsedFile, kinds: readonly string[]): void {
  const { diagnostics, entries } = fragment;
  const odd = entries.find(({ kind }) => !kinds.includes(kind));
  if (odd) throw new ChangeloreError(`${fragment.file}: ${unknownKind(odd.kind, kinds)}`);
  const fault = diagnostics.find(({ severity }) => severity === "error") ?? strayText(fragment)[0];
  if (!fault) return;
  const { source, message } = fault;
  throw new ChangeloreError(`${source.file}:${source.line}: ${message} Nothing was changed.`);
}

/**
 * The package to release: the one that was typed, or the only one with pending notes. Null where the project
 * has just one, so that everything belongs to it.
 */
export function choosePackage(
  { name, version }: Asked,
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
    `Notes are pending for several packages: ${someOf(pending)}. Name one, as in "release ${pending[0]}@${version}".`,
  );
}
