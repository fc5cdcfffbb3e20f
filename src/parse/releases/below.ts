// A release's date and status are often not in its heading, but in the first lines below it.
import type { List, RootContent } from "mdast";
import { contentOfQuote } from "../../markdown/alerts.js";
import { type MarkdownDocument, spanOf } from "../../markdown/nodes.js";
import { collapseWhitespace, textOf, toPlainText } from "../../markdown/plain.js";
import { DATE_AND_LINK } from "../entries/fillers.js";
import { dateAlone, findDate, type WrittenDate } from "./dates/forms.js";
import { dateInRemark } from "./dates/remark.js";
import type { ReleaseTitle } from "./heading.js";
import { isYankedByBullet, type Status, statusInLine } from "./status.js";

export interface Below extends Status {
  date: WrittenDate | undefined;
}

const BYLINE = /^released(?: on)?:? (?:by .{1,60} on )?(.{6,30})$/im;
const SIGN_OFF = /^\p{Lu}[\p{L}.-]+(?: \p{Lu}[\p{L}.-]+){0,2}, (\d{4}-\d\d-\d\d)$/u;
const MAX_OPENING = 200;
/** The date may come second, after a link to the commits or a motto. */
const MAX_PARAGRAPHS = 2;
/** A list may open with a few facts about the release, such as its tag and its date. */
const MAX_FACTS = 3;

function linesOf(block: RootContent, document: MarkdownDocument): string {
  const { text } = toPlainText([block], document);
  return text
    .slice(0, MAX_OPENING)
    .replace(/[^\S\n]+/g, " ")
    .trim();
}

/**
 * A first bullet that is only a date is no note, nor is one such as "Release date: 2024-05-04" soon after. Any notes
 * that are nested in it take its place.
 */
function takeDateBullet(blocks: RootContent[], document: MarkdownDocument): WrittenDate | undefined {
  const [list] = blocks;
  if (list?.type !== "list") return undefined;
  for (const [index, item] of list.children.slice(0, MAX_FACTS).entries()) {
    const [head, nested, third] = item.children;
    const notes = nested?.type === "list" && !third ? nested.children : [];
    const own = head && notes.length > 0 ? head : item;
    if (spanOf(own).end - spanOf(own).start > MAX_OPENING) break;
    const text = textOf(own, document);
    const date = index === 0 || /release|date|published/i.test(text) ? dateAlone(text) : undefined;
    if (!date) continue;
    blocks[0] = {
      ...list,
      children: [list.children.slice(0, index), notes, list.children.slice(index + 1)].flat(),
    };
    return date;
  }
  return undefined;
}

/**
 * A date that opens only the first bullet is the release's if just a link to its commits follows. Before a note it may be
 * part of that note, so it is returned as a doubt.
 */
function openingDate({ children }: List, document: MarkdownDocument): WrittenDate | undefined {
  const [opening, another] = children.slice(0, 2).map((item) => {
    const text = textOf(item, document).slice(0, MAX_OPENING);
    const date = findDate(text);
    return date && text.startsWith(`${date.text} `) ? { date, text } : undefined;
  });
  if (!opening || another) return undefined;
  const { date, text } = opening;
  return DATE_AND_LINK.pattern.test(text)
    ? date
    : { ...date, dayFirst: null, monthFirst: null, flaw: "unknown" };
}

/** The date in a release's last paragraph, if a line of it only says who released it and when. */
function dateInByline(blocks: readonly RootContent[], document: MarkdownDocument): WrittenDate | undefined {
  const last = blocks.findLast(({ type }) => type !== "definition" && type !== "thematicBreak");
  if (last?.type !== "paragraph" || last === blocks[0]) return undefined;
  return dateAlone(BYLINE.exec(linesOf(last, document))?.[1] ?? "");
}

/** systemd and its kin sign a release with a place and a day, after a dash that makes a list of its own. */
function takeSignOff(blocks: RootContent[], document: MarkdownDocument): WrittenDate | undefined {
  const last = blocks.at(-1);
  if (last?.type !== "list" || last.children.length > 1 || blocks.length === 1) return undefined;
  const date = dateAlone(SIGN_OFF.exec(linesOf(last, document))?.[1] ?? "");
  if (date) blocks.pop();
  return date;
}

/** Where a release's notes are divided by day, it came out no sooner than the last of them. */
function lastDay(
  first: WrittenDate,
  blocks: readonly RootContent[],
  document: MarkdownDocument,
): WrittenDate {
  const dayOf = (date: WrittenDate | undefined): string => (date && !date.isNumeric && date.dayFirst) || "";
  if (dayOf(first) === "") return first;
  return blocks
    .flatMap((block) => (block.type === "paragraph" && dateAlone(textOf(block, document))) || [])
    .reduce((last, date) => (dayOf(date) > dayOf(last) ? date : last), first);
}

/**
 * Reads the start of a release's blocks, and takes out a block that only gives the date or says "Unreleased". With a
 * date in the heading, any other date is left alone.
 */
export function takeBelow(blocks: RootContent[], title: ReleaseTitle, document: MarkdownDocument): Below {
  const hasDate = title.date !== undefined;
  const below: Below = { date: undefined, yanked: false, announced: false };
  if (blocks[0]?.type === "thematicBreak") blocks.shift();
  if (!hasDate) below.date = dateInByline(blocks, document) ?? takeSignOff(blocks, document);
  if (blocks[0]?.type === "list") {
    const list = blocks[0];
    const [first, second] = list.children;
    const yanked = first !== undefined && isYankedByBullet(textOf(first, document), !second);
    return {
      ...below,
      yanked,
      date: hasDate
        ? undefined
        : (takeDateBullet(blocks, document) ?? below.date ?? openingDate(list, document)),
    };
  }
  for (const [index, block] of blocks.slice(0, MAX_PARAGRAPHS).entries()) {
    const isText = ["paragraph", "blockquote", "html"].includes(block.type);
    if (!isText && !(index === 0 && block.type === "heading")) break;
    const parts = block.type === "blockquote" ? contentOfQuote(block, document).blocks : [block];
    const text = collapseWhitespace(toPlainText(parts, document).text).slice(0, MAX_OPENING);
    const { yanked, announced } = statusInLine(text, title.version);
    const alone = hasDate || (below.date && !below.date.flaw) ? undefined : dateAlone(text);
    below.yanked ||= yanked;
    below.announced ||= announced && isText;
    if (alone) below.date = text.endsWith(":") ? lastDay(alone, blocks, document) : alone;
    else if (!hasDate) below.date ??= dateInRemark(linesOf(block, document), title.version);
    if (alone || (announced && isText)) blocks.splice(blocks.indexOf(block), 1);
    if (!isText && !alone) break;
  }
  return below;
}
