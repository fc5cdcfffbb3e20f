import type { Entry, Prose, Release } from "../../model/index.js";
import { quote } from "../../util/quote.js";
import { UNRELEASED } from "../../versions/version.js";
import type { Rule } from "../rule.js";

/** What people leave in a template's field, as letters only. */
const PLACEHOLDERS = new Set([
  "actionrequired",
  "addyourreleasenotehere",
  "changeme",
  "empty",
  "fixme",
  "na",
  "nil",
  "no",
  "none",
  "nonenone",
  "noreleasenote",
  "notapplicable",
  "note",
  "null",
  "placeholder",
  "releasenote",
  "releasenotenone",
  "tba",
  "tbd",
  "todo",
  "wip",
  "xxx",
  "yes",
]);
const MAX_PLACEHOLDER_LENGTH = 40;
const ONE_BULLET = /^[-*+] +(.{1,40})$/;

type Note = Pick<Entry, "text" | "prs" | "source">;

/** The parser keeps a bullet that is only a placeholder as prose. "None" is a fine answer to "Breaking changes". */
function asNote({ role, markdown, source }: Prose): Note[] {
  const text = role === "action-required" ? undefined : ONE_BULLET.exec(markdown)?.[1];
  return text === undefined ? [] : [{ text: text.replace(/[*_`]/g, ""), prs: [], source }];
}

function isPlaceholder({ text, prs }: Note): boolean {
  if (text.length > MAX_PLACEHOLDER_LENGTH || /^--\w/.test(text)) return false;
  const letters = text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  // As the whole note of a pull request, "Node" is a mistyped "None". In a list of platforms it is none.
  return PLACEHOLDERS.has(letters) || /^[.…?~–—-]+$/.test(text) || (letters === "node" && prs.length > 0);
}

/** Under Unreleased, a lone "None" says that nothing is pending yet. */
function notesInProse({ id, version, prose }: Release, entries: readonly Entry[]): Note[] {
  const isEmpty = version === UNRELEASED && !entries.some(({ release }) => release === id);
  return prose.flatMap(asNote).filter(({ text }) => !(isEmpty && /^none\.?$/i.test(text)));
}

export const placeholderNote: Rule = {
  name: "placeholder-note",
  find: ({ catalog }) =>
    [...catalog.entries, ...catalog.releases.flatMap((release) => notesInProse(release, catalog.entries))]
      .filter(isPlaceholder)
      .map(({ text, source }) => ({
        message: `Found the placeholder ${quote(text)}; expected a note that says what changed, or no note.`,
        source,
      })),
};
