// Signs that set an old name beside what takes its place: in a table's row, or in two code spans.
import type { Entry } from "../../model/index.js";
import { tidy } from "../sentences.js";
import { type Phrase, sidesOf } from "../things/lists.js";

type Note = Pick<Entry, "actionRequired" | "text">;

const OLD_AND_NEW =
  /^\s*\| *\**(?:before|old|previous|v?\d)[^|\n]{0,30}\| *\**(?:after|new|now|v?\d)[^|\n]{0,30}\|/im;

/** In a row, a later cell may say "Removed", or give another name under a head such as "Before | After". */
export function isGoneInRow(name: string, { after }: Phrase, note: Note): boolean {
  const [, next = ""] = after.split("|");
  if (/^ ?removed(?: ?$|[.,;:]| (?:in\b|[-–—(]))/.test(next)) return true;
  if (/\b(?:unchanged|same|no change)\b/.test(next)) return false;
  const lastPart = tidy(name.replace(/\(.*/, "")).match(/\w+/g)?.at(-1) ?? "";
  return note.actionRequired && OLD_AND_NEW.test(note.text) && !next.split(/\W+/).includes(lastPart);
}

/** A list-table of reStructuredText has a bullet for each cell. */
export function isOverRemoved(name: string, { text }: Note): boolean {
  return text.includes(`- - \`${name}\`\n  - Removed`);
}

/** Two names of one shape are the old and the new. After "is now", any other is a type or a value. */
const SHAPES = [/^--[a-z]/, /^[$.]?[a-z]+[A-Z]\w*(?:\(\))?$/, /^[A-Za-z]\w*(?:\.|::|#)[A-Za-z]\w*(?:\(\))?$/];
const BECOMES = /^` (?:is now|becomes|became|has become) `([^`]+)`(?:$|[,.;]| \()/;
const VALUE = /^(?:true|false|null|nil|none)$|^[\d"']/i;
/** "Replace any `a()` calls with `b()`", "`a()` should be replaced with `b()`". */
const ORDER = {
  before:
    /(?:^|[,\]] |please )(?:[Rr]eplace|[Cc]hange) (?:(?:any|all|every|remaining|your|the|calls to|uses of) ){0,3}`$/,
  after: /^`(?: \w+)? (?:with|to) `/,
  passive: /^`(?: \w+)? (?:should|must|needs? to) be (?:replaced|renamed|changed to `)/,
};

/** Whether a sentence gives a new name for one in a code span. It needs the letter case and the spans, which tidied text lacks. */
export function givesNewName(sentence: string, name: string, { actionRequired }: Note): boolean {
  const index = sentence.indexOf(`\`${name}\``) + 1;
  if (index === 0) return false;
  const { before, after } = sidesOf(sentence, { index, end: index + name.length });
  const other = BECOMES.exec(after)?.[1];
  if (other)
    return !/\b(?:of|for) `$/.test(before) && SHAPES.some((shape) => shape.test(name) && shape.test(other));
  const target = /`([^`]+)`/.exec(after.slice(1))?.[1] ?? "";
  if (!actionRequired || VALUE.test(target) || target.split("(")[0] === name.split("(")[0]) return false;
  return (ORDER.before.test(before) && ORDER.after.test(after)) || ORDER.passive.test(after);
}
