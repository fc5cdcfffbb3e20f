// What stands unindented below a list, and still belongs to its last bullet.
import type { ListItem, RootContent } from "mdast";
import { NOTE_POSTSCRIPT } from "../../dialects/kubernetes/trailers.js";
import { sourceOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import { KNOWN_ISSUE } from "../../model/kinds.js";
import { COMMIT, REF } from "../credits/citations.js";
import { CHANGES } from "../credits/words.js";
import type { SectionContext } from "../sections/context.js";
import { labelOf } from "../sections/labels.js";
import type { ParseState } from "../state.js";
import { hasFullTrailer, noteBlocksOfItem } from "./bullets.js";
import { continuationOf, MAX_CONTINUATION, RELEASE_REPORT } from "./continuation.js";
import { hasOwnMark, noteBlocksOf } from "./entry.js";
import { saysNone } from "./fillers.js";
import { holdsOwnNote } from "./heading.js";
import { citesOwnChange } from "./paragraph.js";
import { STATES_CHANGE, says, saysNoChange } from "./sentences.js";

const CREDIT_LINE = new RegExp(
  String.raw`^(?:\((?:${COMMIT}|${REF})\)|See (?:pull request|PR) ${REF}|(?:Fixes|Closes|Resolves) ${CHANGES})\.?$`,
);
const SEE = new RegExp(String.raw`^See (?:more )?${REF}\.?$`);
/** A sentence that does not lead to the list below it. */
const ENDS_EXPLANATION = /^(?!.*\b(?:following|below|here (?:is|are))\b)\S+ \S+ .*\.$/i;
/**
 * Words that pick up the sentence before them. The paragraph must not speak of the whole release or of a removal, nor cite a
 * number, which would become the note's.
 */
const REFERS_BACK =
  /^(?![^.]*\b(?:release|version|project|install|upgrade)\b|.*(?:\b(?:remov|deprecat|drop|no longer)|#\d))(?:this|that|it|you|for example|e\.g|previously|before|now|use|usage|example|instead|if|to|so|however|by default|when)\b/is;
/** A sentence in bold that opens with a tag is the title of another note. */
const HEADLINE = /^\*\*(?!Note|Warning|Important)\w+: [^*]+\*\*$/;
const LEADS_TO_EXAMPLE = /^For .*:$|^(?!Drop|Remov|Deprecat|Renam).*\b(?:e\.g\.|example):$/;
/** Checksums, or the command that installs the release. */
const OF_DOWNLOAD = /\b[\da-f]{32}|^(?:\$ )?\w+ (?:install|get|add|require) /;
/** A paragraph that opens with a tag, a date or a version, or that speaks of the release, its other notes or an advisory. */
const STANDS_APART = /^(?:[[\d]|v\d|\. )|\b(?:(?:this|the v?\d\S*) release|remaining|CVE|GHSA)\b/i;

/** The blocks between a list and the next list or section. */
function blocksAfter(blocks: readonly RootContent[], list: number, state: ParseState): RootContent[] {
  const ends = (block: RootContent | undefined, next: RootContent | undefined): boolean =>
    !block || block.type === "list" || block.type === "heading" || labelOf(block, next, state) !== undefined;
  let end = list + 1;
  while (!ends(blocks[end], blocks[end + 1])) end++;
  return blocks.slice(list + 1, end);
}

/** Whether a paragraph holds only the credits of the note above it: `(9f3c2ab)`, `See pull request #12.` */
function isCreditLine(block: RootContent, state: ParseState): boolean {
  if (!state.dialect.paragraphNotes) return false;
  const { masked, citations } = noteBlocksOf(block, [block], state).cited;
  return CREDIT_LINE.test(masked) || (SEE.test(masked) && citations[0]?.target?.type === "pull");
}

function continues(block: RootContent, item: ListItem, state: ParseState): boolean {
  const { document, dialect } = state;
  const touches = block.position?.start.line === (item.position?.end.line ?? 0) + 1;
  if (block.type === "code")
    return touches || dialect.fullTrailers || sourceOf(item, document).trimEnd().endsWith(":");
  if (block.type !== "paragraph") return false;
  // One space is too little for Markdown, but shows what was meant, if the bullet has none.
  const source = sourceOf(block, document);
  const isIndented =
    /^\p{Lu}\S* \S+ \S+ .*[^:]$/su.test(source) &&
    dialect.paragraphNotes &&
    block.position?.start.column === 2 &&
    item.position?.start.column === 1;
  return touches || isIndented || NOTE_POSTSCRIPT.pattern.test(source) || isCreditLine(block, state);
}

/** Whether the blocks that interrupt a list go on about the bullet above, and do not introduce those below. */
function explainAbove(blocks: readonly RootContent[], state: ParseState): boolean {
  if (!state.dialect.paragraphNotes || blocks.length > MAX_CONTINUATION) return false;
  return blocks.every((block, index) => {
    if (block.type !== "paragraph") return block.type === "code" || (block.type === "table" && index > 0);
    if (isCreditLine(block, state)) return true;
    const [words, next] = [textOf(block, state.document), blocks[index + 1]];
    const fits = next ? next.type === "code" || /[.:!]$/.test(words) : ENDS_EXPLANATION.test(words);
    const showsExample = next?.type === "code" && LEADS_TO_EXAMPLE.test(words);
    if (!fits || STANDS_APART.test(words) || HEADLINE.test(sourceOf(block, state.document))) return false;
    if (!showsExample && (says(STATES_CHANGE, words) || saysNoChange(words))) return false;
    return !citesOwnChange(noteBlocksOf(block, [block], state));
  });
}

/** Whether the blocks that end a section go on about its last bullet: an example, or words that refer back to it. */
function explainsLast(
  blocks: readonly RootContent[],
  list: RootContent | undefined,
  state: ParseState,
): boolean {
  const [first] = blocks;
  if (!first || list?.type !== "list" || !explainAbove(blocks, state)) return false;
  if (first.type === "code") return !RELEASE_REPORT.test(first.value) && !OF_DOWNLOAD.test(first.value);
  // Below a close list of several, a remark is as likely to be about them all.
  const standsOut =
    list.children.length === 1 || list.spread === true || blocks.some(({ type }) => type === "code");
  return standsOut && REFERS_BACK.test(textOf(first, state.document));
}

/** The body of a numbered title, which reaches to the next number. The last title's reaches to the end of its section. */
function bodyOfNumber(blocks: readonly RootContent[], index: number, state: ParseState): RootContent[] {
  const list = blocks[index];
  if (!state.dialect.paragraphNotes || list?.type !== "list" || !list.ordered || list.children.length > 1)
    return [];
  const below = blocks.slice(index + 1, index + MAX_CONTINUATION);
  const end = below.findIndex(
    (block, place) =>
      block.type === "heading" ||
      (block.type === "list" &&
        (block.ordered || !textOf(below[place - 1] ?? list, state.document).endsWith(":"))) ||
      labelOf(block, below[place + 1], state),
  );
  const [body, next, number] = [end < 0 ? below : below.slice(0, end), below[end], list.start ?? 1];
  const isInSeries = number > 1 || (next?.type === "list" && next.start === number + 1);
  const isApart = (block: RootContent): boolean =>
    holdsOwnNote(block, state) || (block.type === "paragraph" && saysNoChange(textOf(block, state.document)));
  return isInSeries && body[0]?.type === "paragraph" && !body.some(isApart) ? body : [];
}

/**
 * The unindented blocks after the list at `blocks[list]` that continue its last note: an explanation after which the
 * list goes on, everything up to the trailer if the note has none yet, or else what its colon leads to, and the code
 * and remarks that directly follow it.
 */
export function restOfNote(
  item: ListItem,
  blocks: readonly RootContent[],
  list: number,
  context: SectionContext,
  state: ParseState,
): RootContent[] {
  const body = bodyOfNumber(blocks, list, state);
  if (body.length > 0 && (context.actionRequired || !body.some((block) => hasOwnMark(block, context, state))))
    return body;
  const after = blocksAfter(blocks, list, state);
  if (after.length === 0 || (blocks[list + 1 + after.length]?.type === "list" && explainAbove(after, state)))
    return after;
  // As a part of a known issue, words on a break would trip no gate.
  const isChange = context.kind !== KNOWN_ISSUE && !saysNone(sourceOf(item, state.document));
  if (isChange && explainsLast(after, blocks[list], state)) return after;
  if (state.dialect.fullTrailers && noteBlocksOfItem(item, state).cited.trailers.length === 0) {
    const last = after.findIndex(
      (block) => block.type === "paragraph" && hasFullTrailer(noteBlocksOf(block, [block], state)),
    );
    if (last >= 0) return after.slice(0, last + 1);
  }
  if (after[0]?.type === "code" && after[1]?.type === "paragraph" && isCreditLine(after[1], state))
    return after.slice(0, 2);
  const { document, dialect } = state;
  const ledTo = dialect.paragraphNotes && /\w:\s*$/.test(sourceOf(item, document)) ? 1 : 0;
  const from = Math.max(ledTo, dialect.paragraphNotes ? continuationOf(item, after, document).length : 0);
  const end = after.findIndex((block, index) => index >= from && !continues(block, item, state));
  return after.slice(0, end < 0 ? after.length : end);
}
