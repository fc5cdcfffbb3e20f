import type { ShowAnswer } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { requireVersion } from "../../versions/resolve.js";
import type { ThingRecord } from "../answer-format.js";
import { readHistory } from "../history.js";
import type { Store } from "../store.js";
import { lookUpAdvisory } from "./advisory.js";
import { lookUpChange } from "./change.js";
import { lookUpDependency } from "./dependency.js";
import { findRecords, nameOf, parsePullRequest } from "./find.js";
import type { Question } from "./lookup.js";
import { lookUpTopic } from "./topic.js";

export { type Identity, identifyInStore } from "./find.js";

export interface LookUpOptions {
  /** The version to answer for. */
  at?: string | undefined;
}

const MOST_CHOICES = 5;

function refusal(typed: string, aliases: readonly ThingRecord[]): ChangeloreError {
  const pr = parsePullRequest(typed);
  if (pr) return new ChangeloreError(`No note cites pull request ${pr.repository ?? ""}#${pr.number}.`);
  if (aliases.length === 0) {
    return new ChangeloreError(
      `"${typed}" is no pull request, advisory id, module, feature gate, flag, API version or metric in these notes.`,
    );
  }
  const choices = aliases.slice(0, MOST_CHOICES).map(nameOf).join(", ");
  return new ChangeloreError(`"${typed}" fits ${aliases.length} modules. Name one, such as ${choices}.`);
}

/** Answers for a pull request, a advisory id, a module or a topic. An unknown one is a `ChangeloreError`. */
export async function lookUpInStore(
  store: Store,
  thing: string | number,
  options: LookUpOptions = {},
): Promise<ShowAnswer> {
  const typed = String(thing).trim();
  const at = options.at?.trim() || undefined;
  const [history, records] = await Promise.all([readHistory(store), findRecords(store, typed)]);
  const release: Question["release"] = () =>
    at === undefined ? undefined : requireVersion(history.releases, at);
  const question = { store, history, at, release };
  const [record] = records;
  switch (record?.type) {
    case "change": {
      const changes = records.filter((one) => one.type === "change");
      return lookUpChange(question, parsePullRequest(typed)?.number ?? 0, changes);
    }
    case "advisory":
      return lookUpAdvisory(question, record);
    case "dependency":
      return lookUpDependency(question, record);
    case "topic":
      return lookUpTopic(question, record);
    default:
      throw refusal(typed, records);
  }
}
