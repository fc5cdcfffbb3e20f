import type { Catalog, Entry, Note } from "../../../model/index.js";
import { flatMap, groupBy, unique } from "../../../util/collections.js";
import { once } from "../../../util/memoize.js";
import { createAncestry } from "../../../versions/ancestry.js";
import {
  ADVISORIES_FILE,
  type BriefNote,
  CHUNK_SIZE,
  chunkFile,
  RELEASES_FILE,
  type ReleaseRecord,
  rowsFile,
  SHARD_COUNT_FILE,
  type Slot,
  shardFile,
} from "../../answer-format.js";
import { createNoteMaker, type NoteMaker } from "../../notes.js";
import type { StoreFiles } from "../../store.js";
import { shardCount, shardThings } from "./lookup-shards.js";
import { effectiveRows, untoldReleases } from "./modules.js";
import { planSlots } from "./note-layout.js";
import { warningsIn } from "./prose-warnings.js";

export interface AnswerFileOptions {
  /** Draws an entry's card. With it, the files are the site's, and their notes are brief. */
  html?: (entry: Entry) => string;
  /** The catalog's, where the caller has one already. */
  notes?: NoteMaker;
}

function briefOf(note: Note, html: string): BriefNote {
  const { id, release, change, kind, text, actionRequired, notInFinal, kinds, releases } = note;
  const prs = note.prs.map(({ number, url }) => ({ number, url }));
  const authors = note.authors.map(({ login }) => ({ login }));
  return { id, release, change, kind, text, actionRequired, notInFinal, kinds, releases, prs, authors, html };
}

/** The files that `diffInStore` and `lookUpInStore` read. A report with a query also reads the search's. */
export function answerFiles(catalog: Catalog, options: AnswerFileOptions = {}): StoreFiles {
  const { html, notes = createNoteMaker(catalog) } = options;
  const ancestry = createAncestry(catalog.releases);
  const plan = planSlots(catalog, ancestry);
  const searchRows = new Map(notes.shown().map((entry, row) => [entry.change, row]));
  const rows = effectiveRows(catalog);
  const rowsByRelease = groupBy(rows, (row) => row.release);

  function releaseRecords(): ReleaseRecord[] {
    const untold = untoldReleases(catalog, rows, ancestry);
    return catalog.releases.map((release) => {
      const { id, package: name, version, line, prerelease, previous } = release;
      const warnings = warningsIn(release);
      return {
        ...{ id, package: name, version, line, prerelease, previous },
        ...(release.yanked && { yanked: true }),
        ...plan.ranges.get(id),
        ...(rowsByRelease.has(id) && { modules: "rows" }),
        ...(untold.has(id) && { modules: "untold" }),
        ...(warnings.length > 0 && { warnings }),
      };
    });
  }

  function otherTopicsOf({ change, topics }: Entry): string[] {
    const named = flatMap(notes.copies(change), (copy) => copy.topics).map((topic) => topic.name);
    return unique(named.filter((name) => !topics.some((topic) => topic.name === name)));
  }

  function toSlot(entry: Entry): Slot<Note | BriefNote> {
    const row = searchRows.get(entry.change) ?? -1;
    const whole = notes.note(entry);
    const note = html ? briefOf(whole, html(entry)) : whole;
    const otherTopics = otherTopicsOf(entry);
    return otherTopics.length > 0 ? { note, row, otherTopics } : { note, row };
  }

  const files = new Map<string, () => unknown>([
    [RELEASES_FILE, releaseRecords],
    [ADVISORIES_FILE, () => catalog.advisories],
    [SHARD_COUNT_FILE, () => shardCount(catalog)],
  ]);
  for (let start = 0; start < plan.entries.length; start += CHUNK_SIZE) {
    files.set(chunkFile(start / CHUNK_SIZE), () => plan.entries.slice(start, start + CHUNK_SIZE).map(toSlot));
  }
  for (const [age, { id }] of catalog.releases.entries()) {
    if (rowsByRelease.has(id)) files.set(rowsFile(age), () => rowsByRelease.get(id));
  }
  const shardMaker = once(() => shardThings(catalog, notes, plan, rows));
  for (let shard = 0; shard < shardCount(catalog); shard++) {
    files.set(shardFile(shard), () => shardMaker()(shard));
  }
  return files;
}
