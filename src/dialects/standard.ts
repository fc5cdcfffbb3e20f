import type { DialectDefinition } from "./definition.js";

/** Keep a Changelog, conventional commits, and any file that shows no other dialect. */
export const STANDARD: DialectDefinition = {
  switches: {
    commitPrefixes: true,
    inlinePullRequests: true,
    fullTrailers: false,
    paragraphNotes: true,
    genericHeadingKinds: true,
    colonHeadings: true,
    majorChangesBreak: false,
    groupHeadings: false,
    draftFileNames: false,
  },
  headings: [],
  noteEndings: [],
};

/** Changesets files a note under its version bump, so "Major Changes" are breaking even in 0.4.0. */
export const CHANGESETS: DialectDefinition = {
  switches: { ...STANDARD.switches, majorChangesBreak: true },
  headings: [{ pattern: /^Patch Changes/, examples: ["Patch Changes"] }],
  noteEndings: [],
};
