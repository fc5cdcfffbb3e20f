import type { DependencyChange } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { dependencyLookup } from "./dependency.js";
import type { BaseAnswer, Indexed, IndexSource, Lookup, Question } from "./lookup.js";
import { familiesOf } from "./module-names.js";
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

export function indexFamilies({ catalog }: IndexSource): Indexed<FamilyData>[] {
  return [...familiesOf(catalog.dependencies)].map(([word, members]) => ({
    name: looseAlias(word),
    data: { word, members },
  }));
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
