import type { List, RootContent } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import type { ParseState } from "../state.js";
import type { SectionContext } from "./context.js";
import { LABEL_DEPTH } from "./outline.js";

export const MAX_LABEL_LENGTH = 60;
const MAX_NAME_WORDS = 3;
const BOLD_BULLET = /^[-*+] +\*\*[^*\n]{1,40}\*\*:?\s*$/;
const CAPITALS = /^[A-Z][A-Z /&-]+:$/;
/** Up to four plain words, the first with a capital. */
const COLON_LINE = /^(\p{Lu}[^\s*_`[]{0,30}(?: [^\s*_`[]{1,30}){0,3}):\s*$/u;

/** With one of these words, a line such as "For example:" continues the current section. */
const LEAD_IN = /\b(?:following|follows|these|examples?|instance|including|notes?|is|are|was|were)\b/i;

interface SectionLabel {
  title: string;
  depth: number;
}

/** Whether a title is a short name, not a sentence. */
export function isName(title: string): boolean {
  return title.split(" ").length <= MAX_NAME_WORDS && !/[.!]$/.test(title);
}

/** A list whose only bullet is `* **Resources**` is a label for the list after it. */
function boldBullet(list: List, state: ParseState): SectionLabel | undefined {
  if (!BOLD_BULLET.test(sourceOf(list, state.document))) return undefined;
  return { title: textOf(list, state.document), depth: LABEL_DEPTH + 1 };
}

/** The section that a block opens in place of a heading: `BUG FIXES:`, `**Fixed bugs:**`. */
export function labelOf(
  block: RootContent,
  next: RootContent | undefined,
  state: ParseState,
): SectionLabel | undefined {
  if (block.type === "list") return next?.type === "list" ? boldBullet(block, state) : undefined;
  if (block.type !== "paragraph") return undefined;
  const source = sourceOf(block, state.document);
  if (source.length > MAX_LABEL_LENGTH || source.includes("\n")) return undefined;
  const title = textOf(block, state.document).replace(/[:：]$/, "");
  if (state.vocabulary.isLabel(source)) return { title, depth: LABEL_DEPTH };
  if (next?.type !== "list") return undefined;
  const meaning = state.vocabulary.meaningOf(title);

  if (CAPITALS.test(source) || (isName(title) && meaning?.kind)) return { title, depth: LABEL_DEPTH };
  // A bold line with an unknown title is a subsection of the current label. One with a known title replaces that label.
  const isBold =
    block.children[0]?.type === "strong" && /(?:\*\*|__):?$/.test(source) && block.children.length <= 2;
  return isBold && isName(title) ? { title, depth: meaning ? LABEL_DEPTH : LABEL_DEPTH + 1 } : undefined;
}

/**
 * After `Bug fixes:` and its list, the next line of that form opens a new section, whatever it says. Otherwise its
 * notes would count as bug fixes. A section of breaking changes does not end this way: a needless warning is better
 * than a lost one.
 */
export function nextLabel(
  blocks: readonly RootContent[],
  index: number,
  context: SectionContext,
  state: ParseState,
): SectionLabel | undefined {
  if (!context.isLabelled || context.actionRequired || !state.dialect.colonHeadings) return undefined;
  const titleAt = (at: number): string | undefined => {
    const block = blocks[at];
    if (block?.type !== "paragraph" || blocks[at + 1]?.type !== "list") return undefined;
    return COLON_LINE.exec(sourceOf(block, state.document))?.[1];
  };
  const title = titleAt(index - 2) && titleAt(index);
  return title && !LEAD_IN.test(title) ? { title, depth: LABEL_DEPTH } : undefined;
}
