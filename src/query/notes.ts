import type { Author, Catalog, Entry, Note, Reference } from "../model/index.js";
import { flatMap, groupBy, unique } from "../util/collections.js";
import { memoize, once } from "../util/memoize.js";
import { type Choose, createChooser } from "./pick-copy.js";

/** Turns a catalog's changes into notes. */
export interface NoteMaker {
  /** A change's entries, newest release first. */
  copies(change: string): readonly Entry[];
  choose: Choose;
  /** How many releases are newer than the entry's. One with no release is older than all. */
  ageOf(entry: Entry): number;
  /** The note that shows this entry, with the unions over all its copies. */
  note(shown: Entry): Note;
  /** The entries that `all` shows, in its order. */
  shown(): readonly Entry[];
  /** One note for each change, newest release first, and in file order within a release. */
  all(): Note[];
}

/** What a change's copies have between them, each list in their order. */
type Unions = Pick<Note, "prs" | "authors" | "sigs" | "actionRequired" | "kinds" | "releases" | "entries">;

const prKey = ({ repository, number }: Reference): string => `${repository}#${number}`;
const authorKey = ({ login }: Author): string => login.toLowerCase();

function unionsOf(copies: readonly Entry[]): Unions {
  const union = <T>(listOf: (entry: Entry) => T[], keyOf?: (item: T) => string): T[] =>
    unique(flatMap(copies, listOf), keyOf);
  return {
    prs: union((entry) => entry.prs, prKey),
    authors: union((entry) => entry.authors, authorKey),
    sigs: union((entry) => entry.sigs),
    actionRequired: copies.some((entry) => entry.actionRequired),
    kinds: union((entry) => [entry.kind]),
    releases: union((entry) => (entry.release === null ? [] : [entry.release])),
    entries: copies.map((entry) => entry.id),
  };
}

/** A union with the shown copy's own members in front. */
function ownFirst<T>(own: T[], union: T[], keyOf?: (item: T) => string): T[] {
  if (own.every((item, index) => item === union[index])) return union;
  return own.length === 1 && union.length === 1 ? own : unique([...own, ...union], keyOf);
}

/** Every field is spelled out, since V8 copies this many some twenty times slower by spreading. */
function noteOf(shown: Entry, unions: Unions): Note {
  return {
    id: shown.id,
    release: shown.release,
    change: shown.change,
    kind: shown.kind,
    text: shown.text,
    markdown: shown.markdown,
    prs: ownFirst(shown.prs, unions.prs, prKey),
    authors: ownFirst(shown.authors, unions.authors, authorKey),
    sigs: ownFirst(shown.sigs, unions.sigs),
    actionRequired: unions.actionRequired,
    source: shown.source,
    section: shown.section,
    scope: shown.scope,
    issues: shown.issues,
    commits: shown.commits,
    cves: shown.cves,
    areas: shown.areas,
    links: shown.links,
    topics: shown.topics,
    notInFinal: shown.notInFinal,
    kinds: ownFirst([shown.kind], unions.kinds),
    releases: unions.releases,
    entries: unions.entries,
  };
}

export function createNoteMaker(catalog: Catalog): NoteMaker {
  const ages = new Map<string | null, number>(catalog.releases.map((release, age) => [release.id, age]));
  const ageOf = (entry: Entry): number => ages.get(entry.release) ?? ages.size;
  const choose = createChooser(catalog.releases);
  const newestFirst = catalog.entries.toSorted((a, b) => ageOf(a) - ageOf(b));
  const byChange = groupBy(newestFirst, (entry) => entry.change);

  const copies = (change: string): Entry[] => byChange.get(change) ?? [];

  const unions = memoize((change: string) => unionsOf(copies(change)));
  const note = (shown: Entry): Note => noteOf(shown, unions(shown.change));

  const shown = once(() => {
    const chosen = new Set([...byChange.values()].map(choose));
    return newestFirst.filter((entry) => chosen.has(entry));
  });

  return { copies, choose, ageOf, note, shown, all: () => shown().map(note) };
}
