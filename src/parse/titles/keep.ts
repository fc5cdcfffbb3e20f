// A title is kept only with what stands under it. Words in one that tell of a change must become a paragraph, or be lost.
import type { Heading, Paragraph, RootContent } from "mdast";
import { textOf } from "../../markdown/plain.js";
import { FLAG_WORDS } from "../../meaning/index.js";
import { addProseApart } from "../blocks/prose.js";
import { CHANGE_WORD, MAY_STATE_CHANGE, says } from "../entries/sentences.js";
import type { SectionContext } from "../sections/context.js";
import { isName } from "../sections/labels.js";
import { type ParseState, releaseOf } from "../state.js";
import { ENDS_SUPPORT, warningInHeading } from "./warning.js";
import { OPENS_WITH_CHANGE, wordsInHeading } from "./words.js";

const WARNS = new RegExp(String.raw`^\W{0,4}(?:${FLAG_WORDS})\b`, "i");
const TAKES_AWAY = /\w (?:removed|dropped|deprecated|renamed|no longer)\b/i;
/** More words than a release's name has. */
const IS_PHRASE = /^(?!The )\S+(?: \p{Ll}\S*){4}/u;
/** The title of a template's section, such as "Changes that may break your code". */
const TEMPLATE_TITLE = /^(?:\w+ ){0,2}(?:changes|features|fixes|things|notes|steps)\b/i;

/**
 * Keeps what a release's heading says beyond its version and date. Above other text it mostly sums that up, and is prose.
 * Otherwise it is returned, to be read as the release's text.
 */
export function keepHeadingWords(
  heading: RootContent,
  hasText: boolean,
  context: SectionContext,
  state: ParseState,
): Paragraph[] {
  const { document, dialect } = state;
  const release = releaseOf(context, state);
  const warning = warningInHeading(heading, document);
  if (warning && !release?.yanked) addProseApart(warning, context, state);
  if (!release || !dialect.paragraphNotes || warning) return [];
  const words = wordsInHeading(heading, release.version, document);
  const text = words ? textOf(words, document) : "";
  if (words && !hasText && (says([CHANGE_WORD, ...MAY_STATE_CHANGE], text) || IS_PHRASE.test(text)))
    return [words];
  const isWeighty = hasText && (OPENS_WITH_CHANGE.test(text) || TAKES_AWAY.test(text));
  const kept = isWeighty ? words : warningInHeading(heading, document, ENDS_SUPPORT);
  if (kept) addProseApart(kept, context, state);
  return [];
}

/** Keeps a section's title as prose if it is a sentence with nothing under it. */
export function keepEmptyTitle(
  heading: Heading,
  next: RootContent | undefined,
  context: SectionContext,
  state: ParseState,
): void {
  const { children, depth } = heading;
  const isEmpty = !next || (next.type === "heading" && next.depth <= depth);
  const [start, end] = [children[0]?.position?.start, children.at(-1)?.position?.end];
  if (!isEmpty || !start || !end || context.release === null || !state.dialect.paragraphNotes) return;
  const title = textOf(heading, state.document);
  const isSentence = isName(title)
    ? OPENS_WITH_CHANGE.test(title) && /\d/.test(title)
    : !TEMPLATE_TITLE.test(title);
  if (isSentence && !state.vocabulary.meaningOf(title))
    addProseApart({ type: "paragraph", children, position: { start, end } }, context, state);
}

/** Keeps a label such as "Warning: breaking changes" as prose, where a heading ends it before any note. */
export function keepEmptyLabel(
  label: RootContent,
  next: RootContent | undefined,
  context: SectionContext,
  state: ParseState,
): void {
  const isEmpty = (next?.type ?? "heading") === "heading" && context.release !== null;
  if (isEmpty && state.dialect.paragraphNotes && WARNS.test(textOf(label, state.document)))
    addProseApart(label, context, state);
}
