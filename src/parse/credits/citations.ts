import { byStart, overlapping, type Span } from "../../markdown/nodes.js";
import type { PlainLink, PlainText } from "../../markdown/plain.js";
import { type LinkTarget, targetOf } from "./forge.js";

/** A pull request, issue, author or commit that a note cites. */
export interface NoteCitation extends Span {
  /** `worded` is a link to a pull request or issue whose label is part of the sentence. */
  type: "ref" | "author" | "commit" | "worded";
  /** The number, login or hash, as the reader sees it. */
  id: string;
  label: string;
  url?: string;
  target?: LinkTarget | undefined;
}

/** In the masked text, each citation is one of these characters, padded to its original length. */
const SYMBOLS = { ref: "\u0001", author: "\u0002", commit: "\u0003" };
const PADDING = "\u0004";
const CODE = "\u0005";

export const REF = `(?:${SYMBOLS.ref}${PADDING}*)`;
export const AUTHOR = `(?:${SYMBOLS.author}${PADDING}*)`;
export const COMMIT = `(?:${SYMBOLS.commit}${PADDING}*)`;

const LOGIN = String.raw`[a-z\d](?:[\w-]{0,38})(?:\[bot\])?`;
const BARE = new RegExp(
  [
    String.raw`(?<![\w&/#.-])(?:[\w.-]{1,40}/[\w.-]{1,60}#|(?:PR|issue)#|#|GH-|(?<=[ ([])!)(?<ref>[1-9]\d{0,8})(?![\w-]|\.\d)`,
    String.raw`(?<=[a-z.]\.)#(?<glued>[1-9]\d{0,8})$`,
    String.raw`(?<![\w@/.])@(?<author>${LOGIN})(?![\w/@-]|\.\w)`,
    String.raw`(?<=^|[([]|, |- )(?=[a-f]*\d)(?<commit>(?=\d*[a-f])[\da-f]{7,40}|^\d{7}(?=: ))(?=[)\]:,]| -|$)`,
  ].join("|"),
  "gi",
);
const MAY_CITE = /[#@!]|GH-|\b[\da-f]{7}/;
const NUMBER_LABEL =
  /^\[?(?:(?:PR|MR|GH|issue|pull request|pull)[ -]?|[\w.-]+(?:\/[\w.-]+)?(?=#))?[#!]?(\d{1,9})\]?$/i;
const LOGIN_LABEL = new RegExp(`^@?(${LOGIN})$`, "i");
const PROFILE = /^https?:\/\/[^/]+\/(?:apps\/)?([\w-]+)\/?$/;

function linkCitation(link: PlainLink, text: string): NoteCitation | undefined {
  const { end, url } = link;
  // In `#[12](…)`, the sign stands outside the link.
  const start =
    link.start - Number(text[link.start - 1] === "#" && /^\d+$/.test(text.slice(link.start, end)));
  const label = text.slice(start, end).trim();
  if (label === "") return undefined;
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
  if (target?.type === "commit") {
    return /^(?:#?[\da-f]{5,40}|https?:\S+)$/.test(label) ? citation("commit", target.id) : undefined;
  }
  const number = NUMBER_LABEL.exec(label)?.[1];
  const mistyped = /^#\w+$/.test(label) ? label.slice(1) : undefined;
  const id = number ?? mistyped;
  if (target) return citation(id || label.includes("://") ? "ref" : "worded", id ?? target.id);
  if (number && /^(?:#|GH-)/.test(label)) return citation("ref", number);
  const login = LOGIN_LABEL.exec(label)?.[1];
  if (!login) return undefined;
  const isProfile = PROFILE.exec(url)?.[1]?.toLowerCase() === login.replace("[bot]", "").toLowerCase();
  return label.startsWith("@") || (isProfile && /git|codeberg/.test(url))
    ? citation("author", login)
    : undefined;
}

function bareCitation(match: RegExpExecArray): NoteCitation {
  const { ref, glued, author, commit } = match.groups ?? {};
  const type = author ? "author" : commit ? "commit" : "ref";
  const id = author ?? commit ?? ref ?? glued ?? "";
  return { start: match.index, end: match.index + match[0].length, type, id, label: match[0] };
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
  return type === "worded" ? text.slice(start, end) : SYMBOLS[type].padEnd(end - start, PADDING);
}

/**
 * Finds a text's citations. `masked` is the text with each citation and all code replaced by placeholders, so that a
 * pattern need not care whether a number is bare, escaped, linked or a whole URL.
 */
export function findCitations({ text, links, code }: PlainText): {
  citations: NoteCitation[];
  masked: string;
} {
  const linked = links.map((link) => linkCitation(link, text)).filter((citation) => citation !== undefined);
  const withoutCode = overwrite(text, code, ({ start, end }) => CODE.repeat(end - start));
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
