import type { Entry } from "./entry.js";

/**
 * A change as a reader sees it: once, however many releases list it. `prs`, `authors`, `sigs`, `kinds`, `releases` and
 * `actionRequired` are merged from all its entries; the other fields come from one of them. `kinds` and `actionRequired`
 * take both the stated and the inferred.
 */
export interface Note extends Entry {
  kinds: string[];
  releases: string[];
  entries: string[];
}
