import type { Entry, Release, Stage, TopicMention } from "../../model/index.js";
import { flatMap } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { findNames } from "../topic-names.js";
import { type Evidence, evidenceOf, mayHaveEvidence } from "./evidence.js";
import { type List, type Phrase, toLists, toPhrase } from "./phrases.js";
import { stageOf } from "./stages.js";

/** Where one note states several stages of a name, the first of these is its news. */
const PRECEDENCE: readonly Stage[] = ["removed", "ga", "deprecated", "beta", "alpha", "mentioned"];
/** Each is searched for in the whole note, so their number is bounded. */
const MAX_SPELLED_OUT = 4;

export interface Reading {
  list: List;
  evidence: Evidence;
  /** Made when it is first needed. */
  phrase: Phrase | undefined;
}

export function readTopics(text: string): Reading[] {
  const occurrences = findNames(text).map(({ name, type, index }) => ({
    name,
    type,
    index,
    end: index + name.length,
  }));
  return toLists(text, occurrences).map((list) => {
    const phrase = mayHaveEvidence(list.type, text) ? toPhrase(text, list) : undefined;
    return { list, evidence: phrase ? evidenceOf(phrase, text) : "none", phrase };
  });
}

/** A note that names the gate `EphemeralContainers` may state its stage of "Ephemeral Containers". */
function spelledOut(text: string, name: string): List[] {
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ").toLowerCase();
  const index = text.toLowerCase().indexOf(words);
  return index < 0 ? [] : [{ names: [name], type: "gate", index, end: index + words.length }];
}

/** `EndpointSlice` is a gate and also a resource, so the end of a gate counts only where it is called one. */
function stageIn(phrase: Phrase, evidence: Evidence, line: string | null): Stage {
  const stage = stageOf(phrase, line);
  const isEnd = stage === "removed" || stage === "deprecated";
  return isEnd && phrase.type === "gate" && evidence === "none" ? "mentioned" : stage;
}

function mentionsIn(
  text: string,
  readings: readonly Reading[],
  known: ReadonlySet<string>,
  line: string | null,
): TopicMention[] {
  const mentions = new Map<string, TopicMention>();

  function note({ list, evidence, phrase }: Reading): void {
    const names = list.names.filter((name) => evidence !== "none" || known.has(name) || mentions.has(name));
    if (names.length === 0) return;
    const stage = stageIn(phrase ?? toPhrase(text, list), evidence, line);
    for (const name of names) {
      const earlier = mentions.get(name)?.stage ?? "mentioned";
      if (PRECEDENCE.indexOf(stage) <= PRECEDENCE.indexOf(earlier))
        mentions.set(name, { name, type: list.type, stage });
    }
  }

  for (const reading of readings) note(reading);
  const gates = [...mentions.values()].filter((mention) => mention.type === "gate").slice(0, MAX_SPELLED_OUT);
  for (const list of flatMap(gates, ({ name }) => spelledOut(text, name)))
    note({ list, evidence: "none", phrase: undefined });
  return [...mentions.values()];
}

/** Sets each entry's `topics`. A name that any note shows to be a topic is one in every note. */
export function linkTopics(
  placed: readonly { entry: Entry; release: Release | null }[],
  readingsOf: typeof readTopics,
): void {
  const readings = placed.map(({ entry }) => readingsOf(entry.text));
  const certain = flatMap(readings, (own) => own).filter(({ evidence }) => evidence === "certain");
  const known = new Set(flatMap(certain, ({ list }) => list.names));
  // A pre-release's note comes again on its line.
  const finderOn = memoize((line: string | null) =>
    memoize((text: string) => mentionsIn(text, readingsOf(text), known, line)),
  );
  placed.forEach(({ entry, release }, index) => {
    if (readings[index]?.length) entry.topics = finderOn(release?.line ?? null)(entry.text);
  });
}
