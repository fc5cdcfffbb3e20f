// A note's own Markdown, made safe to paste elsewhere: its code, web links and lists stay, and it can open no tag,
// load no picture and notify nobody. It is read here without a parser, since a page must not download one to copy a plan.
import { PLAIN_WEB_ADDRESS } from "../markdown.js";

const FENCE = /^\s*(?:`{3,}(?!.*`)|~{3,})/;
const LIST_ITEM = /^(\s*)([-*+]|\d{1,9}[.)])\s+(.*)/;
const DEFINITION = /^ {0,3}\[([^\]\n]{1,999})\]:[ \t]*<?([^\s>]+).*$/gm;
const INLINE = new RegExp(
  [
    String.raw`(?<escape>\\[!-/:-@[-\x60{-~])`,
    String.raw`(?<!\x60)(?<ticks>\x60{1,3})(?!\x60)(?<code>.{1,2000}?)(?<!\x60)\k<ticks>(?!\x60)`,
    String.raw`!?\[(?<label>[^[\]]{0,500})\](?:\(<?(?<url>(?:[^\s()<>]|\([^\s()]{0,200}\)){0,2000})>?(?: "[^"]{0,200}")?\)|\[(?<reference>[^[\]]{0,200})\])?`,
    String.raw`<?(?<address>(?:https?://|www\.)[\w.~:/?#@!$&'*+,;=%-]{0,2000}[\w/=])>?`,
    String.raw`(?<!\w)(?<login>@[a-zA-Z\d][a-zA-Z\d-]*)`,
    String.raw`[\\\x60<[\]|]|!(?=!\[)`,
  ].join("|"),
  "g",
);
/** What would start a heading, a list, a quote, a fence or a rule at the head of a line. */
const BLOCK_MARK = /^(\d*)([#+.)=>~]|-(?!-[a-z])|[*_](?=[ *_]*$| ))/;

export function withoutBlockMark(line: string): string {
  return line.replace(BLOCK_MARK, "$1\\$2");
}

export function codeSpan(code: string): string {
  const text = code.replace(/\s+/g, " ");
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const ticks = "`".repeat(longest + 1);
  return longest > 0 ? `${ticks} ${text} ${ticks}` : `${ticks}${text}${ticks}`;
}

/** One paragraph. `targets` are the addresses of its reference links, by label in lower case. */
export function inlineMarkdown(source: string, targets: ReadonlyMap<string, string> = new Map()): string {
  return source.replace(/\s+/g, " ").replace(INLINE, (token: string, ...rest: unknown[]) => {
    const {
      escape: escaped,
      code,
      label,
      url,
      reference,
      address,
      login,
    } = rest.at(-1) as Record<string, string | undefined>;
    if (escaped) return token;
    // Without its brackets an address would swallow what follows it, even the backtick that opens a code span.
    if (address) return address.startsWith("www.") ? `[${address}](http://${address})` : `<${address}>`;
    if (label !== undefined) {
      const target = url ?? targets.get((reference || label).toLowerCase());
      const words = inlineMarkdown(label);
      if (target === undefined)
        return `\\[${words}\\]${reference ? `\\[${inlineMarkdown(reference)}\\]` : ""}`;
      const encoded = target.replaceAll("(", "%28").replaceAll(")", "%29");
      return PLAIN_WEB_ADDRESS.test(encoded) ? `[${words}](${encoded})` : words;
    }
    return code !== undefined || login ? codeSpan(code ?? token) : `\\${token}`;
  });
}

interface Block {
  /** A list item's indent and marker. */
  lead: string;
  lines: string[];
  isCode: boolean;
}

/** Puts fences around code that is marked by its indent. After a list, an indent only continues an item. */
function withFences(markdown: string): string {
  if (/^ {0,3}(?:[-*+] |\d{1,9}[.)] |```|~~~)/m.test(markdown)) return markdown;
  return markdown.replace(
    /(?<=\n\n)(?: {4}.*(?:\n|$))+/g,
    (code) => `~~~\n${code.replace(/^ {4}/gm, "").trimEnd()}\n~~~\n`,
  );
}

function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  const start = (block: Block): Block => blocks[blocks.push(block) - 1] as Block;
  for (const line of withFences(markdown).split(/\r\n?|\n/)) {
    const [, indent = "", marker, rest = ""] = LIST_ITEM.exec(line) ?? [];
    const text = line.trim().replace(/^(?:> ?)+|^#{1,6} /, "");
    if (FENCE.test(line)) open = open?.isCode ? undefined : start({ lead: "", lines: [], isCode: true });
    else if (open?.isCode) open.lines.push(line);
    else if (text === "") open = undefined;
    else if (marker)
      open = start({ lead: `${indent.length > 2 ? "  " : ""}${marker} `, lines: [rest], isCode: false });
    else if (open) open.lines.push(text);
    else open = start({ lead: "", lines: [text], isCode: false });
  }
  return blocks;
}

/** A note as lines of Markdown. The first is a paragraph, and the caller indents the others below it. */
export function noteMarkdown(markdown: string): string[] {
  const targets = new Map(
    [...markdown.matchAll(DEFINITION)].map(([, label = "", url = ""]) => [label.toLowerCase(), url]),
  );
  const blocks = blocksOf(markdown.replace(/<!--.*?(?:-->|$)/gs, "").replace(DEFINITION, ""));
  return blocks.flatMap(({ lead, lines, isCode }, index) => {
    const words = lines.join(" ").trim();
    if (index === 0) return isCode ? codeSpan(words) : withoutBlockMark(inlineMarkdown(words, targets));
    if (isCode) return ["```", ...lines.map((line) => line.trimEnd()), "```"];
    return [...(lead ? [] : [""]), lead + withoutBlockMark(inlineMarkdown(words, targets))];
  });
}
