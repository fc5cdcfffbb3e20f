import { type NameRecord, SHARD_COUNT_FILE, type ShardFile, shardFile, shardOf } from "../answer-format.js";
import type { Store } from "../store.js";

/** What is stored under a name or an alias, in any letter case. It reads one small file. */
export async function readRecords<Type extends string>(
  store: Store,
  name: string,
): Promise<NameRecord<Type>[]> {
  const key = name.toLowerCase();
  const shards = await store.read<number>(SHARD_COUNT_FILE);
  const shard = await store.read<ShardFile<Type>>(shardFile(shardOf(key, shards)));
  return shard.find(([own]) => own === key)?.[1] ?? [];
}

/**
 * An alias that is the same however a name is typed: "ephemeral container" and `EphemeralContainers` both give
 * `~ephemeralcontainer`. The tilde keeps it apart from real names.
 */
export function looseAlias(name: string): string {
  const words = name.toLowerCase().replace(/ (?:feature gate|feature|gate|flag|metric)$/, "");
  return `~${words.replace(/[^\p{L}\d]/gu, "").replace(/s$/, "")}`;
}
