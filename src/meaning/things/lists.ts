import { tidy } from "../sentences.js";
import type { Occurrence, ThingType } from "./names.js";

/** How much text on each side of a name can bear on it. */
export const REACH = 240;
/** What may stand between the names of a list, such as "`A`, `B` (since 1.2) and the `C`". */
const LIST_JOINT =
  /^(?:=(?:true|false))? ?['"`]?(?: ?\([^()]{0,60}\))?[\s,&/]{0,6}(?:(?:and|or)\s+)?(?:the )?['"`]?$/;

const BEFORE_NEW_NAME = /(?:[-=]>|→| to) ?`?$/;
const AFTER_OLD_NAME = /^`? ?(?:-+>|=>|→|(?:is|was) renamed)/;

/** Names that stand together. What a sentence says of a list, it says of each. */
export interface List {
  members: Occurrence[];
  /** The type of its first member. */
  type: ThingType;
  index: number;
  end: number;
}

/** The rest of a list's sentence, tidied. */
export interface Phrase {
  before: string;
  after: string;
}

function belongsTo(list: List, next: Occurrence, text: string): boolean {
  // In "for `kiln build`, `--old` is gone", the command is only the flag's place.
  if (next.type === "flag" && list.members.at(-1)?.name.includes(" ")) return false;
  // In "a -> b c -> d", the new name of one is followed by the old name of the next.
  if (
    BEFORE_NEW_NAME.test(text.slice(Math.max(0, list.index - 5), list.index)) &&
    AFTER_OLD_NAME.test(text.slice(next.end, next.end + 14))
  )
    return false;
  const areCode = next.isCode && list.members[0]?.isCode && next.type !== "api" && list.type !== "api";
  return Boolean(list.type === next.type || areCode) && LIST_JOINT.test(text.slice(list.end, next.index));
}

export function toLists(text: string, occurrences: readonly Occurrence[]): List[] {
  const lists: List[] = [];
  for (const occurrence of occurrences) {
    const list = lists.at(-1);
    if (list && belongsTo(list, occurrence, text)) {
      list.members.push(occurrence);
      list.end = occurrence.end;
    } else {
      const { type, index, end } = occurrence;
      lists.push({ members: [occurrence], type, index, end });
    }
  }
  return lists;
}

/** The text on each side of a list, as written. */
export function sidesOf(text: string, { index, end }: Pick<List, "index" | "end">): Phrase {
  const before = index > REACH ? `...${text.slice(index - REACH, index)}` : text.slice(0, index);
  return { before, after: text.slice(end, end + REACH) };
}

export function toPhrase({ before, after }: Phrase): Phrase {
  return { before: tidy(before).trimStart(), after: tidy(after).replace(/ ?[.!?;]? ?$/, "") };
}
