import { parseChangelog } from "../../src/index.js";

/** A catalog from `{ "1.2.0 - 2024-03-01": "- Oil it" }`, newest release first. */
export const changelogOf = (releases) =>
  parseChangelog(
    Object.entries(releases)
      .map(([title, body]) => `## ${title}\n\n${body}\n`)
      .join("\n"),
  );
