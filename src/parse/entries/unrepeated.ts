// A paragraph beside a release's notes mostly sums them up. One that tells of a change which they lack is a note too.
import type { Nodes } from "mdast";
import { contentOfQuote } from "../../markdown/alerts.js";
import { collapseWhitespace, textOf } from "../../markdown/plain.js";
import type { ParsedEntry } from "../../model/index.js";
import { advisoryIdsOf, findAdvisoryIds } from "../../util/advisory-ids.js";
import { groupBy, unique } from "../../util/collections.js";
import { once } from "../../util/memoize.js";
import { addProse } from "../blocks/prose.js";
import { type SectionContext, underFlag } from "../sections/context.js";
import type { ParseState, ProseRun } from "../state.js";
import { continuationOf, MAX_CONTINUATION } from "./continuation.js";
import { addEntry, noteBlocksOf, readNoteContent } from "./entry.js";
import { isGuidance } from "./paragraph.js";
import {
  ABOUT_RELEASE,
  EXPLAINS,
  namesChange,
  OWN_BREAK,
  STATES_CHANGE,
  says,
  saysNoChange,
  sentencesOf,
} from "./sentences.js";

/** Enough letters to tell words apart, and few enough that "sealed" is "seals". */
const WORD_START = /(?<![\p{L}\d])[\p{L}\d]{4}/gu;
const EMPTY_WORDS = new Set(
  "this that with from have been were also when whic rele vers note long".split(" "),
);
/** A note that names an advisory may be taken for its fix, so a paragraph must say that it is one. */
const STATES_FIX =
  /^security fix(?:es)?: |^(?:this (?:\w+ ){0,3})?(?:fix(?:e[sd])?|address(?:e[sd])?|resolve[sd]|patche[sd]|close[sd]|covers) (?!for\b)|^(?:this|the \w+ reason for this release) is a (?:\w+ )?(?:bugfix|patch)(?: release)? for |^(?:this is (?:also )?|v?\d\S* is also )a security release,? (?:fixing|that fixes) |^(?:important: )?this release contains? the fix for /i;
