import type { Author, Catalog, Entry, Note, Reference } from "../model/index.js";
import { UNCATEGORIZED } from "../model/kinds.js";
import { append, groupBy, unique } from "../util/collections.js";
import { memoize, once } from "../util/memoize.js";
import { createCopyPicker, type PickCopy } from "./pick-copy.js";

/** Turns a catalog's changes into notes. */
export interface NoteIndex {
  /** A change's entries, newest release first. */
  copies(change: string): readonly Entry[];
  choose: PickCopy;
  /** How many releases are newer than the entry's. One with no release is older than all. */
  ageOf(entry: Entry): number;
  /** The note that shows this entry, with the unions over all its copies. */
  note(shown: Entry): Note;
  /** The entries that `all` shows, in its order. */
  shown(): readonly Entry[];
  /** One note for each change, newest release first, and in file order within a release. */
  all(): Note[];
}

const prKey = ({ repository, number }: Reference): string => `${repository}#${number}`;
const authorKey = ({ login }: Author): string => login.toLowerCase();

/** The note that shows one copy of a change. In its lists of credits and kinds, that copy's come first. */
function noteOf(shown: Entry, copies: readonly Entry[]): Note {
  const shownFirst = unique([shown, ...copies]);
  const merged = <T>(listOf: (entry: Entry) => T[], keyOf?: (item: T) => string): T[] =>
    unique(copies.length === 1 ? listOf(shown) : shownFirst.flatMap(listOf), keyOf);
  // A program may pass the JSON of a catalog that was stored before anything was inferred.
  const kinds = merged((entry) => [entry.kind, ...(entry.inferredKinds ?? [])]);
  return {
    ...shown,
    prs: merged((entry) => entry.prs, prKey),
    authors: merged((entry) => entry.authors, authorKey),
    sigs: merged((entry) => entry.sigs),
    actionRequired: copies.some((entry) => entry.actionRequired || entry.inferredActionRequired),
    kinds: kinds.length > 1 ? kinds.filter((kind) => kind !== UNCATEGORIZED) : kinds,
    releases: unique(copies.flatMap((entry) => entry.release ?? [])),
    entries: copies.map((entry) => entry.id),
  };
}

export function createNoteIndex(catalog: Catalog): NoteIndex {
  const ages = new Map<string | null, number>(catalog.releases.map((release, age) => [release.id, age]));
  const ageOf = (entry: Entry): number => ages.get(entry.release) ?? ages.size;
  const choose = createCopyPicker(catalog.releases);
  const newestFirst = catalog.entries.toSorted((a, b) => ageOf(a) - ageOf(b));
  const byChange = groupBy(newestFirst, (entry) => entry.change);

  const copies = (change: string): Entry[] => byChange.get(change) ?? [];

  const note = memoize((shown: Entry): Note => noteOf(shown, copies(shown.change)));

  const shown = once(() => {
    const chosen = new Set([...byChange.values()].map(choose));
    return newestFirst.filter((entry) => chosen.has(entry));
  });

  return { copies, choose, ageOf, note, shown, all: () => shown().map(note) };
}

/** For each change that is reverted, the changes that say so. */
export function revertsByChange({ changes }: Catalog): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const { id, reverts } of changes) for (const reverted of reverts) append(found, reverted, id);
  return found;
}
