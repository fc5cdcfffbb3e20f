import type { PatternRow } from "../../dialects/definition.js";
import { byStart, overlapping, type Span } from "../../markdown/nodes.js";
import type { PlainLink, PlainText } from "../../markdown/plain.js";
import { type LinkTarget, targetOf } from "./forge.js";

/** A pull request, issue, author or commit that a note cites. */
export interface NoteCitation extends Span {
  /**
   * Two sorts of link have a label that is part of the sentence: `worded` leads to a pull request or issue, and `person`
   * to the profile of someone who is thanked by name.
   */
  type: "ref" | "author" | "commit" | "worded" | "person";
  /** The number, login or hash, as the reader sees it. */
  id: string;
  label: string;
  url?: string;
  target?: LinkTarget | undefined;
}

/** In the masked text, each citation is one of these characters, padded to its original length. */
const SYMBOLS = { ref: "\u0001", author: "\u0002", commit: "\u0003" };
const PADDING = "\u0004";
export const CODE = "\u0005";

export const REF = `(?:${SYMBOLS.ref}${PADDING}*)`;
export const AUTHOR = `(?:${SYMBOLS.author}${PADDING}*)`;
export const COMMIT = `(?:${SYMBOLS.commit}${PADDING}*)`;

const LOGIN = String.raw`[a-z\d](?:[\w-]{0,38})(?:\[bot\])?`;
const NUMBER = String.raw`[1-9]\d{0,8}`;
const HASH = String.raw`(?!ed25519\b)(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}`;

/** Citations that are not links. The name of a row's group says what it cites. */
export const BARE_CITATIONS: PatternRow[] = [
  { pattern: new RegExp(String.raw`\[#(?<undefinedLink>${NUMBER})\]\[\]`), examples: ["[#12][]"] },
  {
    pattern: new RegExp(
      String.raw`(?<![\w&/#.-])(?:[\w.-]{1,40}/[\w.-]{1,60}#|(?:[PM]R|issue|GitHub|GH[ -]?)#|(?:PR|issue)# |#[#\\]|issue:?(?=\d)|pull/(?=\d\d)|#(?<!\b(?:standard|annex|(?<=in\s)commit|technical report|PKCS|UTS|UAX|RFC|PEP)\s#)(?!(?<=\b(?:argument|parameter|arg) #)\d\b|(?<=\b(?:method|step|case|example|attempt|phase) #)\d: )|GH-|PR-?(?=\d\d)|(?<=[ ([])!)(?<ref>${NUMBER})(?![\w-]|\.\d)`,
    ),
    examples: [
      "#12",
      "acme/kiln#12",
      "PR#12",
      "PR# 12",
      "MR#12",
      "GH-12",
      "gh-12",
      "GH#12",
      "GitHub#12",
      "GH-#12",
      "##12",
      "GH #12",
      "PR12",
      "issue12",
      "pull/12",
      "(!12)",
    ],
  },
  {
    pattern: new RegExp(String.raw`(?:(?<=[a-z.]\.)(?=#\d+$)|(?<=#\d{1,9}/))#(?<glued>${NUMBER})\b`),
    examples: ["Seal it.#12", "#11/#12"],
  },
  {
    pattern: new RegExp(
      String.raw`(?<=(?:\bPR|\bpull request|(?:\b(?:see|fix(?:e[sd])?|close[sd]?|resolve[sd]?|for|in|GitHub)\s|[([]|^)issue|, issue(?= \d{1,9}\)))\s)(?<spelled>${NUMBER})(?![\w%-]|[.,]\d)`,
    ),
    examples: ["PR 12", "see issue 12", "(Issue 12)"],
  },
  {
    pattern: new RegExp(
      String.raw`(?<=[[(](?:GH |PRs? ?#\d{2,9}, (?=\d\d)(?!(?<=#\d{2,3}, )\d{4}))(?:\d{1,9}, ){0,19})(?<listed>${NUMBER})(?=, \d|[\])])`,
    ),
    examples: ["[GH 12]", "(GH 11, 12)", "(PR #11, 12)"],
  },
  { pattern: new RegExp(String.raw`\[@(?<undefinedLogin>${LOGIN})\]\[\]`), examples: ["[@ada][]"] },
  { pattern: new RegExp(`(?<=by )@app/(?<app>${LOGIN})`), examples: ["by @app/dependabot"] },
  {
    pattern: new RegExp(String.raw`(?<![\w@/.]|_\w{1,40}\()@(?<author>${LOGIN})(?![\w/@-]|\.\w)`),
    examples: ["@ada", "@dependabot[bot]"],
  },
  {
    pattern: new RegExp(
      String.raw`(?<commit>(?<=^|[([]|, |- )${HASH}(?=[)\]:,]| -|$)|(?:^|(?<=^[\da-f]{7,40} ))${HASH}(?= (?! ?\S{1,200}\.\w{2,8}(?:\n|$)))|(?<=[(#@][\w-]{1,39}(?::| and)? )${HASH}(?= ?[),]| Thanks |,?$)|^\d{7,8}(?=: |(?<!000) [[a-z])|(?<=\[)\d{7}(?=\]$))`,
    ),
    examples: [
      "(9f3c2ab)",
      "9f3c2ab Seal it",
      "(@ada 9f3c2ab)",
      "(#1 and 9f3c2ab)",
      "1234567: Seal it",
      "Seal it [1234567]",
    ],
  },
];

