import { convertMatches, escapeText, inlineCode, link } from "../../../markdown/inline.js";
import type { Line } from "../lines.js";

/** Converts a paragraph's text to Markdown. */
export type InlineConverter = (text: string) => string;

/** A project's way to cite something, such as `RT#123`, and the Markdown for it. */
export interface Citation {
  /** Has no capturing group. */
  pattern: string;
  convert(written: string): string | undefined;
}

/** The little Markdown that people also type in plain text. In GNU's `quotes', a backtick opens no code. */
const MARKDOWN_HABITS: Citation[] = [
  { pattern: "(?<!`)``[^`\\s'][^`']{0,200}``(?!`)", convert: (written) => inlineCode(written.slice(2, -2)) },
  {
    pattern: "(?<![\\w`])``?(?![^\\s`']{0,100}'(?!\\w))[^`]{1,200}(?<![\\s(])``?(?![\\w`])",
    convert: (written) => inlineCode(written.replaceAll("`", "")),
  },
  {
    pattern: String.raw`\[[^[\]]{1,200}\]\((?:https?://[^\s()]{1,500}|[\w./-]{1,200}\.md(?:#[\w-]+)?)\)`,
    convert: (written) => written,
  },
  {
    pattern: String.raw`(?<![\w*])\*\*(?:[A-Z][\w :-]{0,60}[\w:]|#\d{1,9}|\[\w{1,20}\])\*\*(?![\w*])`,
    convert: (written) => `**${escapeText(written.slice(2, -2))}**`,
  },
];

/** RDoc's code, links and labels, and the links of reStructuredText and Org mode, which mean nothing else in any text. */
const OTHER_HABITS: Citation[] = [
  {
    pattern: String.raw`\x60[^\x60<]{1,200}\s<https?://[^\s>]{1,500}>\x60__?`,
    convert(written) {
      const [label = "", address = ""] = written.slice(1, written.lastIndexOf(">")).split(/\s</);
      return link(escapeText(label), address);
    },
  },
  {
    pattern: "(?<![^\\s(])<b>[^<\\s][^<]{0,200}</b>",
    convert: (written) => `**${escapeText(written.slice("<b>".length, -"</b>".length).trim())}**`,
  },
  {
    pattern: "<tt>[^<]{1,200}</tt>",
    convert: (written) => inlineCode(written.slice("<tt>".length, -"</tt>".length)),
  },
  {
    pattern: String.raw`(?<![^\s(])\+[\w:@#][\w:#.?!=/-]{0,60}\+(?![\w+])`,
    convert: (written) => inlineCode(written.slice(1, -1)),
  },
  {
    pattern: String.raw`(?:\{[^{}]{1,200}\}|\b\w{1,40})\[https?://[^\s\]]{1,500}\]`,
    convert(written) {
      const start = written.lastIndexOf("[http");
      return link(escapeText(written.slice(0, start).replace(/^\{|\}$/g, "")), written.slice(start + 1, -1));
    },
  },
  {
    pattern: String.raw`\[\[[^[\]]{1,500}\]\[[^[\]]{1,200}\]\]`,
    convert(written) {
      const [address = "", label = ""] = written.slice(2, -2).split("][");
      return /^https?:/.test(address) ? link(escapeText(label), address) : escapeText(label);
    },
  },
  { pattern: "^[A-Z]{3,12}::(?= )", convert: (written) => escapeText(`[${written.slice(0, -2)}]`) },
];

/** Everything is text, apart from the citations. */
export function createInlineConverter(citations: readonly Citation[]): InlineConverter {
  const all = [...OTHER_HABITS, ...MARKDOWN_HABITS, ...citations];
  const pattern = new RegExp(all.map((each) => `(${each.pattern})`).join("|"), "g");
  return (text) =>
    convertMatches(text, pattern, (match) => all[match.slice(1).findIndex(Boolean)]?.convert(match[0]));
}

const FOOTNOTE = /^(\[\d{1,4}\]):? (?:= )?(https?:\/\/\S{1,300})$/;
const TICKET_IN_ADDRESS = /(?:\?i=|\/(?:issues|pull)\/)(\d{1,9})$/;

/** Takes out lines such as curl's `[12] = https://…`, and links each `[12]` in the text to that address. */
export function takeFootnotes(lines: readonly Line[]): { lines: Line[]; citation: Citation } {
  const addresses = new Map<string, string>();
  let isRepeated = false;
  for (const { text } of lines) {
    const [, mark, address] = FOOTNOTE.exec(text) ?? [];
    if (!mark || !address) continue;
    isRepeated ||= addresses.has(mark);
    addresses.set(mark, address);
  }
  // Where the numbers start anew, they cannot be paired up.
  if (isRepeated) addresses.clear();
  const convert = (mark: string): string | undefined => {
    const address = addresses.get(mark);
    const ticket = TICKET_IN_ADDRESS.exec(address ?? "")?.[1];
    return address && (ticket ? `(${link(`#${ticket}`, address)})` : link(escapeText(mark), address));
  };
  return {
    lines: lines.filter(({ text }) => isRepeated || !FOOTNOTE.test(text)),
    citation: { pattern: String.raw`(?<!\w)\[\d{1,4}\]`, convert },
  };
}
