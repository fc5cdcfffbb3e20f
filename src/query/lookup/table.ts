import { advisoryLookup, indexAdvisories } from "./advisory.js";
import { changeLookup } from "./change.js";
import { indexChanges } from "./citations.js";
import { dependencyLookup, indexDependencies } from "./dependency.js";
import type { Explained, Indexer, Lookup } from "./lookup.js";
import { familyLookup, indexFamilies } from "./module-family.js";
import { indexTopics } from "./topics/gather.js";
import { topicLookup } from "./topics/lookup.js";

/**
 * Every look-up, under the `type` of its answer. If two know the same name, the first wins.
 * A new one also needs a row in `cli/output/show.ts` and in `site/scripts/lookup/views.ts`.
 */
const TABLE = {
  change: changeLookup,
  advisory: advisoryLookup,
  dependency: dependencyLookup,
  topic: topicLookup,
  family: familyLookup,
};

/** These stand apart from the table, so that a browser does not download them. */
export const INDEXERS: Record<LookupType, Indexer> = {
  change: indexChanges,
  advisory: indexAdvisories,
  dependency: indexDependencies,
  topic: indexTopics,
  family: indexFamilies,
};

export type LookupType = keyof typeof TABLE;
type OwnFields<Type extends LookupType> = Awaited<ReturnType<(typeof TABLE)[Type]["answer"]>>;
export type AnswerOf<Type extends LookupType> = OwnFields<Type> & Explained;
export type ShowAnswer = AnswerOf<LookupType>;

export const LOOKUPS: Record<LookupType, Lookup<unknown, OwnFields<LookupType>>> = TABLE;
export const LOOKUP_TYPES = Object.keys(TABLE) as LookupType[];
