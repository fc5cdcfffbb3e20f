// Numbers in brackets that look like a note's credit, but are what its sentence speaks of.
import type { Span } from "../../markdown/nodes.js";
import { REF } from "./citations.js";
import { BEFORE_BRACKETED_OBJECT, BEFORE_LINK_OBJECT, LEADING_CLAUSE } from "./forms.js";
import { surroundings } from "./surroundings.js";

const EARLIER_LINKS = new RegExp(String.raw`(?:\[${REF}\](?:,? and |, )){1,20}$`);
const GOVERNS = /\b(?:since|behind|after|before|like|unlike|than|until|about|on|to|with) $/;
const NUMBER = new RegExp(REF);
/** How far into a note the word "revert" may stand. */
const OPENING = 48;

export function hasNumber({ start, end }: Span, masked: string): boolean {
  return NUMBER.test(masked.slice(start, end));
}

/** In `Revert "Seal it (#1)"`, the number is part of the quoted title. */
export function isQuoted({ end }: Span, masked: string): boolean {
  return /["”]/.test(masked[end] ?? "") && /\brevert/i.test(masked.slice(0, OPENING));
}

/** In "Revert the seal (#2). It leaked. #1", the first brackets name the change that is undone. */
export function isReverted(group: Span, next: Span | undefined, masked: string, from: number): boolean {
  // After its own leading number, "revert: fix: Seal it (#2)" repeats the title of that change.
  if (from > 0 && /^revert: [\w()]+: /i.test(masked.slice(from, from + OPENING)))
    return hasNumber(group, masked);
  if (!next || !/^(?:\([^()]{1,40}\) )?revert[^()]{0,160}$/i.test(masked.slice(0, group.start))) return false;
  return /\p{L}{3} /u.test(masked.slice(group.end, next.start)) && hasNumber(next, masked);
}

/** Whether the words before a group in brackets, or before the list of such groups that it is in, need it as their object. */
export function isGroupGoverned(group: Span, masked: string, endsClause: boolean): boolean {
  const { before } = surroundings(group, masked);
  if (LEADING_CLAUSE.pattern.test(before)) return false;
  if (masked[group.start] !== "[") return BEFORE_BRACKETED_OBJECT.test(before);
  const words = before.replace(EARLIER_LINKS, "");
  return BEFORE_LINK_OBJECT.test(words) || (!endsClause && GOVERNS.test(words));
}
