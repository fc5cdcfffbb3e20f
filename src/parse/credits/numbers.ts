// Tells pull requests from issues. The two share their numbers, so only a link or the words around a number can tell.
import { overlapping } from "../../markdown/nodes.js";
import { projectOf } from "../../util/repositories.js";
import type { ParseState } from "../state.js";
import { type NoteCitation, REF } from "./citations.js";
import { repositoryInLabel } from "./references.js";
import { surroundings } from "./surroundings.js";
import { type CitedText, isFull, type Trailer } from "./trailers.js";
import { AUTHORS, ISSUE_WORD, TRACKER_TAG } from "./words.js";

/** What other trackers and their reports are called. In "support for Debian", the name is no tracker's. */
const TRACKER_NAME = String.raw`ticket|(?:(?<!\w )|feature )request|bug report|${TRACKER_TAG}|(?<!\b(?:for|with|to|on|of) )(?:trac|bugzilla|redmine|jira|launchpad|debian|gentoo|sourceforge)`;
const AFTER_ISSUE_WORD = new RegExp(
  String.raw`(?:\b(?<!\w-)(?:${ISSUE_WORD}|(?:closes|fixes|resolves) GitHub|fixing(?: both)?|closing|resolving|address(?:ed|ing)|(?<!\b(?:IP(?:v\d)?|MAC|e-?mail|memory|the|an|server|remote|local|bind) )address|solves|implement(?:s|ed)?(?: enhancement| feature)?|(?:fix(?:es)?|workaround) (?:for|to)|(?:report(?:ed)?|requested|suggested|(?:identified|spotted|discovered)(?= by))(?: by [^,;()]{1,40}?)? (?:in|at)|reporting|thanks [^.]{1,40} for (?:the )?report|relate[sd](?: to)?|comment on|discussion|(?:fix|clos)\w* (?:\w+ )?(?:bug|ticket)s|${TRACKER_NAME})|(?:[\w.,;] |\()bug):?\s{0,2}\[?(?:${REF}\]?(?:,? and | & |[/–-]|,? ?)\[?)*$`,
  "i",
);
/** "by @ada in #1" is how GitHub credits a pull request. */
const AFTER_PULL_WORD = new RegExp(
  String.raw`\b(?:(?:PRs?|MR|pull(?: requests?)?):? ?[[(]?(?:${REF}, ){0,20}|by ${AUTHORS} in )$`,
  "i",
);
/** In "#2 via #1" and "(#2, PR #1)", the first number is what the pull request deals with. */
const BEFORE_ITS_PULL = new RegExp(`^(?:(?:,| and) ${REF}){0,9},? (?:via (?:PR )?|PR )${REF}`);
/** "#2 issue by @ada", and the report in a commit's scope: "fix(#2): Seal it". */
const NAMED_AFTER = new RegExp(
  `^(?:(?:,| and) ${REF}){0,9} issues?(?: by |\\.?$|\\.?\\n)|^\\]\\s{0,9}\\[(?:Report|Suggest)ed by `,
);
const IN_SCOPE = { before: /(?:^|\s)fix\($/i, after: /^\):/ };
/** In "#2: The door sticks (fixed by #1)" and "Bugfix #2: Seal it (#1)", the leading number is the report. */
const FIXED_ELSEWHERE = new RegExp(
  String.raw`\((?:fixed|resolved|closed) (?:by|in) ${REF}|^[Bb]ug(?:fix)? ${REF}: .{1,300}\(${REF}\)$`,
);
/** An address that is not the forge's, and shows that it leads to a report. */
const TRACKER =
  /^(?!.*\/(?:pulls?|commits?)\/).*(?:\bbugs\b|bugzilla|show_bug|issue|ticket|tracker|jira|\/browse\/|\/discussions\/)/;
/** "Fix a bug (#2) that …" names the bug, where "Fix a bug (#1)" names the fix. */
const NAMED_BUG = { before: /\b(?:bug|issue) ?\($/i, after: /^\) (?!by |thanks|and )[a-z]/ };

const NEAR = 40;
/** No repository has this many pull requests, so a higher number is another tracker's. */
const MAX_PULL = 999_999;

export function isForeign(citation: NoteCitation, { repository, namedRepository }: ParseState): boolean {
  const named = repositoryInLabel(citation) ?? citation.target?.repository;
  if (named === undefined) return false;
  if (!repository) return repositoryInLabel(citation) !== undefined && named !== namedRepository();
  return projectOf(named) !== projectOf(repository.name);
}

