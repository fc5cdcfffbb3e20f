// The ways in which changelogs credit a pull request and its authors, so that a new note is written like the old ones.
import type { Author } from "../../model/index.js";

/** A pull request with the address that the file would link it to. */
export interface PullLink {
  number: number;
  url: string | null;
  /** It is of another repository, so a bare number would point elsewhere. */
  isForeign: boolean;
  /** Whether the label `[#12]` can be defined without changing another link or text of the changelog. */
  canDefine: boolean;
  /** The reference as towncrier's `issue_format` writes it. */
  formatted?: string | undefined;
}

/** What stands around a note's words to give credit. */
export interface CreditText {
  before?: string;
  after?: string;
  definitions?: string[];
}

export interface TrailerForm {
  /** Matches the source of a note that is credited in this form. */
  pattern: RegExp;
  /** It calls the number a pull request, so it is wrong for an issue. */
  isForPullsOnly?: boolean;
  write(pulls: readonly PullLink[], authors: readonly Author[]): CreditText;
}

export const link = (label: string, url: string | null): string => (url ? `[${label}](${url})` : label);
const linked = ({ number, url, formatted }: PullLink, mark = "#"): string =>
  formatted ?? link(`${mark}${number}`, url);
const bare = (pull: PullLink, mark = "#"): string =>
  pull.isForeign || pull.formatted ? linked(pull) : `${mark}${pull.number}`;
const mention = ({ login }: Author): string => `@${login.replace(/^_|_$/g, "\\_")}`;
const profile = (author: Author): string => link(mention(author), author.url);
const list = <T>(items: readonly T[], write: (item: T) => string, glue = ", "): string =>
  items.map((item) => write(item)).join(glue);
const around = (opening: string, text: string, closing = ""): string => text && opening + text + closing;
const bracketed = (text: string): string => around(" (", text, ")");
const unmarked = (author: Author): string => (author.url ? link(author.login, author.url) : mention(author));

/** A form that has no place for authors, who then follow in brackets of their own. */
function numbersOnly(pattern: RegExp, numbers: (pulls: readonly PullLink[]) => string): TrailerForm {
  return {
    pattern,
    write: (pulls, authors) => ({ after: numbers(pulls) + bracketed(list(authors, mention)) }),
  };
}

/** `(#1, @ann)` */
function full(
  pattern: RegExp,
  pull: (pull: PullLink) => string,
  author: (author: Author) => string,
): TrailerForm {
  return {
    pattern,
    write: (pulls, authors) => ({
      after: bracketed([...pulls.map((one) => pull(one)), ...authors.map(author)].join(", ")),
    }),
  };
}

/** Changesets: `[#1](…) Thanks [@ann](…)! - ` */
function thanks(pulls: readonly PullLink[], authors: readonly Author[]): CreditText {
  const numbers = around("", list(pulls, linked, " "), " ");
  return { before: around("", numbers + around("Thanks ", list(authors, profile), "! "), "- ") };
}

/** GitHub's generated notes: ` by @ann in https://…` */
function byAndIn(pulls: readonly PullLink[], authors: readonly Author[]): CreditText {
  const addresses = list(pulls, (pull) => pull.url ?? bare(pull));
  const lead = authors.length > 0 ? " in " : " ";
  return { after: around(" by ", list(authors, mention)) + around(lead, addresses) };
}

/** github-changelog-generator: ` [\#1](…) ([ann](…))` */
function escapedLinks(pulls: readonly PullLink[], authors: readonly Author[]): CreditText {
  const numbers = list(pulls, (pull) => linked(pull, "\\#"));
  return { after: around(" ", numbers) + bracketed(list(authors, unmarked)) };
}

/** ` [#1]`, with its address defined below. */
function referenceLinks(pulls: readonly PullLink[], authors: readonly Author[]): CreditText {
  return {
    after:
      list(pulls, (pull) => (pull.canDefine ? ` [#${pull.number}]` : ` ${linked(pull)}`), "") +
      bracketed(list(authors, mention)),
    definitions: pulls.flatMap(({ number, url, canDefine }) =>
      url && canDefine ? `[#${number}]: ${url}` : [],
    ),
  };
}

export const PLAIN_TRAILER = numbersOnly(/\(#\d+[,)]/, (pulls) => bracketed(list(pulls, bare)));

/** A note's form is the first whose pattern matches it. */
export const TRAILER_FORMS: readonly TrailerForm[] = [
  full(/\/\d+\), \[@/, linked, profile),
  full(/\(#\d+, @/, bare, mention),
  { pattern: /^\W+\[#\d+\]\(\S+ .{0,200}?- /, write: thanks },
  { pattern: / by @\S+ in (?:https?:|#\d)/, write: byAndIn },
  { pattern: /\[\\#\d+\]\(/, write: escapedLinks },
  { pattern: /\[#\d+\](?![([])/, write: referenceLinks },
  numbersOnly(/\[\[GH-\d+\]\(/, (pulls) => list(pulls, (pull) => ` [${linked(pull, "GH-")}]`, "")),
  numbersOnly(/\[GH-\d+\]/, (pulls) => list(pulls, (pull) => ` [${bare(pull, "GH-")}]`, "")),
  numbersOnly(/\(\[#\d+\]\(/, (pulls) => bracketed(list(pulls, linked))),
  numbersOnly(/\n[ \t]*\[#\d+\]\(/, (pulls) => around("\n", list(pulls, linked))),
  numbersOnly(/ \[#\d+\]\(/, (pulls) => around(" ", list(pulls, linked))),
  { ...numbersOnly(/\(PR #\d/, (pulls) => around(" (PR ", list(pulls, bare), ")")), isForPullsOnly: true },
  {
    ...numbersOnly(/\(!\d+[,)]/, (pulls) => bracketed(list(pulls, (pull) => bare(pull, "!")))),
    isForPullsOnly: true,
  },
  PLAIN_TRAILER,
  numbersOnly(/ #\d+\s*$/, (pulls) => around(" ", list(pulls, bare, " "))),
];
