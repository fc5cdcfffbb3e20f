import type { Catalog } from "../../../model/index.js";
import { append, groupBy } from "../../../util/collections.js";
import { type NameRecord, type ShardFile, shardOf } from "../../answer-format.js";
import type { IndexSource } from "../../lookup/lookup.js";
import { INDEXERS, LOOKUP_TYPES } from "../../lookup/table.js";

/** Keeps a shard to a few kilobytes. */
const ENTRIES_PER_SHARD = 150;

export function shardCount(catalog: Catalog): number {
  return Math.ceil((catalog.entries.length + catalog.dependencies.length + 1) / ENTRIES_PER_SHARD);
}

/** Everything that can be looked up, by shard number. */
export function buildShards(source: IndexSource): Map<number, ShardFile> {
  const byKey = new Map<string, NameRecord[]>();
  for (const type of LOOKUP_TYPES) {
    for (const { name, aliases = [], data } of INDEXERS[type](source)) {
      append(byKey, name.toLowerCase(), { type, name, data });
      for (const alias of aliases) append(byKey, alias.toLowerCase(), { type, name });
    }
  }
  const count = shardCount(source.catalog);
  return groupBy(byKey, ([key]) => shardOf(key, count));
}