const BARE = new RegExp(BARE_CITATIONS.map(({ pattern }) => pattern.source).join("|"), "gi");
const MAY_CITE =
  /[#@!]|(?:GH|gh|PR|pr)-|GH \d|(?:PR|pr|ssue:?|pull\/)\d|\b[\da-f]{7}|(?:PR|[Rr]equest|[Ii]ssue)\s\d/;
/** ripgrep's `BUG #12`, where the whole of it is the link. */
const TAGGED_LABEL = /^[A-Z]{3,12} #(\d{1,9})$/;
/** In `Seal it. [PR](…/pull/12)`, the label is no word of the sentence. */
const BARE_NOUN = /^(?:PR|pull request|issue|commit)$/i;
const BEFORE_BARE_NOUN = /(?:[.,-] |[([]| in )$/;
const NEEDS_NOUN =
  /\b(?:the|this|an?|their|his|her|my|our|see|for|via|from|by|with|per|of|to|original|related) $/i;
const PERSON = /^\p{Lu}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,3}$/u;
const BEFORE_PERSON =
  /\b(?:[Tt]hanks(?: to)?|[Tt]hank you|by),?\s(?:\p{Lu}[\p{L}.'’ -]{1,40}(?:,| and)\s){0,3}$/u;
/** `§` stands for the name. Other names may follow it. */
const SIGNS_NOTE = /\n§\n(?:\p{Lu}[\p{L}.'’ -]{1,40}\n){0,3}(?:#\d|[\da-f]{7}$)|\n#\d+\n§$/u;
const LOOK_BEHIND = 100;
const NUMBER_LABEL =
  /^[[(]?(?:#?(?:PR|MR|GH|issue|pull request|pull)(?:: |[ -])?|[\w.-]+(?:\/[\w.-]+)?(?=#))?[#!]?(\d{1,9})[\])]?$/i;
const LOGIN_LABEL = new RegExp(`^@?(${LOGIN})$`, "i");
const NUMBER_AND_LOGIN = new RegExp(`^(#${NUMBER}) / (${LOGIN})$`, "i");
/** In `[(#12)](…)`, the brackets are a credit's, as they are in `([#12](…))`. */
const BRACKETED_NUMBER = new RegExp(String.raw`^\(#${NUMBER}\)$`);
/** conventional-changelog takes the address of a comment for `owner/name#number`, and links it to nowhere. */
const CUT_ADDRESS = /^\/github\.com\/[\w.-]+\/[\w.-]+\/(?:issues|pull)\/\d+(?:\/files)?#[\w-]+$/;
const PROFILE = /^https?:\/\/[^/]+\/(?:apps\/)?([\w-]+)\/?$/;

/** In `#[12](…)`, `PR[#12](…)` and `@[ada](…)`, the sign stands outside the link. */
function signBefore({ start, end }: Span, text: string): string {
  const marked = `${text.slice(Math.max(0, start - 3), start)}[${text.slice(start, end)}]`;
  return /(?:#(?=\[\d+\]$)|@(?=\[[\w-]+\]$)|\bPR(?=\[#\d+\]$))/.exec(marked)?.[0] ?? "";
}

function linkCitation(link: PlainLink, text: string): NoteCitation | undefined {
  const { end } = link;
  const start = link.start - signBefore(link, text).length;
  const shown = text.slice(start, end).trim();
  if (shown === "") return undefined;
  const mended = CUT_ADDRESS.test(shown) ? `https:/${shown.replace("/pull/", "/issues/")}` : undefined;
  const [label, url] = [mended ?? shown, mended ?? link.url];
  const target = targetOf(url);
  const citation = (type: NoteCitation["type"], id: string): NoteCitation => ({
    start,
    end,
    type,
    id,
    label,
    url,
    target,
  });
  const closesNote =
    end === text.length && label === "PR" && !NEEDS_NOUN.test(text.slice(Math.max(0, start - 12), start));
  const standsApart =
    BEFORE_BARE_NOUN.test(text.slice(Math.max(0, start - 4), start)) || text[end] === ":" || closesNote;
  if (target && BARE_NOUN.test(label) && standsApart)
    return citation(target.type === "commit" ? "commit" : "ref", target.id);
  if (target?.type === "commit") {
    // Some link a pull request's number to the commit that merged it.
    if (/^#\d{1,6}$/.test(label) && !target.id.startsWith(label.slice(1)))
      return { ...citation("ref", label.slice(1)), target: undefined };
    return /^(?:[#(]?[\da-f]{5,40}\)?|https?:\S+)$/.test(label) ? citation("commit", target.id) : undefined;
  }
  const number = (NUMBER_LABEL.exec(label) ?? TAGGED_LABEL.exec(label))?.[1];
  const mistyped = /^#\w+$/.test(label) ? label.slice(1) : undefined;
  const id = number ?? mistyped;
  if (target) return citation(id || label.includes("://") ? "ref" : "worded", id ?? target.id);
  if (number && /^\[?(?:#|GH-|PR ?#)/.test(label)) return citation("ref", number);
  const login = LOGIN_LABEL.exec(label)?.[1];
  // GitHub links the version in `actions/checkout@v4` as if it were a login.
  if (login && label.startsWith("@"))
    return /\w/.test(text[start - 1] ?? "") && /^v?\d/.test(login) ? undefined : citation("author", login);
  const profile = /git|codeberg/.test(url) ? PROFILE.exec(url)?.[1] : undefined;
  if (!profile) return undefined;
  const isThanked =
    PERSON.test(label) && BEFORE_PERSON.test(text.slice(Math.max(0, start - LOOK_BEHIND), start));
  if (profile.toLowerCase() === login?.replace("[bot]", "").toLowerCase())
    return citation("author", isThanked ? profile : login);
  if (!url.includes("//github.com/")) return undefined;
  // `Seal it #1 [Ann Lee](…/ann)`
  if (end === text.length && /#\d+ $/.test(text.slice(-LOOK_BEHIND - label.length, start)))
    return citation("author", profile);
  // A name on a line of its own, above or below that of the number or the commit, signs the note.
  const around = `${text.slice(Math.max(0, start - 12), start)}§${text.slice(end, end + LOOK_BEHIND)}`;
  const isLastLine = text[start - 1] === "\n" && end === text.length && /^#\d/.test(text);
  if (PERSON.test(label) && (isLastLine || SIGNS_NOTE.test(around))) return citation("author", profile);
  if (label.toLowerCase().endsWith(` (@${profile.toLowerCase()})`)) return citation("author", profile);
  return isThanked ? citation("person", profile) : undefined;
}

/** `[#12 / ada](…/pull/12)` is a number and its author in one link. */
function linkCitations(link: PlainLink, text: string): (NoteCitation | undefined)[] {
  const [, number, login] = NUMBER_AND_LOGIN.exec(text.slice(link.start, link.end)) ?? [];
  if (BRACKETED_NUMBER.test(text.slice(link.start, link.end)))
    return [linkCitation({ ...link, start: link.start + 1, end: link.end - 1 }, text)];
  if (!number || !login) return [linkCitation(link, text)];
  return [
    linkCitation({ ...link, end: link.start + number.length }, text),
    { start: link.end - login.length, end: link.end, type: "author", id: login, label: login },
  ];
}

function bareCitation(match: RegExpExecArray): NoteCitation {
  const { undefinedLink, undefinedLogin, ref, glued, spelled, listed, app, author, commit } =
    match.groups ?? {};
  const login = app ? `${app}[bot]` : (author ?? undefinedLogin);
  const type = login ? "author" : commit ? "commit" : "ref";
  const id = login ?? commit ?? ref ?? glued ?? spelled ?? listed ?? undefinedLink ?? "";
  return { start: match.index, end: match.index + match[0].length, type, id, label: match[0] };
}

/** Citations that only their place at the start of a note shows: `[12](…) **ada**: ` and `[#12 Seal it](…/pull/12)`. */
function withOpeningCitations(linked: NoteCitation[], { text, pieces }: PlainText): NoteCitation[] {
  const [first, ...rest] = linked;
  if (first?.start !== 0 || !first.target) return linked;
  const number = [first.id, `#${first.id}`].find((written) => text.startsWith(written));
  if (!number) return linked;
  const { length } = number;
  if (first.type === "worded")
    return text.startsWith(number === first.id ? ": " : " ", length) || text.startsWith(": ", length)
      ? [{ ...first, type: "ref", end: length }, ...rest]
      : linked;
  // After `#12`, a bold word is a scope.
  if (number !== first.id) return linked;
  const bold = pieces[0]?.children[2];
  if (first.type !== "ref" || bold?.node.type !== "strong" || bold.start !== length + 1) return linked;
  const { start, end } = bold;
  const label = text.slice(start, end);
  const isLogin = text[end] === ":" && /^[a-z\d][\w-]*$/i.test(label) && overlapping(rest, bold).length === 0;
  return isLogin ? [first, { start, end, type: "author", id: label, label }, ...rest] : linked;
}

function overwrite<T extends Span>(text: string, spans: readonly T[], filling: (span: T) => string): string {
  let result = "";
  let from = 0;
  for (const span of spans) {
    result += text.slice(from, span.start) + filling(span);
    from = span.end;
  }
  return result + text.slice(from);
}

function symbolOf({ type, start, end }: NoteCitation, text: string): string {
  return type === "worded" || type === "person"
    ? text.slice(start, end)
    : SYMBOLS[type].padEnd(end - start, PADDING);
}

const OPENING_HASH = new RegExp(`^${HASH}:? (?!(?:is|are|was|now|no|and|has|can) )`);

/** A commit may be set in code where it opens a note. */
function isOpeningHash({ start, end }: Span, text: string): boolean {
  return start === 0 && /^[\da-f]+$/.test(text.slice(0, end)) && OPENING_HASH.test(text);
}

/**
 * Finds a text's citations. `masked` is the text with each citation and all code replaced by placeholders, so that a
 * pattern need not care whether a number is bare, escaped, linked or a whole URL.
 */
export function findCitations(plain: PlainText): { citations: NoteCitation[]; masked: string } {
  const { text, links, code } = plain;
  const linked = withOpeningCitations(
    links.flatMap((link) => linkCitations(link, text)).filter((citation) => citation !== undefined),
    plain,
  );
  const hidden = code.filter((span) => !isOpeningHash(span, text));
  const withoutCode = overwrite(text, hidden, ({ start, end }) => CODE.repeat(end - start));
  const partial = overwrite(withoutCode, linked, (citation) => symbolOf(citation, withoutCode));
  if (!MAY_CITE.test(partial)) return { citations: linked, masked: partial };
  const bare = [...partial.matchAll(BARE)]
    .map(bareCitation)
    .filter((citation) => overlapping(links, citation).length === 0);
  return {
    citations: [...linked, ...bare].sort(byStart),
    masked: overwrite(partial, bare, (citation) => symbolOf(citation, partial)),
  };
}
