import type { RootContent } from "mdast";
import { type MarkdownDocument, sourceOf } from "../../markdown/nodes.js";
import type { TitleCandidate } from "./choose.js";
import { findDate } from "./dates/forms.js";

const OTHER_CHANGELOG =
  /\b(?:change ?logs?|history|archived?|older|earlier|previous|prior|(?:and|or) (?:before|below))\b/i;
/** A release has a whole version. "v0" and "1.x" stand for many. */
const WHOLE_VERSION = /\d\.\d+(?![\d.]*x)/;
/** `2.30.0 [Full changelog](…)` is a release whose notes are elsewhere. */
const VERSION_THEN_LINK = /^[#\s]*v?\d+(?:\.\d+)+[\s:(–—-]+\[/;
export const SERIES = /^\[?v?\d+(?:\.\d+)?\.x\]?$/;
const LINK = /\]\((?![^()]*\/(?:compare|releases\/tag)\/)/;

/**
 * Whether a heading only points to another changelog, as `## [v0 CHANGELOG](old.md)` does. One that gives a whole
 * version, as in "4.1.0 and earlier", is a release unless the heading itself is the link.
 */
export function isPointer(
  { node, text, index, depth }: TitleCandidate,
  blocks: readonly RootContent[],
  document: MarkdownDocument,
): boolean {
  if (!/\d/.test(text) || !(OTHER_CHANGELOG.test(text) || SERIES.test(text)) || findDate(text)) return false;
  const ends = (block: RootContent | undefined): boolean =>
    !block || block.type === "definition" || (block.type === "heading" && block.depth <= depth);
  const [first, second] = [blocks[index + 1], blocks[index + 2]];
  const isShort =
    first?.type === "paragraph" ||
    (SERIES.test(text) && first?.type === "list" && first.children.length === 1);
  const paragraph = isShort && ends(second) ? first : undefined;
  if (
    SERIES.test(text) &&
    !(paragraph && /\bchange ?log\b.*\[here\]|^see \[[^\]]*change-?log/is.test(sourceOf(paragraph, document)))
  )
    return false;
  if (!paragraph && !ends(first)) return false;
  const source = sourceOf(node, document);
  if (LINK.test(source)) return !VERSION_THEN_LINK.test(source);
  return paragraph !== undefined && !WHOLE_VERSION.test(text) && LINK.test(sourceOf(paragraph, document));
}

/** Whether a heading such as "Version 1" stands directly above one of its level, such as 1.33.0, and so is no release. */
export function opensSeries(
  { text, index, depth }: TitleCandidate,
  next: TitleCandidate | undefined,
): boolean {
  const major = /^version (\d+)$/i.exec(text)?.[1];
  return (
    next?.index === index + 1 &&
    next.depth === depth &&
    /^\[?v?(\d+)\.\d/.exec(next.text)?.[1] === (major ?? "")
  );
}
