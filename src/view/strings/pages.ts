/** Strings that only the build needs. Their keys start with `page.`, which keeps them out of what scripts are sent. */
export const PAGE_STRINGS = {};
