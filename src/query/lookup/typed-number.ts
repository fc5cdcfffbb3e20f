// Reads the number that someone asks about, and picks the citations that mean the same thing.
import { projectOf } from "../../util/repositories.js";
import { readPastedNumber } from "../pasted-number.js";
import type { Citation } from "./citations.js";
import type { ParsedName } from "./lookup.js";

/** `123`, `GH-123`, and GitLab's `!123`. */
const BARE = /^(?:gh-|!)?(\d+)$/;
const MAX_DIGITS = 15;

/** The first of these that any citation passes picks them. */
function firstOf(all: Citation[], tests: ((one: Citation) => boolean)[]): Citation[] | undefined {
  return tests.map((test) => all.filter(test)).find(({ length }) => length > 0);
}

/**
 * A former repository's number may be the same pull request, or one of a fork's own. Beside the present repository's it
 * only puts the answer in doubt, as a note on an issue of that number does.
 */
function inOwnRepository(all: Citation[]): Citation[] | undefined {
  const hasOwnPull = all.some(({ standing, role }) => !standing && !role);
  const known = all.map(
    (one): Citation => (hasOwnPull && one.standing && !one.role ? { ...one, role: "closes" } : one),
  );
  return firstOf(known, [({ standing }) => standing !== "foreign", () => true]);
}

/**
 * The same name under another owner may be the project after a move, or a fork with numbers of its own. A number with no
 * repository may be anyone's.
 */
function inRepository(all: Citation[], typed: string): Citation[] | undefined {
  const exact = all.filter(({ repository }) => repository?.toLowerCase() === typed);
  if (exact.length > 0) return exact.map(({ standing: _, ...one }) => one);
  const alike = all.filter(({ repository }) => !repository || projectOf(repository) === projectOf(typed));
  return alike.length > 0 ? alike.map((one) => ({ ...one, standing: "foreign" })) : undefined;
}

export function parseNumber(text: string): ParsedName<Citation[]> | undefined {
  const typed = text.toLowerCase();
  const { repository = "", path, number = BARE.exec(typed)?.[1] } = readPastedNumber(typed);
  if (number === undefined || number.length > MAX_DIGITS) return undefined;
  const name = `#${Number(number)}`;
  const isMergeRequest = path === "merge_requests" || typed.startsWith("!");
  const isGitLabIssue = path === "issues" && /\/-\/|gitlab\./.test(typed);

  function select(all: Citation[]): Citation[] | undefined {
    const ofSort = firstOf(
      all.filter(({ role }) => (isMergeRequest ? !role || role === "reverts" : !isGitLabIssue || role)),
      [({ isApart = false }) => isApart === isGitLabIssue, () => true],
    );
    return ofSort && (repository ? inRepository(ofSort, repository) : inOwnRepository(ofSort));
  }
  return {
    name,
    select,
    notFound: `No note cites pull request or issue ${repository}${name}. To find it in other text, search for "${Number(number)}".`,
  };
}
