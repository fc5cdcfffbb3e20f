import { type NameRecord, SHARD_COUNT_FILE, type ShardFile, shardFile, shardOf } from "../answer-format.js";
import type { Store } from "../store.js";
import { LOOKUP_TYPES, LOOKUPS, type LookupType } from "./table.js";

const MAX_SUGGESTIONS = 5;

type StoredRecord = NameRecord<LookupType>;

async function readRecords(store: Store, name: string): Promise<StoredRecord[]> {
  const key = name.toLowerCase();
  const shards = await store.read<number>(SHARD_COUNT_FILE);
  const shard = await store.read<ShardFile<LookupType>>(shardFile(shardOf(key, shards)));
  return shard.find(([own]) => own === key)?.[1] ?? [];
}

/** What a typed text names, or a sentence that says why it names nothing. It reads one small file. */
export async function findRecord(store: Store, typed: string): Promise<StoredRecord | { error: string }> {
  for (const type of LOOKUP_TYPES) {
    const parsed = LOOKUPS[type].parse?.(typed);
    if (!parsed) continue;
    const record = (await readRecords(store, parsed.name)).find((one) => one.type === type);
    const data = record && parsed.select(record.data);
    return data ? { type, name: parsed.name, data } : { error: parsed.notFound };
  }
  const records = await readRecords(store, typed);
  const named = records.filter((record) => "data" in record);
  const best = named.find(({ name }) => name === typed) ?? named[0];
  if (best) return best;

  const [first, ...others] = records.filter(({ type }) => type === records[0]?.type);
  if (!first) {
    const subjects = LOOKUP_TYPES.flatMap((type) => LOOKUPS[type].subject.split(", "));
    const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(subjects);
    return { error: `"${typed}" is not a ${list} in these notes.` };
  }
  if (others.length === 0) return findRecord(store, first.name);
  const names = [first, ...others].map(({ name }) => name);
  const examples = names.slice(0, MAX_SUGGESTIONS).join(", ");
  return {
    error: `"${typed}" fits ${names.length} ${LOOKUPS[first.type].subject}s. Name one, such as ${examples}.`,
  };
}
