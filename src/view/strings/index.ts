import { COMMON_STRINGS } from "./common.js";
import { FEED_STRINGS } from "./feeds.js";
import { PAGE_STRINGS } from "./pages.js";
import { REPORT_STRINGS } from "./report.js";
import { SEARCH_STRINGS } from "./search.js";

/**
 * Every string of the pages, in each language that changelore ships. `{name}` stands for a value. A string with
 * `|` has one form for a `count` of 1, and then one for any other.
 */
export const STRINGS = {
  ...COMMON_STRINGS,
  ...PAGE_STRINGS,
  ...FEED_STRINGS,
  ...SEARCH_STRINGS,
  ...REPORT_STRINGS,
};

export type StringKey = keyof typeof STRINGS;
