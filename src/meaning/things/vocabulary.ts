import { GATE_SYNONYMS, SILENT_GATE_WORDS } from "../../dialects/kubernetes/feature-gates.js";
import { append, unique } from "../../util/collections.js";
import type { Reading } from "./reading.js";

/** The names that some note shows to be a gate, a metric or an API version, which makes them one in all. */
export interface Vocabulary {
  /** Also takes a gate in the wrong number: `PodReadinessGate` gives `PodReadinessGates`. */
  nameOf(written: string): string | undefined;
  /** Whether notes call it a resource or an admission plugin, and never a gate. */
  isResource(name: string): boolean;
  /** The gates that words spell out: "Ephemeral containers" gives `EphemeralContainers`. */
  gatesSpelledBy(words: string): string[];
  /** Equal for two vocabularies that give the same answers. */
  version: string;
}

/** What one mention shows a name to be. A `feature` may or may not be a gate. */
export type Sighting = [role: "certain" | "gate" | "feature" | "resource", name: string];

const WORD_BREAK = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g;
const ENDING = /(?<=.{3})(?:ation|ing|ion|ed|es|e|s)$/;
const SMALL_WORD =
  /^(?:the|a|an|of|for|in|on|to|and|via|through|with|by|now|new|features?|functionality|apis?|kube|kubernetes|field|alpha|beta|s)$/;
const RESOURCE_AFTER = /^`? (?:admission|resources?|objects?|API)\b/;
/** How many words a subject may have beyond the gate's. With more, it is about some part of the feature. */
const MAX_OTHER_WORDS = 2;

function stemsOf(text: string): string[] {
  let words = text.replace(WORD_BREAK, " ").toLowerCase();
  for (const [short, long] of GATE_SYNONYMS) words = words.replace(short, long);
  const telling = (words.match(/[a-z\d]+/g) ?? []).filter(
    (word) => !SMALL_WORD.test(word) && !SILENT_GATE_WORDS.has(word),
  );
  return unique(telling.map((word) => word.replace(ENDING, "")));
}

function createSpeller(gates: Iterable<string>): Vocabulary["gatesSpelledBy"] {
  const byFirstStem = new Map<string, { name: string; stems: string[] }[]>();
  for (const name of gates) {
    const stems = stemsOf(name);
    append(byFirstStem, stems[0] ?? "", { name, stems });
  }
  return (words) => {
    const given = stemsOf(words);
    const isNegated = given.includes("non");
    const spelled = given
      .flatMap((stem) => byFirstStem.get(stem) ?? [])
      .filter(
        ({ stems }) => stems.every((stem) => given.includes(stem)) && stems.includes("non") === isNegated,
      );
    // "CSI migration for AWS" is `CSIMigrationAWS`, not `CSIMigration`.
    const most = Math.max(...spelled.map(({ stems }) => stems.length));
    // A short name is easily part of something else: "the `EndpointSlice` mirroring controller".
    const allowed = most > 3 ? MAX_OTHER_WORDS + 1 : most > 2 ? MAX_OTHER_WORDS : 0;
    if (given.length - most > allowed) return [];
    return spelled.filter(({ stems }) => stems.length === most).map(({ name }) => name);
  };
}

export function sightingsIn({ sentences }: Reading): Sighting[] {
  const sightings: Sighting[] = [];
  for (const { text, lists } of sentences) {
    for (const { members, type, end, evidence } of lists) {
      const isResource = type === "gate" && RESOURCE_AFTER.test(text.slice(end, end + 12));
      for (const { name, type: own } of members) {
        if (own !== type) continue;
        if (evidence === "certain") sightings.push(["certain", name]);
        if (type === "gate" && (evidence === "certain" || evidence === "likely"))
          sightings.push([evidence === "certain" ? "gate" : "feature", name]);
        if (isResource) sightings.push(["resource", name]);
      }
    }
  }
  return sightings;
}

export function createVocabulary(readings: Iterable<Reading>): Vocabulary {
  return vocabularyOf([...readings].flatMap(sightingsIn));
}

export function vocabularyOf(sightings: readonly Sighting[]): Vocabulary {
  const named = (wanted: Sighting[0]): Set<string> =>
    new Set(sightings.flatMap(([role, name]) => (role === wanted ? name : [])).sort());
  const [certain, gates, resources] = [named("certain"), named("gate"), named("resource")];
  const isResource = (name: string): boolean => resources.has(name) && !gates.has(name);
  const inOtherNumber = (name: string): string => (name.endsWith("s") ? name.slice(0, -1) : `${name}s`);
  for (const name of named("feature"))
    if (!isResource(name) && !gates.has(inOtherNumber(name))) gates.add(name);
  return {
    nameOf: (written) =>
      certain.has(written) || gates.has(written)
        ? written
        : [inOtherNumber(written)].find((name) => gates.has(name)),
    isResource,
    gatesSpelledBy: createSpeller(gates),
    version: JSON.stringify([certain, gates, resources].map((names) => [...names])),
  };
}