/**
 * Generators link the trailer `(#1)` to /issues/1, which the forge redirects to the pull request. A person means the
 * issue, and shows it by pasting the address or making it relative, by crediting a pull request too, or by writing reStructuredText.
 */
function mayBeGenerated(
  trailer: Trailer,
  { citations, masked, trailers }: CitedText,
  state: ParseState,
): boolean {
  const endsLine = trailer.removable || masked[trailer.end] === "\n";
  if (trailer.form !== "group" || !endsLine || masked[trailer.start] === "[") return false;
  if (!state.dialect.inlinePullRequests) return true;
  const isByHand = overlapping(citations, trailer).some(
    ({ label, url }) => label.includes("://") || url?.startsWith("../"),
  );
  const linksPull = citations.some(
    (each) =>
      each.target?.type === "pull" && (each.type === "worded" || overlapping(trailers, each).length > 0),
  );
  return !state.parsed.file.endsWith(".rst") && !isByHand && !linksPull;
}

/** In "ISSUE#2, #3", the word of the first number holds for the next. */
function followsIssueLabel({ start }: NoteCitation, { citations, masked }: CitedText): boolean {
  const [earlier] = overlapping(citations, { start: start - ", #".length, end: start });
  return earlier !== undefined && /^issue/i.test(earlier.label) && masked.slice(earlier.end, start) === ", ";
}

/** `[GH-2](…/issues/2), [PR-1](…/pull/1)`. */
function isIssueBesidePull({ label, target, start, end }: NoteCitation, { citations }: CitedText): boolean {
  if (target?.type !== "issue" || !label.startsWith("GH")) return false;
  const near = overlapping(citations, { start: start - NEAR, end: end + NEAR });
  return near.some((other) => other.label.startsWith("PR") && other.target?.type === "pull");
}

/** Whether a number is that of a pull request, as far as its link and the words and brackets around it tell. */
export function isPull(
  citation: NoteCitation,
  trailer: Trailer | undefined,
  cited: CitedText,
  state: ParseState,
): boolean {
  if (trailer && isFull(trailer)) return true;
  if (/^[\w./-]+#/.test(citation.label) && isForeign(citation, state)) return false;
  if (citation.target?.type === "pull") return true;
  const { before, after } = surroundings(citation, cited.masked);
  if (Number(citation.id) > MAX_PULL && !citation.target) return false;
  // In "Build fix [PR#1]", the bracket parts the number from the word before it.
  if (citation.label.startsWith("PR") && trailer && cited.masked[trailer.start] === "[") return true;
  if (AFTER_ISSUE_WORD.test(before) || /^issue/i.test(citation.label)) return false;
  if (citation.label.startsWith("#") && !citation.url && followsIssueLabel(citation, cited)) return false;
  if (!trailer && /^bug $/i.test(before)) return false;
  if (NAMED_AFTER.test(after) || (IN_SCOPE.before.test(before) && IN_SCOPE.after.test(after))) return false;
  if (isIssueBesidePull(citation, cited)) return false;
  if (/^\[?(?:!|[PM]R|GH ?[-#])/i.test(citation.label)) return true;
  if (AFTER_PULL_WORD.test(before)) return true;
  if (trailer?.start === 0 && FIXED_ELSEWHERE.test(cited.masked)) return false;
  if (citation.target)
    return trailer !== undefined && !BEFORE_ITS_PULL.test(after) && mayBeGenerated(trailer, cited, state);
  if (citation.url !== undefined && TRACKER.test(citation.url)) return false;
  if (BEFORE_ITS_PULL.test(after) || (NAMED_BUG.before.test(before) && NAMED_BUG.after.test(after)))
    return false;
  return state.repository?.pullPath !== "-/merge_requests";
}

const ONLY_REFERS = new RegExp(
  String.raw`\b(?:refs?|references|see(?: also)?|relate[sd](?: to)?|part of|towards?):? (?:issues?:? )?[[(]?(?:${REF}\]?(?:,? and |,? )\[?){0,20}$`,
  "i",
);

/** Whether the word before a number says that the note only has to do with it. */
export function isOnlyRelated(citation: NoteCitation, { masked }: CitedText): boolean {
  return ONLY_REFERS.test(surroundings(citation, masked).before);
}
