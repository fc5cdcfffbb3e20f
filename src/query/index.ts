import type { AnswerOf } from "./lookup/table.js";

export type { DiffAnswer } from "../model/index.js";
export { compareVersions } from "../versions/version.js";
export { createSearch, diffReleases, lookUp } from "./catalog.js";
export { type GateVerdict, judgeGates } from "./diff/gate.js";
export type { DiffOptions } from "./diff/index.js";
export type { LookUpOptions } from "./lookup/index.js";
export type { ShowAnswer } from "./lookup/table.js";
export type { ProseResult } from "./search/format.js";
export type { Counts, Search, SearchAnswer } from "./search/index.js";
export type { Correction, SearchOptions } from "./search/rows.js";

export type AdvisoryAnswer = AnswerOf<"advisory">;
export type ChangeAnswer = AnswerOf<"change">;
export type DependencyAnswer = AnswerOf<"dependency">;
export type TopicAnswer = AnswerOf<"topic">;
