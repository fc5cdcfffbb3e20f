export type {
  AdvisoryAnswer,
  ChangeAnswer,
  DependencyAnswer,
  DiffAnswer,
  ShowAnswer,
  TopicAnswer,
} from "../model/index.js";
export { compareVersions } from "../versions/version.js";
export { diffReleases, lookUp } from "./catalog.js";
export type { DiffOptions } from "./diff/index.js";
export type { LookUpOptions } from "./lookup/index.js";
export { type Counts, createSearch, type Search, type SearchAnswer } from "./search/index.js";
export type { Correction, SearchOptions } from "./search/rows.js";
