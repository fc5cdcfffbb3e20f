import type { Advisory } from "../model/index.js";
import { type Ancestry, createAncestry } from "../versions/ancestry.js";
import {
  ADVISORIES_FILE,
  CHUNK_SIZE,
  chunkFile,
  RELEASES_FILE,
  type ReleaseRecord,
  type Slot,
  type SlotRange,
} from "./answer-format.js";
import { load } from "./load.js";
import { type Choose, createChooser } from "./pick-copy.js";
import { readChunks, type Store } from "./store.js";

export interface KnownRelease extends ReleaseRecord {
  /** How many releases are newer. */
  age: number;
}

/** The releases, newest first, and who descends from whom. */
export interface History extends Ancestry {
  releases: KnownRelease[];
  byId: ReadonlyMap<string | null | undefined, KnownRelease>;
  /** A release, its base, that one's base and so on. */
  basesFrom(id: string): Generator<KnownRelease>;
  choose: Choose;
}

function toHistory(records: readonly ReleaseRecord[]): History {
  const releases = records.map((record, age) => ({ ...record, age }));
  const byId: History["byId"] = new Map(releases.map((release) => [release.id, release]));
  const ancestry = createAncestry(releases);
  function* basesFrom(id: string): Generator<KnownRelease> {
    for (let release = byId.get(id); release; release = byId.get(ancestry.baseOf(release.id))) yield release;
  }
  return { ...ancestry, releases, byId, basesFrom, choose: createChooser(releases) };
}

export function readHistory(store: Store): Promise<History> {
  return load(store, RELEASES_FILE, toHistory);
}

export function readAdvisories(store: Store): Promise<Advisory[]> {
  return store.read(ADVISORIES_FILE);
}

export function slotsIn([start, count]: SlotRange = [0, 0]): number[] {
  return Array.from({ length: count }, (_, offset) => start + offset);
}

/** These slots, in the order asked for. */
export async function readSlots(store: Store, slots: readonly number[]): Promise<Slot[]> {
  return slots.map(await readChunks<Slot>(store, { size: CHUNK_SIZE, file: chunkFile }, slots));
}
