import type { FoundName, TopicType } from "../topic-names.js";

/** How much text on each side of a name can bear on it. */
const REACH = 200;
/** What may stand between the names of a list, such as "`A`, `B` (since 1.2) and the `C`". */
const LIST_JOINT =
  /^(?:=(?:true|false))?['"`]?(?: ?\([^()]{0,60}\))?[\s,&/]{0,6}(?:(?:and|or)\s)?(?:the )?['"`]?$/;
/** A full stop, or a line break before a capital, unless a colon leads on to it. */
const SENTENCE_END = /[.!?;](?:\s|$)|(?<!:)\n(?=[A-Z])/;

/** One name, or a list of names of one type, with the rest of its sentence. */
export interface Phrase {
  names: string[];
  type: TopicType;
  /** The sentence up to the first name, in lower case, without quotes, and with single spaces. */
  before: string;
  /** The same, from the end of the last name. */
  after: string;
}

/** A name, and where the words that stand for it end. */
export interface Occurrence extends FoundName {
  end: number;
}

/** Where the names of a phrase stand. */
export interface List extends Pick<Phrase, "names" | "type"> {
  index: number;
  end: number;
}

function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/["`*]|(?<!\w)'|'(?!s\b)/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ");
}

export function toPhrase(text: string, { names, type, index, end }: List): Phrase {
  const start = Math.max(0, index - REACH);
  // The name's first letter is included so that a line break just before it can end a sentence.
  const sentences = text.slice(start, index + 1).split(SENTENCE_END);
  const isCut = start > 0 && sentences.length === 1;
  return {
    names,
    type,
    before: (isCut ? "..." : "") + tidy(sentences.at(-1)?.slice(0, -1) ?? "").trimStart(),
    after: tidy(text.slice(end, end + REACH).split(SENTENCE_END, 1)[0] ?? "").trimEnd(),
  };
}

/** Gathers names into lists, since what a sentence says of a list it says of each. They stand in text order. */
export function toLists(text: string, occurrences: readonly Occurrence[]): List[] {
  const lists: List[] = [];
  for (const occurrence of occurrences) {
    const list = lists.at(-1);
    if (list?.type === occurrence.type && LIST_JOINT.test(text.slice(list.end, occurrence.index))) {
      list.names.push(occurrence.name);
      list.end = occurrence.end;
    } else {
      const { name, type, index, end } = occurrence;
      lists.push({ names: [name], type, index, end });
    }
  }
  return lists;
}
