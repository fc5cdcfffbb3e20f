import { advisoryLookup } from "./advisory.js";
import { changeLookup } from "./change.js";
import { dependencyLookup } from "./dependency.js";
import type { Lookup } from "./lookup.js";
import { topicLookup } from "./topic.js";

/**
 * Every look-up, under the `type` of its answer. If two know the same name, the first wins.
 * A new one also needs a row in `cli/output/show.ts` and in `site/scripts/lookup/views.ts`.
 */
const TABLE = {
  change: changeLookup,
  advisory: advisoryLookup,
  dependency: dependencyLookup,
  topic: topicLookup,
};

export type LookupType = keyof typeof TABLE;
export type AnswerOf<Type extends LookupType> = Awaited<ReturnType<(typeof TABLE)[Type]["answer"]>>;
export type ShowAnswer = AnswerOf<LookupType>;

export const LOOKUPS: Record<LookupType, Lookup<unknown, ShowAnswer>> = TABLE;
export const LOOKUP_TYPES = Object.keys(TABLE) as LookupType[];
