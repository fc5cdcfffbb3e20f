import type { List, ListItem, RootContent } from "mdast";
import { sourceOf, spanOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import { EMPTY_FIELD } from "../entries/fillers.js";
import { says } from "../entries/sentences.js";
import type { ParseState } from "../state.js";
import type { SectionContext } from "./context.js";
import { LEADS_TO_DETAILS, MAY_LEAD_TO_DETAILS } from "./lead-ins.js";
import { STATEMENT } from "./meanings.js";
import { normalizeTitle } from "./names.js";
import { LABEL_DEPTH, type OpenSections } from "./outline.js";

export const MAX_LABEL_LENGTH = 60;
const MAX_NAME_WORDS = 3;
/** How many blocks may stand between a list and a paragraph that ends its label. */
const MAX_REMARKS = 3;
const OWN_TEXT = new Set(["paragraph", "heading", "table"]);
const BOLD_BULLET = /^[-*+] +\*\*[^*\n]{1,40}\*\*:?\s*$/;
const COLON_BULLET = /^[-*+] .*:[*_]{0,2}\s*$/;
const HEADING_BULLET = /^[-*+] #{2,6} .*\s*$/;
const TITLE_BULLET =
  /^[-*+] (?:[A-Z][a-z]+(?<!ed) ){1,2}(?:Changes|Features|Fixes|Additions|Enhancements)\s*$/;
const CAPITALS = /^[A-Z][A-Z /&-]+:$/;
/** Up to eight words, the first with a capital, and a colon. */
const COLON_LINE = /^(?:\p{Lu}[^\s*_[]{0,30}(?: [^\s*_[]{1,30}){0,7}|\w+\.\w+ changes):\s*$/u;
/** Up to four plain words that are no sentence. */
const BARE_LINE = /^\p{Lu}[^\s*_`[]{0,30}(?: [^\s*_`[]{1,30}){0,3}(?<![.!?:,])\s*$/u;
/** A line that is bold between an emoji and a colon or a remark in brackets, and is no sentence. */
export const BOLD_LINE =
  /^(?:(?:\p{Extended_Pictographic}\uFE0F?|:[a-z_]+:) ?)?_?(\*\*|__)[^*_\n]{1,80}(?<![.!])\1_?(?: \([^()\n]{1,40}\)| \p{Extended_Pictographic}\uFE0F?)?[:：]?\s*$/u;
const ITALIC_LINE = /^([*_])[^*_\n]{1,40}(?<![.!])\1:?\s*$/;
/** The ways to write a label. Labels that are written alike are of one rank. */
const FORMS = [BOLD_LINE, ITALIC_LINE, COLON_LINE, BARE_LINE];
/** A paragraph that says for itself what sort of note it is. */
const OWN_MARK = /^[*_]{0,2}(\p{Lu}[\p{L} -]{2,30})[*_]{0,2}:[*_]{0,2} \S/u;
/** A title that names a sort of change, and not a part of the project. */
const CATEGORY =
  /^(?:new|other|updated|minor|patch|non-?breaking)\b|\b(?:changes|features|fixes|updates|improvements|additions|compatibility|notes|highlights)(?: \([^()]*\))?$|^(?:noteworthy|notable) changes include$/i;

/** With one of these words, a line such as "For example:" continues the current section. */
const LEAD_IN =
  /^notes?\b(?! on )|\b(?:following|follows|these|examples?|instance|including|is|are|was|were|we|you|this(?! release| version)|it|to|if|when|also|before|after|now)\b|^this\b/i;

const FURTHER_CHANGES = /\b(?:following|these|other) changes\b/i;

const WHOLE_LOG = /^(?:complete|full|detailed) change ?log$/i;

export interface SectionLabel {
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

/**
 * The title in a bullet such as `* Bug fixes:` or `* ## Fixed`, whose notes were not indented and so follow it in the same
 * list. With no such mark it may be a vague note, so it must be in title case, and its list must open with such a title, in no section.
 */
export function labelAmongBullets(
  item: ListItem,
  { children }: List,
  { section }: SectionContext,
  state: ParseState,
): string | undefined {
  const source = state.dialect.colonHeadings ? sourceOf(item, state.document) : "";
  if (source.length > MAX_LABEL_LENGTH) return undefined;
  if (section.length === 0 && TITLE_BULLET.test(source)) {
    const [opens, isOverTitle] = [children[0], children[children.indexOf(item) + 1]].map(
      (other) => other !== undefined && TITLE_BULLET.test(sourceOf(other, state.document)),
    );
    return opens && !isOverTitle ? textOf(item, state.document) : undefined;
  }
  const isHeading = HEADING_BULLET.test(source);
  if (!isHeading && !COLON_BULLET.test(source)) return undefined;
  const title = textOf(item, state.document).replace(/:$/, "");
  if (isHeading && STATEMENT.pattern.test(title)) return undefined;
  const meaning = state.vocabulary.meaningOf(title);
  return isName(title) && (meaning?.kind || meaning?.actionRequired) ? title : undefined;
}

/** Where each bullet is a kind with its notes nested in it, one word that has none is an empty section. */
export function emptyLabels({ children }: List, state: ParseState): Set<ListItem> {
  const namesKind = ({ children: [head] }: ListItem): boolean =>
    head?.type === "paragraph" &&
    state.vocabulary.meaningOf(textOf(head, state.document))?.kind !== undefined;
  const isOutline = state.dialect.colonHeadings && children.every(namesKind);
  const empty = isOutline ? children.filter((item) => item.children.length === 1) : [];
  return new Set(
    empty.length < children.length ? empty.filter((item) => !textOf(item, state.document).includes(" ")) : [],
  );
}

/**
 * Whether a line such as "Bug fixes" has notes below it that are no list. With only thanks or a line like itself there, it
 * is a note. "Breaking change" speaks of the note above it.
 */
function isOverText(
  line: string,
  next: RootContent | undefined,
  { vocabulary, document }: ParseState,
): boolean {
  if (!next || !OWN_TEXT.has(next.type) || !/s[\W_]*(?:<\/\w+>)?$/i.test(line) || !vocabulary.namesKind(line))
    return false;
  const below = textOf(next, document);
  return next.type !== "paragraph" || !(/^\W*thank/i.test(below) || vocabulary.namesKind(below));
}

function followsFence(block: RootContent, { document }: ParseState): boolean {
  const { start } = spanOf(block);
  return /```\s*$/.test(document.text.slice(Math.max(0, start - MAX_LABEL_LENGTH), start));
}

/** The section that a block opens in place of a heading: `BUG FIXES:`, `**Fixed bugs:**`. */
export function labelOf(
  block: RootContent,
  next: RootContent | undefined,
  state: ParseState,
): SectionLabel | undefined {
  if (block.type === "list") return next?.type === "list" ? boldBullet(block, state) : undefined;
  if (
    block.type === "blockquote" &&
    block.children.length === 1 &&
    block.children[0] &&
    next?.type === "list"
  )
    return state.vocabulary.namesKind(sourceOf(block, state.document))
      ? labelOf(block.children[0], next, state)
      : undefined;
  if (block.type !== "paragraph") return undefined;
  const source = sourceOf(block, state.document);
  if (source.length > MAX_LABEL_LENGTH || source.includes("\n") || says([EMPTY_FIELD], source))
    return undefined;
  const title = textOf(block, state.document).replace(/[:：]$/, "");
  // Between two examples, "New:" is the counterpart of "Old:".
  if (next?.type === "code" && /^new$/i.test(title) && followsFence(block, state)) return undefined;
  if (state.vocabulary.isLabel(source)) return { title, depth: LABEL_DEPTH };
  const meaning = state.vocabulary.meaningOf(title);
  const isSetOff = BOLD_LINE.test(source) && isName(normalizeTitle(title));
  if (
    state.dialect.colonHeadings &&
    (isSetOff || isOverText(source, next, state)) &&
    (meaning?.kind || meaning?.actionRequired)
  )
    return { title, depth: LABEL_DEPTH };
  if (next?.type !== "list") return undefined;

  const isKnown = meaning?.kind || (meaning?.actionRequired && state.dialect.colonHeadings);
  const name = meaning?.actionRequired ? title.replace(/ \((?!no)[^()]*\)$/i, "") : title;
  if (CAPITALS.test(source) || (isName(name.replace(/[^\p{L}\d.]+/gu, " ").trim()) && isKnown))
    return { title, depth: LABEL_DEPTH };
  // A bold line with an unknown title is a subsection of the current label. One with a known title replaces that label.
  const isBold =
    block.children[0]?.type === "strong" && /(?:\*\*|__):?$/.test(source) && block.children.length <= 2;
  return isBold && isName(title) ? { title, depth: meaning ? LABEL_DEPTH : LABEL_DEPTH + 1 } : undefined;
}

/**
 * After `**Bug fixes**` or `Bug fixes:` and its notes, the next line of that form opens a new section, whatever it says.
 * Otherwise its notes would count as bug fixes. A plain line ends a section of breaking changes only if it names another
 * sort of change, or opens a release elsewhere: a needless warning is better than a lost one.
 */
export function nextLabel(
  blocks: readonly RootContent[],
  index: number,
  outline: OpenSections,
  state: ParseState,
): SectionLabel | undefined {
  const block = blocks[index];
  const { isLabelled, actionRequired } = outline.context();
  if (!isLabelled || !state.dialect.colonHeadings) return undefined;
  if (block?.type !== "paragraph" || blocks[index + 1]?.type !== "list") return undefined;
  // A label directly below another starts its subsections, and so do the labels after it.
  const open = outline.titles.at(-1);
  if (open?.depth !== LABEL_DEPTH || open.node === blocks[index - 1]) return undefined;
  const [source, openSource] = [sourceOf(block, state.document), sourceOf(open.node, state.document)];
  const title = textOf(block, state.document).replace(/[:：]$/, "");
  const form = FORMS.find((each) => each.test(source));
  if (!actionRequired && (form === BOLD_LINE ? FURTHER_CHANGES : WHOLE_LOG).test(title))
    return { title, depth: LABEL_DEPTH };
  if (!form || LEAD_IN.test(title) || says([LEADS_TO_DETAILS, ...MAY_LEAD_TO_DETAILS], `${title}:`))
    return undefined;
  const isAlike = form.test(openSource);
  const isNext =
    form === BOLD_LINE || form === ITALIC_LINE
      ? isAlike
      : (isAlike && (!actionRequired || state.openingLines().has(`${title}:`))) ||
        CATEGORY.test(title) ||
        state.vocabulary.meaningOf(title)?.kind;
  return isNext ? { title, depth: LABEL_DEPTH } : undefined;
}

/** Whether a paragraph such as "Breaking: the door is wider" ends the label above, since it follows that label's list. */
export function endsLabel(
  blocks: readonly RootContent[],
  index: number,
  outline: OpenSections,
  state: ParseState,
): boolean {
  const block = blocks[index];
  if (block?.type !== "paragraph" || !outline.context().isLabelled || !state.dialect.colonHeadings)
    return false;
  const mark = OWN_MARK.exec(sourceOf(block, state.document))?.[1];
  const meaning = mark === undefined ? undefined : state.vocabulary.meaningOf(mark);
  if (!meaning?.kind && !meaning?.actionRequired) return false;
  const label = outline.titles.at(-1)?.node;
  const nearest = blocks
    .slice(Math.max(0, index - MAX_REMARKS - 1), index)
    .findLast((each) => each === label || each.type === "list");
  return nearest !== undefined && nearest !== label;
}
