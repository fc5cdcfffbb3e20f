// Works out the version for `release next`, `major`, `minor` and `patch`, by Semantic Versioning.
import type { ParsedEntry, VersionScheme } from "../../model/index.js";
import { UNCATEGORIZED } from "../../model/kinds.js";
import { ChangeloreError } from "../../util/errors.js";
import { quote } from "../../util/quote.js";
import { isPrerelease, versionNumbers } from "../../versions/version.js";
import { count } from "../../view/labels.js";

/** From the largest to the smallest, like the numbers of a version. */
export const BUMPS = ["major", "minor", "patch"] as const;
export type Bump = (typeof BUMPS)[number];

/** Any other kind asks for a patch release. */
const BUMP_OF_KIND = new Map<string, Bump>([
  ["removal", "major"],
  ["feature", "minor"],
  ["deprecation", "minor"],
  ["api-change", "minor"],
  ["change", "minor"],
]);

/** Two or three numbers. A year or a leading zero, as in `2024.5.1` or `24.04`, marks a calendar version. */
const NUMBERS = /^(?:0|[1-9]\d{0,2})(?:\.(?:0|[1-9]\d{0,8})){1,2}(?!\.?\d)/;

export interface NextVersion {
  version: string;
  /** A sentence that says why it is this version. */
  reason: string;
  warning?: string | undefined;
}

/** The newest release, from which the next version is counted. */
export interface LastRelease {
  version: string;
  scheme: VersionScheme;
}

/** What one note asks for. `cause` completes the sentence "This note …". */
interface Demand {
  note: ParsedEntry;
  bump: Bump;
  cause: string;
}

/** The reader files a changeset's note under "Major Changes", "Minor Changes" or "Patch Changes". */
export function statedBump({ section }: ParsedEntry): Bump | undefined {
  return BUMPS.find((bump) => section.join().toLowerCase() === `${bump} changes`);
}

function demandOf(note: ParsedEntry, isBeforeOne: boolean): Demand {
  const stated = statedBump(note);
  // As in Changesets itself, `major` leads from 0.x to 1.0.0.
  if (stated && (stated === "major" || !note.actionRequired || isBeforeOne))
    return { note, bump: stated, cause: `asks for a ${stated} release` };
  const bump = note.actionRequired ? "major" : (BUMP_OF_KIND.get(note.kind) ?? "patch");
  const kind = note.kind === UNCATEGORIZED ? "states no kind" : `is of the kind ${note.kind}`;
  const cause = note.actionRequired ? "is marked as breaking" : kind;
  if (bump !== "major" || !isBeforeOne) return { note, bump, cause };
  return { note, bump: "minor", cause: `${cause}, and before 1.0.0 a breaking change is a minor one` };
}

function raise({ version, scheme }: LastRelease, bump: Bump): string {
  const [plain] = NUMBERS.exec(version) ?? [];
  const isPre = isPrerelease(version, scheme);
  const suffix = version.slice(plain?.length);
  if (!plain || scheme === "decimal" || !(isPre || /^(?:\+.*|\.post\d+)?$/.test(suffix))) {
    throw new ChangeloreError(
      `Cannot work out the version after ${version}, which is not a semantic version such as 1.2.0. Give the version itself.`,
    );
  }
  const numbers = versionNumbers(plain);
  const place = BUMPS.indexOf(bump);
  // 2.0.0-rc.1 has made its major step already, so what follows it is 2.0.0.
  const isRaised = isPre && numbers.slice(place + 1).every((number) => number === 0);
  if (isRaised) return plain;
  const zeros = numbers.slice(place + 1).map(() => 0);
  return [...numbers.slice(0, place), (numbers[place] ?? 0) + 1, ...zeros].join(".");
}

/** For `next`, only what the notes state counts: a guess from their wording must never decide a version. */
export function nextVersion(
  wanted: Bump | "next",
  last: LastRelease,
  notes: readonly ParsedEntry[],
): NextVersion {
  const isBeforeOne = versionNumbers(last.version)[0] === 0;
  const [largest] = notes
    .map((note) => demandOf(note, isBeforeOne))
    .sort((a, b) => BUMPS.indexOf(a.bump) - BUMPS.indexOf(b.bump));
  const bump = wanted === "next" ? (largest?.bump ?? "patch") : wanted;
  const version = raise(last, bump);
  const step = `${version} is the next ${bump} release after ${last.version}`;
  if (!largest) return { version, reason: `${step}.` };

  const { note, cause } = largest;
  const because = `${quote(note.text)} (${note.source.file}:${note.source.line}) ${cause}`;
  if (wanted !== "next") {
    const isTooSmall =
      BUMPS.indexOf(largest.bump) < BUMPS.indexOf(bump) && raise(last, largest.bump) !== version;
    const warning = isTooSmall ? `The notes call for a ${largest.bump} release: ${because}.` : undefined;
    return { version, reason: `${step}, as you asked.`, warning };
  }
  const unsorted = notes.filter(
    (one) => one.kind === UNCATEGORIZED && !one.actionRequired && !statedBump(one),
  );
  const warning =
    unsorted.length > 0 && bump !== "major"
      ? `Found no kind for ${count(unsorted.length, "note")}. Such a note counts as a patch.`
      : undefined;
  return { version, reason: `${step}: ${because}.`, warning };
}
