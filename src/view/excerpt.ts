import { findMatches } from "../query/search/highlight.js";

/** How much of a long text is shown before its first match, as a share of the excerpt. */
const LEAD_SHARE = 0.25;
/** How far a cut may move to reach a space. */
const MAX_WORD_LENGTH = 40;

/** A text in about this many characters at most: of a longer one, the part around the first match. */
export function excerptOf(text: string, terms: readonly string[], length: number): string {
  if (text.length <= length) return text;
  const lead = Math.floor(length * LEAD_SHARE);
  const [matchStart, matchEnd] = findMatches(text, terms)[0] ?? [0, 0];
  const start = matchEnd <= length - lead ? 0 : cutBefore(text, Math.max(0, matchStart - lead));
  const end = start + length >= text.length ? text.length : cutBefore(text, start + length);
  return `${start > 0 ? "… " : ""}${text.slice(start, end).trim()}${end < text.length ? " …" : ""}`;
}

/** A place to cut at or before `index`: a space if one is near, and never the middle of a character. */
function cutBefore(text: string, index: number): number {
  const space = text.lastIndexOf(" ", index);
  if (space >= 0 && index - space < MAX_WORD_LENGTH) return space;
  return /[\udc00-\udfff]/.test(text.charAt(index)) ? index - 1 : index;
}
