import type { Catalog, DependencyChange, Entry, Reference } from "../../../model/index.js";
import { flatMap, groupBy, unique } from "../../../util/collections.js";
import { type PrRecord, type ShardFile, shardOf, type ThingRecord } from "../../answer-format.js";
import type { NoteMaker } from "../../notes.js";
import type { SlotPlan } from "./note-layout.js";
import { gatherTopics } from "./topics.js";
import { gatherVulnerabilities } from "./vulnerabilities.js";

/** Keeps a shard to a few kilobytes. */
const ENTRIES_PER_SHARD = 150;

/** A record is made only with its shard, so that they never are all in memory. */
type Keyed = [name: string, make: () => ThingRecord];

export function shardCount(catalog: Catalog): number {
  return Math.ceil((catalog.entries.length + catalog.dependencies.length + 1) / ENTRIES_PER_SHARD);
}

/** The copies of a note that sums up several pull requests need not carry this one. */
function carriersOf(pr: Reference, copies: readonly Entry[]): PrRecord["carriers"] {
  const citing = copies.filter((copy) => copy.prs.some(({ number }) => number === pr.number));
  const carrying = citing.some((copy) => copy.prs.length === 1) ? copies : citing;
  return flatMap(carrying, ({ release, prs }): PrRecord["carriers"] =>
    release === null ? [] : [[release, prs.map(({ number }) => number)]],
  );
}

function pullRequests(catalog: Catalog, notes: NoteMaker, plan: SlotPlan): Keyed[] {
  return flatMap(catalog.changes, ({ id }) => {
    const copies = notes.copies(id);
    const cited = unique(
      flatMap(copies, (copy) => copy.prs),
      (pr) => pr.number,
    );
    return cited.map(
      (pr): Keyed => [
        `#${pr.number}`,
        () => ({
          type: "change",
          slot: plan.slotOf(notes.choose(copies)),
          repository: pr.repository,
          carriers: carriersOf(pr, copies),
        }),
      ],
    );
  });
}

/** `github.com/spf13/cobra` also answers to `spf13/cobra` and `cobra`, with or without a `/v2` at its end. */
function aliasesOf(name: string): string[] {
  const paths = unique([name, name.replace(/\/v\d+$/, "")]).map((path) => path.split("/"));
  const tails = paths.flatMap((parts) => parts.map((_, start) => parts.slice(start).join("/")));
  return unique(tails).filter((tail) => tail !== name && !/^v?\d*$/.test(tail));
}

function modules(allRows: readonly DependencyChange[]): Keyed[] {
  return [...groupBy(allRows, (row) => row.name)].flatMap(([name, rows]): Keyed[] => [
    [name, () => ({ type: "dependency", name, rows })],
    ...aliasesOf(name).map((alias): Keyed => [alias, () => ({ type: "alias", name })]),
  ]);
}

function vulnerabilities(catalog: Catalog, notes: NoteMaker, plan: SlotPlan): Keyed[] {
  return gatherVulnerabilities(catalog, notes).map(({ id, advisory, fixedIn, entries }) => [
    id,
    () => ({
      type: "advisory",
      id,
      advisory: advisory?.id ?? null,
      fixedIn,
      slots: entries.map(plan.slotOf),
    }),
  ]);
}

function topics(catalog: Catalog, notes: NoteMaker, plan: SlotPlan): Keyed[] {
  return gatherTopics(catalog, notes).map(({ name, type, steps }) => [
    name,
    () => ({
      type: "topic",
      name,
      topicType: type,
      steps: steps.map(({ stage, entry }) => [stage, plan.slotOf(entry)]),
    }),
  ]);
}

/** Sorts everything that can be looked up into shards by key, and returns a function that makes one. */
export function shardThings(
  catalog: Catalog,
  notes: NoteMaker,
  plan: SlotPlan,
  rows: readonly DependencyChange[],
): (shard: number) => ShardFile {
  const things = [
    ...pullRequests(catalog, notes, plan),
    ...vulnerabilities(catalog, notes, plan),
    ...modules(rows),
    ...topics(catalog, notes, plan),
  ];
  const keyOf = ([name]: Keyed): string => name.toLowerCase();
  const count = shardCount(catalog);
  const shards = groupBy(things, (thing) => shardOf(keyOf(thing), count));
  return (shard) =>
    [...groupBy(shards.get(shard) ?? [], keyOf)].map(([key, own]) => [key, own.map(([, make]) => make())]);
}
