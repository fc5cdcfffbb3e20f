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

/** A pull request is not passed over for a note that only speaks of its number. */
function inOwnRepository(all: Citation[]): Citation[] | undefined {
  const isMoved = !all.some(({ standing, role }) => !standing && (!role || role === "closes"));
  return firstOf(all, [({ standing }) => !standing || (isMoved && standing === "former"), () => true]);
}

/** The same name under another owner may be the project after a move, or a fork with numbers of its own. */
function inRepository(all: Citation[], typed: string): Citation[] | undefined {
  const exact = all.filter(({ repository }) => !repository || repository.toLowerCase() === typed);
  if (exact.length > 0) return exact.map(({ standing: _, ...one }) => one);
  const alike = all.filter(({ repository }) => projectOf(repository ?? "") === projectOf(typed));
  return alike.length > 0 ? alike.map((one) => ({ ...one, standing: "foreign" })) : undefined;
}

export function parseNumber(text: string): ParsedName<Citation[]> | undefined {
  const typed = text.toLowerCase();
  const { repository = "", path, number = BARE.exec(typed)?.[1] } = readPastedNumber(typed);
  if (number === undefined || number.length > MAX_DIGITS) return undefined;
  const name = `#${Number(number)}`;
  const isMergeRequest = path === "merge_requests" || typed.startsWith("!");
  const isGitLabIssue = typed.includes("/-/issues/");

  function select(all: Citation[]): Citation[] | undefined {
    const ofSort = firstOf(all, [
      ({ isApart = false }) => isApart === isGitLabIssue,
      ({ isApart, role }) => (isApart ? !isMergeRequest : role !== undefined),
    ]);
    return ofSort && (repository ? inRepository(ofSort, repository) : inOwnRepository(ofSort));
  }
  return {
    name,
    select,
    notFound: `No note cites pull request or issue ${repository}${name}. To find it in other text, search for "${Number(number)}".`,
  };
}
