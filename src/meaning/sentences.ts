/** One sentence of a note or of prose. It keeps its code spans, and has no other markup. */
export interface Sentence {
  text: string;
  /** The same in lower case, in which single words are found faster. */
  lower: string;
  /** How many lines of the Markdown stand before it. */
  line: number;
  /** For the first sentence of a list item, the sentence that introduces the list, or else the heading. */
  leadIn: string | undefined;
}

interface Block {
  text: string;
  line: number;
  /** The indent of a list item's marker. */
  indent: number | undefined;
  isHeading: boolean;
}

/** A longer run of text is read in pieces, which bounds the work for each name in it. */
const MAX_SENTENCE = 2000;
const QUOTE_MARKS = /^(?: {0,3}>)+ ?/;
const FENCE = /^\s*(?:```+|~~~+)[^`]*$/;
const MARKER = /^(\s*)(?:(?:[-*+]|\d{1,3}[.)])\s+)+/;
const HEADING = /^ {0,3}#{1,6}\s+/;
const LINK_DEFINITION = /^\s*\[[^\]]{1,200}\]:\s/;
const HTML_COMMENT = /<!--.*?(?:-->|$)/gs;
const LINK = /\[((?:[^[\]]|\[[^[\]]{0,60}\]){0,300})\](?:\([^()\s]{0,500}\)|\[[^[\]]{0,100}\])/g;
/** Two backticks around a name count as one. */
const EMPHASIS_OR_ESCAPE = /\*\*|(?<!`)`(?=`(?!`))|\\(?=[_*[\]<>-])/g;
const ARROW = /^\S{1,200} (?:->|→) /;
/** A full stop, or a line break before a word that usually opens a sentence. */
const SENTENCE_END =
  /[.!?;](?<!\b(?:e\.g|i\.e|vs).)\s+|\n(?<!:\n)(?=(?:The|This|These|It|If|Use|Please|Add(?:ed)?|Removed?|Deprecate|Fix(?:e[sd])?) )/;

/** What a hidden comment says does not count. Its lines stay. */
export function blankComments(markdown: string): string {
  return markdown.includes("<!--")
    ? markdown.replace(HTML_COMMENT, (comment) => comment.replace(/[^\n]/g, ""))
    : markdown;
}

function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let isFenced = false;
  markdown.split("\n").forEach((raw, line) => {
    const content = raw.replace(QUOTE_MARKS, "");
    const isFence = FENCE.test(content);
    if (isFence) isFenced = !isFenced;
    if (isFence || isFenced || content.trim() === "" || LINK_DEFINITION.test(content)) {
      open = undefined;
      return;
    }
    const [marker, indent] = MARKER.exec(content) ?? HEADING.exec(content) ?? [];
    if (open && marker === undefined) {
      open.text += `\n${content.trim()}`;
      return;
    }
    const isHeading = marker !== undefined && indent === undefined;
    const block = { text: content.slice(marker?.length).trim(), line, indent: indent?.length, isHeading };
    blocks.push(block);
    open = isHeading ? undefined : block;
  });
  return blocks;
}

function lengthOfSentence(text: string): number {
  const end = SENTENCE_END.exec(text);
  if (end) return end.index + end[0].length;
  return text.length < MAX_SENTENCE ? text.length : text.lastIndexOf(" ") + 1 || text.length;
}

function split(block: string, firstLine: number, leadIn: string | undefined): Sentence[] {
  const text = (block.includes("]") ? block.replace(LINK, "$1") : block).replace(EMPHASIS_OR_ESCAPE, "");
  const sentences: Sentence[] = [];
  let start = 0;
  let line = firstLine;
  while (start < text.length) {
    const end = start + lengthOfSentence(text.slice(start, start + MAX_SENTENCE));
    let own = text.slice(start, end);
    const breaks = own.includes("\n") ? own.split("\n").length - 1 : 0;
    own = (breaks > 0 ? own.replaceAll("\n", " ") : own).trim();
    sentences.push({ text: own, lower: own.toLowerCase(), line, leadIn: start === 0 ? leadIn : undefined });
    line += breaks;
    start = end;
  }
  return sentences;
}

/**
 * Splits Markdown into sentences, leaving out code blocks and comments. It needs no Markdown parser, which a browser would
 * have to load. `heading` is the one that the text stands under.
 */
export function sentencesOf(source: string, heading?: string): Sentence[] {
  const markdown = blankComments(source);
  if (!markdown.includes("\n")) return split(markdown.replace(MARKER, ""), 0, heading);
  const sentences: Sentence[] = [];
  let title = heading;
  /** The blocks that an item may stand under, outermost first, each with its last sentence if that leads in. */
  let leadIns: { text: string | undefined; indent: number }[] = [];
  for (const { text, line, indent = -1, isHeading } of blocksOf(markdown)) {
    leadIns = leadIns.filter((leadIn) => leadIn.indent < indent);
    // Under "These are removed:", a list of old and new names may have a lead-in of its own about the new ones.
    const skipsOne = ARROW.test(text) && /replac/.test(leadIns.at(-1)?.text ?? "") && leadIns.at(-2)?.text;
    const own = split(text, line, leadIns.at(skipsOne ? -2 : -1)?.text ?? title);
    for (const sentence of own) sentences.push(sentence);
    const last = own.at(-1)?.text ?? "";
    if (isHeading) title = last;
    else leadIns.push({ text: last.endsWith(":") || last.includes("following") ? last : undefined, indent });
  }
  return sentences;
}

/** The form that rules are matched against: lower case, without quotes, with single spaces. */
export function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/["`*“”]|(?<!\w)'|'(?!s\b|t\b|ll\b|ve\b)/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ");
}
