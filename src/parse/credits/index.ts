import { overlapping } from "../../markdown/nodes.js";
import type { PlainText } from "../../markdown/plain.js";
import type { Entry, Reference } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import type { ParseState, Reporter } from "../state.js";
import { findCitations, type NoteCitation, REF } from "./citations.js";
import { AUTHOR_PLACES, BEFORE_AUTHOR, BEFORE_EARLIER_CHANGE, FOR_A_REPORT, ISSUE_WORD } from "./forms.js";
import { authorOf, commitOf, referenceOf, repositoryInLabel } from "./references.js";
import { findTrailers, isFull, type Trailer } from "./trailers.js";

/** A plain text with all that it cites. */
export interface CitedText extends PlainText {
  citations: NoteCitation[];
  masked: string;
  trailers: Trailer[];
}

export type Credits = Pick<Entry, "prs" | "issues" | "authors" | "commits">;

const AFTER_ISSUE_WORD = new RegExp(
  String.raw`(?:\b(?:${ISSUE_WORD}|fixing|closing|resolving|reported in|related to|comment on|discussion|ticket|oss-fuzz|fd\.o)|(?:\w |\()bug):?\s?\[?(?:${REF}(?:,? and |,? ?))*$`,
  "i",
);
const AFTER_PULL_WORD = /\b(?:PR|MR|pull(?: request)?) ?$/i;
const REPORTED_BY = /\b(?:reported|suggested|requested|found|powered|inspired|sponsored) by\s$/i;
const LOOK_BEHIND = 200;

function textBefore({ start }: NoteCitation, { masked }: CitedText): string {
  return masked.slice(Math.max(0, start - LOOK_BEHIND), start);
}

/** Whether the words around a login in mid-sentence name it as an author. A full trailer names all authors itself. */
function isCredited(citation: NoteCitation, cited: CitedText): boolean {
  if (cited.trailers.some(isFull)) return false;
  const before = textBefore(citation, cited);
  const after = cited.masked.slice(citation.end, citation.end + LOOK_BEHIND);
  if (AUTHOR_PLACES.some((place) => place.before.test(before) && place.after.test(after))) return true;
  const isNamed =
    citation.type === "person"
      ? !REPORTED_BY.test(before)
      : BEFORE_AUTHOR.some(({ pattern }) => pattern.test(before));
  return isNamed && !FOR_A_REPORT.test(after);
}

/** A lone `@Override` or hash at the end of a sentence is part of the sentence, not a credit. */
function isPartOfSentence(
  [trailer, second]: readonly Trailer[],
  citations: readonly NoteCitation[],
): boolean {
  if (!trailer || second || trailer.start === 0) return false;
  const [only, another] = overlapping(citations, trailer);
  return !another && only?.start === trailer.start && only.type !== "ref" && only.url === undefined;
}

export function withCitations(plain: PlainText): CitedText {
  const { citations, masked } = findCitations(plain);
  const trailers = citations.length > 0 ? findTrailers(masked, citations) : [];
  return { ...plain, citations, masked, trailers: isPartOfSentence(trailers, citations) ? [] : trailers };
}

function isForeign(citation: NoteCitation, { repository }: ParseState): boolean {
  const named = repositoryInLabel(citation) ?? citation.target?.repository;
  if (named === undefined) return false;
  if (!repository) return repositoryInLabel(citation) !== undefined;
  // A repository that moves to another owner keeps its name.
  return named.split("/").at(-1)?.toLowerCase() !== repository.name.split("/").at(-1)?.toLowerCase();
}

/**
 * Generators link the trailer `(#1)` to /issues/1, which the forge redirects to the pull request. A person means the
 * issue, and shows it by pasting the address, by linking a pull request beside it, or by writing reStructuredText.
 */
