import type { DependencyChange } from "../../model/index.js";
import { append, compareText, unique } from "../../util/collections.js";
import { dependencyLookup } from "./dependency.js";
import type { BaseAnswer, Indexed, IndexSource, Lookup, Question } from "./lookup.js";
import { looseAlias, readRecords } from "./records.js";
import { say } from "./sentences.js";

/** The modules of one project, such as all that have `etcd` in their path. */
export interface FamilyAnswer extends BaseAnswer {
  type: "family";
  name: string;
  /** Those that have a version come first. `version` is the one in `at`, and `latest` the module's newest row. */
  modules: { name: string; version: string | null; latest: DependencyChange }[];
}

export interface FamilyData {
  word: string;
  members: string[];
}

/** `go.etcd.io/etcd/server/v3` gives `etcd` and `server`. */
function partsOf(name: string): string[] {
  return name
    .split("/")
    .filter((part, index) => !(index === 0 && part.includes(".")) && !/^v\d+$/.test(part));
}

/** A word names a family if a module lies below it. Unrelated modules that only end alike are no family. */
export function indexFamilies({ catalog }: IndexSource): Indexed<FamilyData>[] {
  const byWord = new Map<string, string[]>();
  const parents = new Set<string>();
  for (const name of unique(catalog.dependencies.map((row) => row.name)).sort(compareText)) {
    const parts = partsOf(name.toLowerCase()).map((part) => part.replace(/^@/, ""));
    for (const part of unique(parts)) append(byWord, part, name);
    for (const part of parts.slice(0, -1)) parents.add(part);
  }
  return [...byWord]
    .filter(([word, members]) => parents.has(word) && members.length > 1)
    .map(([word, members]) => ({ name: looseAlias(word), data: { word, members } }));
}

async function memberAt(question: Question, name: string): Promise<FamilyAnswer["modules"]> {
  const records = await readRecords(question.store, name);
  const record = records.find((one) => one.type === "dependency" && one.name === name && "data" in one);
  const rows = (record?.data ?? []) as DependencyChange[];
  const { version } = await dependencyLookup.answer({ ...question, name }, rows);
  return rows.slice(-1).map((latest) => ({ name, version, latest }));
}

export const familyLookup: Lookup<FamilyData, FamilyAnswer> = {
  subject: "module",
  async answer(question, { word, members }) {
    const at = question.release()?.id ?? null;
    const modules = (await Promise.all(members.map((name) => memberAt(question, name)))).flat();
    const used = modules.filter(({ version, latest }) => (at === null ? latest.to : version) !== null);
    return {
      type: "family",
      name: word,
      at,
      sentences:
        at === null ? [] : [say("answer.usesFamily", { at, used: used.length, all: modules.length })],
      modules: unique([...used, ...modules]),
    };
  },
};
