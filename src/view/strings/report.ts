/** Strings of upgrade reports and look-ups. */
export const REPORT_STRINGS = {};
