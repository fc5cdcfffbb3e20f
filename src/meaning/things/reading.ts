import { type Sentence, sentencesOf } from "../sentences.js";
import { type Evidence, evidenceOf } from "./evidence.js";
import { type List, toLists } from "./lists.js";
import { occurrencesIn } from "./names.js";

const MAX_CONTEXT = 1500;

export interface JudgedList extends List {
  evidence: Evidence;
}

export interface ReadSentence extends Sentence {
  lists: JudgedList[];
  /** The text that may explain it: all of a note, or in a long text the sentences beside it. */
  context: string;
}

/** What follows from a text alone: its sentences, and the names in each. */
export interface Reading {
  markdown: string;
  sentences: ReadSentence[];
}

/** Reads a note or a run of prose. `heading` is the nearest one above it, such as "Removed". */
export function readText(markdown: string, heading?: string): Reading {
  const sentences = sentencesOf(markdown, heading).map((sentence, position, all): ReadSentence => {
    const { text, lower, line, leadIn } = sentence;
    const context =
      markdown.length <= MAX_CONTEXT
        ? markdown
        : [leadIn, all[position - 1]?.text, text, all[position + 1]?.text].join(" ");
    const lists = toLists(text, occurrencesIn(sentence)).map((list): JudgedList => {
      const { members, type, index, end } = list;
      return { members, type, index, end, evidence: evidenceOf(list, sentence, context) };
    });
    return { text, lower, line, leadIn, lists, context };
  });
  return { markdown, sentences };
}