const DENIES = /\b(?:no|none|nothing|n\/a)\b(?! longer)|(?:\bnot|n't) (?:contain|include|have|introduce)/i;
/** Such a sentence is no summary, whatever words it shares with the notes. */
const ADDS_TO_NOTES = /^We also /;
const MIN_PARAGRAPH_NOTES = 2;
const MAX_PARAGRAPH = 2000;
/** A word in more notes than this tells little, and would take long to compare. */
const MAX_USES = 50;

function wordStarts(text: string): string[] {
  return (text.toLowerCase().match(WORD_START) ?? []).filter((word) => !EMPTY_WORDS.has(word));
}

export function sentencesIn(paragraph: Nodes, { document }: ParseState): string[] {
  return sentencesOf(collapseWhitespace(textOf(paragraph, document).slice(0, MAX_PARAGRAPH)));
}

/** Finds the first sentence that tells of a change which is not among some notes. */
export type ChangeFinder = (sentences: readonly string[], context: SectionContext) => string | undefined;

/** The notes repeat a sentence if one of them has a third of its words, or all together have two thirds. */
export function createChangeFinder(notes: readonly ParsedEntry[]): ChangeFinder {
  const notesWith = once(() =>
    groupBy(
      notes.flatMap((note) => unique(wordStarts(note.text)).map((word) => ({ word, note }))),
      ({ word }) => word,
    ),
  );
  const tellOfDeprecation = once(() => notes.some(({ kind, text }) => /deprecat/i.test(kind + text)));
  const isRepeated = (sentence: string): boolean => {
    if (/\bdeprecates\b/.test(sentence) && !tellOfDeprecation()) return false;
    const words = unique(wordStarts(sentence));
    const uses = words.map((word) => notesWith().get(word)?.slice(0, MAX_USES) ?? []);
    const shared = [...groupBy(uses.flat(), ({ note }) => note).values()];
    return (
      shared.some(({ length }) => length * 3 >= words.length) ||
      uses.filter(({ length }) => length > 0).length * 3 >= words.length * 2
    );
  };
  return (sentences, context) =>
    context.noNotes || context.narrative || isGuidance(context)
      ? undefined
      : sentences.find((each) => namesChange(each) && (ADDS_TO_NOTES.test(each) || !isRepeated(each)));
}

/** Tells whether a paragraph of a release's prose is a note, given the release's other notes. */
function createNoteTest(
  notes: readonly ParsedEntry[],
  state: ParseState,
): (block: Nodes, context: SectionContext) => boolean {
  const findChange = createChangeFinder(notes);
  const bySection = groupBy(notes, ({ section }) => section);
  const named = once(() => new Set(notes.flatMap(advisoryIdsOf)));
  const fixesOtherAdvisory = (sentence: string): boolean =>
    STATES_FIX.test(sentence) && findAdvisoryIds(sentence).some((id) => !named().has(id));
  return (block, context) => {
    if (block.type !== "paragraph" || context.noNotes) return false;
    const sentences = sentencesIn(block, state);
    const [first = "", ...others] = sentences;
    if (saysNoChange(first) && !others.some((each) => says(STATES_CHANGE, each))) return false;
    // Where a section's notes are paragraphs, so is any other that does not explain one.
    const isLikeOthers =
      (state.loneParagraphs.get(block) ?? "aside") !== "aside" &&
      (bySection.get(context.section)?.length ?? 0) >= MIN_PARAGRAPH_NOTES &&
      !says([EXPLAINS, ABOUT_RELEASE], first);
    return (
      isLikeOthers ||
      (!context.narrative && sentences.some(fixesOtherAdvisory)) ||
      others.some((each) => OWN_BREAK.test(each)) ||
      findChange(sentences, context) !== undefined
    );
  };
}

/** The first paragraph under a title of breaking changes. Tagged bullets end that section, which may leave it no other note. */
function findBreak(runs: readonly ProseRun[], state: ParseState): Nodes | undefined {
  return runs
    .flatMap(({ context, nodes }) => (context.actionRequired && !context.noNotes ? nodes : []))
    .find((node) => {
      const [first = ""] = node.type === "paragraph" ? sentencesIn(node, state) : [];
      return first.endsWith(".") && !DENIES.test(first) && !saysNoChange(first);
    });
}

/** Reads the paragraph at `nodes[index]` as a note, unless it only leads in. Returns the number of nodes that it read. */
function addNote({ nodes, context }: ProseRun, index: number, state: ParseState): number {
  const [first, ...after] = nodes.slice(index, index + MAX_CONTINUATION);
  if (!first) return 0;
  const rest = continuationOf(first, after, state.document);
  if (rest.length === 0 && textOf(first, state.document).endsWith(":")) return 0;
  addEntry(
    first,
    readNoteContent(noteBlocksOf(first, [first, ...rest], state), context, state),
    context,
    state,
  );
  return 1 + rest.length;
}

/** An alert of one paragraph is read as that paragraph, under its flag. */
function unwrapped(
  { nodes, context }: ProseRun,
  index: number,
  { document }: ParseState,
): ProseRun | undefined {
  const node = nodes[index];
  const content = node?.type === "blockquote" ? contentOfQuote(node, document) : undefined;
  const [only, second] = content?.isAlert ? content.blocks : [];
  return content && only && !second ? { nodes: [only], context: underFlag(context, content) } : undefined;
}

/** Makes notes of such paragraphs in the release that was just read, whose notes and prose start at these indexes. */
export function addUnrepeated(firstEntry: number, firstRun: number, state: ParseState): void {
  const { parsed, proseRuns, dialect } = state;
  if (!dialect.paragraphNotes || (proseRuns[firstRun]?.context.release ?? null) === null) return;
  const [entries, runs] = [parsed.entries.slice(firstEntry), proseRuns.splice(firstRun)];
  const isNote = createNoteTest(entries, state);
  const onlyBreak = entries.some(({ actionRequired }) => actionRequired) ? undefined : findBreak(runs, state);
  for (const run of runs) {
    const notes = new Set(
      run.nodes.filter(
        (node, index) =>
          node === onlyBreak || isNote(unwrapped(run, index, state)?.nodes[0] ?? node, run.context),
      ),
    );
    if (notes.size === 0) {
      proseRuns.push(run);
      continue;
    }
    let next = 0;
    for (const [index, node] of run.nodes.entries()) {
      const alert = unwrapped(run, index, state);
      if (index >= next && notes.has(node))
        next = index + (alert ? addNote(alert, 0, state) : addNote(run, index, state));
      if (index >= next) addProse(node, run.context, state);
    }
  }
  const inOrder = parsed.entries.splice(firstEntry).sort((a, b) => a.source.line - b.source.line);
  for (const entry of inOrder) parsed.entries.push(entry);
}
