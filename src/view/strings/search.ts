/** Strings of the search page. */
export const SEARCH_STRINGS = {};
