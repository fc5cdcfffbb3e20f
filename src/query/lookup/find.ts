import type { ShowAnswer } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { resolveVersion } from "../../versions/resolve.js";
import { SHARD_COUNT_FILE, type ShardFile, shardFile, shardOf, type ThingRecord } from "../answer-format.js";
import { readHistory } from "../history.js";
import type { Store } from "../store.js";

/** `123`, `#123`, `owner/name#123`, or the address of a pull request. */
const PULL_REQUEST = /^(?:https?:\/\/[^/]+\/)?(?:([\w.-]+\/[\w.-]+)(?:#|\/pulls?\/)|#)?(\d{1,15})\/?$/;
const VERSION_LIKE = /(?:^|@)(?:v?\d|latest$|unreleased$)/i;

/** What a typed string names. `name` is how the catalog spells it; for a version, the release's id. */
export interface Identity {
  type: ShowAnswer["type"] | "version";
  name: string;
}

async function readRecords(store: Store, name: string): Promise<ThingRecord[]> {
  const key = name.toLowerCase();
  const shards = await store.read<number>(SHARD_COUNT_FILE);
  const shard = await store.read<ShardFile>(shardFile(shardOf(key, shards)));
  return shard.find(([own]) => own === key)?.[1] ?? [];
}

export function parsePullRequest(
  typed: string,
): { repository: string | undefined; number: number } | undefined {
  const [, repository, number] = PULL_REQUEST.exec(typed.toLowerCase()) ?? [];
  return number === undefined ? undefined : { repository, number: Number(number) };
}

export function nameOf(record: ThingRecord): string | undefined {
  if (record.type === "change") return undefined;
  return record.type === "advisory" ? record.id : record.name;
}

/**
 * The records that a typed string names: those of a pull request, or the one of anything else. A short name
 * that fits several modules gives their aliases.
 */
export async function findRecords(store: Store, typed: string): Promise<ThingRecord[]> {
  const pr = parsePullRequest(typed);
  if (pr) {
    const records = await readRecords(store, `#${pr.number}`);
    const fits = (repository: string | null): boolean =>
      !pr.repository || !repository || repository.toLowerCase() === pr.repository;
    return records.filter((record) => record.type === "change" && fits(record.repository));
  }
  const records = await readRecords(store, typed);
  const named = records.filter((record) => record.type !== "alias");
  const best = named.find((record) => nameOf(record) === typed) ?? named[0];
  if (best) return [best];
  const [only, ...others] = unique(records.flatMap((record) => nameOf(record) ?? []));
  if (only !== undefined) return others.length > 0 ? records : findRecords(store, only);
  return /^\w+-[\w-]+$/.test(typed) ? findRecords(store, `--${typed}`) : [];
}

/** Whether a typed string names something that has an answer. It reads one small file, and loads no note. */
export async function identifyInStore(store: Store, text: string): Promise<Identity | null> {
  const typed = text.trim();
  if (typed === "" || /\s/.test(typed)) return null;
  const [record] = await findRecords(store, typed);
  if (record && record.type !== "alias") {
    return { type: record.type, name: nameOf(record) ?? `#${parsePullRequest(typed)?.number}` };
  }
  const release = VERSION_LIKE.test(typed) && resolveVersion((await readHistory(store)).releases, typed);
  return release ? { type: "version", name: release.id } : null;
}
