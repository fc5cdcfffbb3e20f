// A paragraph beside a release's notes mostly sums them up. One that tells of a change which they lack is a note too.
import type { Nodes } from "mdast";
import { collapseWhitespace, textOf } from "../../markdown/plain.js";
import type { ParsedEntry } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";
import { once } from "../../util/memoize.js";
import { addProse } from "../blocks/prose.js";
import type { SectionContext } from "../sections/context.js";
import type { ParseState } from "../state.js";
import { continuationOf, MAX_CONTINUATION } from "./continuation.js";
import { addEntry, noteBlocksOf, readNoteContent } from "./entry.js";
import { isGuidance } from "./paragraph.js";
import {
  ABOUT_RELEASE,
  EXPLAINS,
  namesChange,
  OWN_BREAK,
  says,
  saysNoChange,
  sentencesOf,
} from "./sentences.js";

/** Enough letters to tell words apart, and few enough that "sealed" is "seals". */
const WORD_START = /(?<![\p{L}\d])[\p{L}\d]{4}/gu;
const EMPTY_WORDS = new Set(
  "this that with from have been were also when whic rele vers note long".split(" "),
);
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
  const isRepeated = (sentence: string): boolean => {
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
      : sentences.find((each) => namesChange(each) && !isRepeated(each));
}

/** The blocks of the note that a node opens, with what goes on with it. Empty if it opens none. */
function noteAt(
  node: Nodes,
  after: readonly Nodes[],
  context: SectionContext,
  isWanted: (paragraph: Nodes, sentences: string[], context: SectionContext) => boolean,
  state: ParseState,
): Nodes[] {
  const [first = "", ...others] = node.type === "paragraph" ? sentencesIn(node, state) : [];
  const saysBreak = !context.noNotes && others.some((each) => OWN_BREAK.test(each));
  if (saysNoChange(first) || !(saysBreak || isWanted(node, [first, ...others], context))) return [];
  const rest = continuationOf(node, after, state.document);
  return rest.length === 0 && (others.at(-1) ?? first).endsWith(":") ? [] : [node, ...rest];
}

/** Makes notes of such paragraphs in the release that was just read, whose notes and prose start at these indexes. */
export function addUnrepeated(firstEntry: number, firstRun: number, state: ParseState): void {
  const { parsed, proseRuns, dialect } = state;
  if (!dialect.paragraphNotes || proseRuns[firstRun]?.context.release == null) return;
  const others = parsed.entries.slice(firstEntry);
  const findChange = createChangeFinder(others);
  const bySection = groupBy(others, ({ section }) => section);
  /** Where a section's notes are paragraphs, so is any other that does not explain one. */
  const isLikeOthers = (paragraph: Nodes, first: string, context: SectionContext): boolean =>
    /first|later/.test(state.loneParagraphs.get(paragraph) ?? "") &&
    (bySection.get(context.section)?.length ?? 0) >= MIN_PARAGRAPH_NOTES &&
    !says([EXPLAINS, ABOUT_RELEASE], first);
  const isWanted = (paragraph: Nodes, sentences: string[], context: SectionContext): boolean =>
    isLikeOthers(paragraph, sentences[0] ?? "", context) || findChange(sentences, context) !== undefined;
  for (const run of proseRuns.splice(firstRun)) {
    const { context, nodes } = run;
    const notes = nodes.map((node, index) =>
      noteAt(node, nodes.slice(index + 1, index + MAX_CONTINUATION), context, isWanted, state),
    );
    const taken = new Set(notes.flat());
    if (taken.size === 0) {
      proseRuns.push(run);
      continue;
    }
    for (const [index, node] of nodes.entries()) {
      const blocks = notes[index] ?? [];
      if (!taken.has(node)) addProse(node, context, state);
      else if (blocks.length > 0)
        addEntry(node, readNoteContent(noteBlocksOf(node, blocks, state), context, state), context, state);
    }
  }
  const inOrder = parsed.entries.splice(firstEntry).sort((a, b) => a.source.line - b.source.line);
  for (const entry of inOrder) parsed.entries.push(entry);
}