function mayBeGenerated(trailer: Trailer, { citations, masked }: CitedText, state: ParseState): boolean {
  if (trailer.form !== "group" || !trailer.removable || masked[trailer.start] === "[") return false;
  if (!state.dialect.inlinePullRequests) return true;
  const isByHand = ({ label, target }: NoteCitation): boolean =>
    target?.type === "pull" || label.includes("://");
  return !state.parsed.file.endsWith(".rst") && !overlapping(citations, trailer).some(isByHand);
}

/** Whether a number is that of a pull request, as far as the words and brackets around it tell. */
function isPull(
  citation: NoteCitation,
  trailer: Trailer | undefined,
  cited: CitedText,
  state: ParseState,
): boolean {
  if (trailer && isFull(trailer)) return true;
  if (repositoryInLabel(citation) && isForeign(citation, state)) return false;
  if (citation.target?.type === "pull") return true;
  const before = textBefore(citation, cited);
  if (AFTER_ISSUE_WORD.test(before) || /^issue/i.test(citation.label)) return false;
  if (AFTER_PULL_WORD.test(before) || /^\[?(?:!|PR|GH ?[-#])/i.test(citation.label)) return true;
  if (citation.target) return trailer !== undefined && mayBeGenerated(trailer, cited, state);
  return state.repository?.pullPath !== "-/merge_requests";
}

/** In a broken link such as `[#1],(…/pull/1)`, the label and the URL are the same pull request. */
function isLooseLabel(citation: NoteCitation, trailer: Trailer, { citations }: CitedText): boolean {
  if (trailer.form !== "broken" || citation.url !== undefined) return false;
  return overlapping(citations, trailer).some(({ id, url }) => id === citation.id && url !== undefined);
}

/** A link around the whole note is its own pull request, even in another repository: the project may have moved. */
function isWholeNote({ type, start, end }: NoteCitation, { text }: CitedText): boolean {
  return type === "worded" && start === 0 && text.length - end <= 1;
}

function keyOf({ repository, number }: Reference): string {
  return `${repository}#${number}`;
}

function reportBroken({ text, trailers }: CitedText, report: Reporter): void {
  for (const { start, end } of trailers.filter(({ form }) => form === "broken")) {
    report(
      "broken-trailer",
      `Found the trailer ${quote(text.slice(start, end))}; expected the form (#123, @login).`,
    );
  }
}

export function readCredits(cited: CitedText, state: ParseState, report: Reporter): Credits {
  const credits: Credits = { prs: [], issues: [], authors: [], commits: [] };
  const mentioned: NoteCitation[] = [];
  if (state.dialect.fullTrailers) reportBroken(cited, report);
  for (const citation of cited.citations) {
    const [trailer] = overlapping(cited.trailers, citation);
    if (citation.type === "author" || citation.type === "person") {
      if (trailer || isCredited(citation, cited)) credits.authors.push(authorOf(citation, state));
    } else if (citation.type === "commit") {
      if (trailer) credits.commits.push(commitOf(citation, state));
    } else if (!isPull(citation, trailer, cited, state)) {
      credits.issues.push(referenceOf(citation, false, state, report));
    } else if (!trailer) mentioned.push(citation);
    else if (!isLooseLabel(citation, trailer, cited))
      credits.prs.push(referenceOf(citation, true, state, report));
  }
  // Where notes have no trailers, the sentence itself cites the pull request.
  if (credits.prs.length === 0 && state.dialect.inlinePullRequests) {
    const own = mentioned
      .filter((citation) => !isForeign(citation, state) || isWholeNote(citation, cited))
      .filter((citation) => !BEFORE_EARLIER_CHANGE.pattern.test(textBefore(citation, cited)));
    credits.prs = own.map((citation) => referenceOf(citation, true, state, report));
  }
  return {
    prs: unique(credits.prs, keyOf),
    issues: unique(credits.issues, keyOf),
    authors: unique(credits.authors, ({ login }) => login.toLowerCase()),
    commits: unique(credits.commits, ({ sha }) => sha),
  };
}
