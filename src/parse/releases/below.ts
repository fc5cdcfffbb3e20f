// A release's date and status are often not in its heading, but in the first lines below it.
import type { RootContent } from "mdast";
import { type MarkdownDocument, spanOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import { dateAlone, findDate, type WrittenDate } from "./dates/forms.js";
import { type Status, statusInLine } from "./status.js";

export interface Below extends Status {
  date: WrittenDate | undefined;
}

const MAX_OPENING = 200;
/** The date may come second, after a link to the commits or a motto. */
const MAX_PARAGRAPHS = 2;
const RELEASED = /\b(?:released|published|release date)\b/i;
/** "This version was", "Kiln 1.2 was". */
const SUBJECT = /^(?:this (?:version|release)|(?:\S+ ){0,2}v?\d\S*) (?:was|has been) (?=released|published)/i;
/** A sentence must not run on after its first words, as "May 4, 2024 is the last day of …" does. */
const RUNS_ON = /^ +\p{Ll}/u;

/** The date with which a paragraph opens: "Released on 2024-05-04. The milestone …", "2024-05-04 (a hotfix)". */
function openingDate(text: string): WrittenDate | undefined {
  const opening = text.slice(0, MAX_OPENING).replace(SUBJECT, "");
  const date = findDate(opening);
  if (!date) return undefined;
  const end = opening.indexOf(date.text) + date.text.length;
  const head = opening.slice(0, end);
  return RELEASED.test(head) || !RUNS_ON.test(opening.slice(end)) ? dateAlone(head) : undefined;
}

/** A first bullet such as "Release date: 2024-05-04" is no note. */
function takeDateBullet(blocks: RootContent[], document: MarkdownDocument): WrittenDate | undefined {
  const [list] = blocks;
  const [item, ...others] = list?.type === "list" ? list.children : [];
  if (list?.type !== "list" || !item || spanOf(item).end - spanOf(item).start > MAX_OPENING) return undefined;
  const text = textOf(item, document);
  const date = /release|date|published/i.test(text) ? dateAlone(text) : undefined;
  if (date) blocks[0] = { ...list, children: others };
  return date;
}

/**
 * Reads the start of a release's blocks, and takes out a block that only gives the date or says "Unreleased". With a
 * date in the heading, any other date is left alone.
 */
export function takeBelow(blocks: RootContent[], hasDate: boolean, document: MarkdownDocument): Below {
  const below: Below = { date: undefined, yanked: false, announced: false };
  if (blocks[0]?.type === "list")
    return { ...below, date: hasDate ? undefined : takeDateBullet(blocks, document) };
  for (const [index, block] of blocks.slice(0, MAX_PARAGRAPHS).entries()) {
    const isText = ["paragraph", "blockquote", "html"].includes(block.type);
    if (!isText && !(index === 0 && block.type === "heading")) break;
    const text = textOf(block, document).slice(0, MAX_OPENING);
    const { yanked, announced } = statusInLine(text);
    const alone = hasDate || below.date ? undefined : dateAlone(text);
    below.yanked ||= yanked;
    below.announced ||= announced && isText;
    if (!hasDate) below.date ??= alone ?? (isText ? openingDate(text) : undefined);
    if (alone || (announced && isText)) blocks.splice(blocks.indexOf(block), 1);
    if (!isText && !alone) break;
  }
  return below;
}
