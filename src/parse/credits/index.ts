import { overlapping, type Span } from "../../markdown/nodes.js";
import type { Entry, Reference } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import type { ParseState, Reporter } from "../state.js";
import { isCredited } from "./authors.js";
import type { NoteCitation } from "./citations.js";
import { isBlamed, isStillToCome, standsAsCredit } from "./mentions.js";
import { isForeign, isOnlyRelated, isPull } from "./numbers.js";
import { authorOf, commitOf, referenceOf } from "./references.js";
import type { CitedText, Trailer } from "./trailers.js";

export { type CitedText, withCitations } from "./trailers.js";

export type Credits = Pick<Entry, "prs" | "issues" | "authors" | "commits">;

const MAX_LINKS = 20;

/** In a broken link such as `[#1],(…/pull/1)`, the label and the URL are the same pull request. */
function isLooseLabel(citation: NoteCitation, trailer: Trailer, { citations }: CitedText): boolean {
  if (trailer.form !== "broken" || citation.url !== undefined) return false;
  return overlapping(citations, trailer).some(({ id, url }) => id === citation.id && url !== undefined);
}

/** Brackets in mid-sentence that tell of an earlier change, or of a later one. */
function isAside(citation: NoteCitation, trailer: Trailer, { trailers, masked }: CitedText): boolean {
  const hasOtherCredit = trailers.some(({ removable }) => removable);
  return (
    !trailer.removable && (isBlamed(citation, masked, hasOtherCredit) || isStillToCome(citation, masked))
  );
}

/** A link around the whole note is its own pull request, even in another repository: the project may have moved. */
function isWholeNote({ type, start, end }: NoteCitation, { masked }: CitedText): boolean {
  return type === "worded" && start === 0 && /^\.?$|^ [-–—([&]/.test(masked.slice(end, end + 2));
}

/** A bare number that opens a note, or stands right beside a link, is an issue if the note links it as one. */
function isLinkedAsIssue(
  { id, url, start: from, end }: NoteCitation,
  { start }: Span,
  { citations }: CitedText,
): boolean {
  const links =
    start === 0 ? citations.slice(-MAX_LINKS) : overlapping(citations, { start: from - 2, end: end + 2 });
  return url === undefined && links.some((other) => other.id === id && other.target?.type === "issue");
}

/** Below a headline with a number, a quote is the commit's message, whose numbers are those of other changes. */
function isQuotedBody(citation: NoteCitation, { pieces, citations }: CitedText): boolean {
  const [headline] = pieces;
  if (!headline || overlapping(pieces, citation)[0]?.node.type !== "blockquote") return false;
  return (
    headline.node.type === "paragraph" && overlapping(citations, headline).some(({ type }) => type === "ref")
  );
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
      const issue = referenceOf(citation, false, state, report);
      credits.issues.push(trailer && isOnlyRelated(citation, cited) ? { ...issue, related: true } : issue);
    } else if (isQuotedBody(citation, cited)) continue;
    else if (!trailer) mentioned.push(citation);
    else if (![isLooseLabel, isAside, isLinkedAsIssue].some((test) => test(citation, trailer, cited)))
      credits.prs.push(referenceOf(citation, true, state, report));
  }
  // Where notes have no trailers, the sentence itself cites the pull request.
  if (credits.prs.length === 0 && state.dialect.inlinePullRequests) {
    const own = mentioned
      .filter((citation) => !isForeign(citation, state) || isWholeNote(citation, cited))
      .filter(
        (citation) => standsAsCredit(citation, cited.masked) && !isLinkedAsIssue(citation, citation, cited),
      );
    // Beside a link to a pull request, a bare "see #2" is more likely the issue.
    const linked = own.filter(({ target }) => target?.type === "pull");
    credits.prs = (linked.length > 0 ? linked : own).map((citation) =>
      referenceOf(citation, true, state, report),
    );
  } else if (state.dialect.inlinePullRequests) {
    const whole = mentioned.filter((citation) => isWholeNote(citation, cited));
    credits.prs.unshift(...whole.map((citation) => referenceOf(citation, true, state, report)));
  }
  return {
    prs: unique(credits.prs, keyOf),
    issues: unique(credits.issues, keyOf),
    authors: unique(credits.authors, ({ login }) => login.toLowerCase()),
    commits: unique(credits.commits, ({ sha }) => sha),
  };
}
