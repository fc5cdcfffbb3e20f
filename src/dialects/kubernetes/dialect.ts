import type { DialectDefinition } from "../definition.js";

/** What Kubernetes' release tool, krel, writes. A note's kind comes from a label on its pull request, never from its words. */
export const KUBERNETES: DialectDefinition = {
  switches: {
    commitPrefixes: false,
    inlinePullRequests: false,
    fullTrailers: true,
    paragraphNotes: false,
    genericHeadingKinds: false,
    colonHeadings: false,
    majorChangesBreak: true,
    groupHeadings: true,
    draftFileNames: true,
  },
  headings: [
    { pattern: /^changes by kind$/i, examples: ["Changes by Kind"] },
    { pattern: /^changelog since v?\d/i, examples: ["Changelog since v1.27.1"] },
  ],
  noteEndings: [
    {
      pattern: /@[\w-]{1,39}(?:\]\([^()\s]{1,99}\))?\) \[SIG |kubernetes\/kubernetes\/pull\/\d+\), \[@/,
      examples: [
        "(#1, @ada) [SIG Node]",
        "([#1](https://github.com/kubernetes/kubernetes/pull/1), [@ada](https://github.com/ada))",
      ],
    },
  ],
};
