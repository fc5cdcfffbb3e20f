import { type Sentence, sentencesOf } from "../sentences.js";
import { type Evidence, evidenceOf } from "./evidence.js";
import { type List, toLists } from "./lists.js";
import { occurrencesIn } from "./names.js";

export interface JudgedList extends List {
  evidence: Evidence;
}

export interface ReadSentence extends Sentence {
  lists: JudgedList[];
}

/** What follows from a text alone: its sentences, and the names in each. */
export interface Reading {
  markdown: string;
  sentences: ReadSentence[];
}

/** Reads a note or a run of prose. `heading` is the nearest one above it, such as "Removed". */
export function readText(markdown: string, heading?: string): Reading {
  const sentences = sentencesOf(markdown, heading).map((sentence): ReadSentence => {
    const { text, lower, line, leadIn } = sentence;
    const lists = toLists(text, occurrencesIn(sentence)).map((list): JudgedList => {
      const { members, type, index, end } = list;
      return { members, type, index, end, evidence: evidenceOf(list, sentence, markdown) };
    });
    return { text, lower, line, leadIn, lists };
  });
  return { markdown, sentences };
}
