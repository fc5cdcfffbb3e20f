import type { Advisory } from "../model/index.js";
import { type Ancestry, createAncestry } from "../versions/ancestry.js";
import { ADVISORIES_FILE, type NoteRange, RELEASES_FILE, type ReleaseRecord } from "./answer-format.js";
import { createCopyPicker, type PickCopy } from "./pick-copy.js";
import { load, type Store } from "./store.js";

export interface KnownRelease extends ReleaseRecord {
  /** How many releases are newer. */
  age: number;
}

/** The releases, newest first, and which of them contains which. */
export interface History extends Ancestry {
  releases: KnownRelease[];
  byId: ReadonlyMap<string | null | undefined, KnownRelease>;
  /** A release, its base, that one's base and so on. */
  basesFrom(id: string): Generator<KnownRelease>;
  choose: PickCopy;
}

function toHistory(records: readonly ReleaseRecord[]): History {
  const releases = records.map((record, age) => ({ ...record, age }));
  const byId: History["byId"] = new Map(releases.map((release) => [release.id, release]));
  const ancestry = createAncestry(releases);
  function* basesFrom(id: string): Generator<KnownRelease> {
    for (let release = byId.get(id); release; release = byId.get(ancestry.baseOf(release.id))) yield release;
  }
  return { ...ancestry, releases, byId, basesFrom, choose: createCopyPicker(releases) };
}

export function readHistory(store: Store): Promise<History> {
  return load(store, RELEASES_FILE, toHistory);
}

export function readAdvisories(store: Store): Promise<Advisory[]> {
  return store.read(ADVISORIES_FILE);
}

export function positionsIn([start, count]: NoteRange = [0, 0]): number[] {
  return Array.from({ length: count }, (_, offset) => start + offset);
}
