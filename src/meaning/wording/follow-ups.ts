import type { Entry } from "../../model/index.js";

const FOLLOW_UP =
  /(?:^|[,(] ?)again\b|\bfollow[ -]?up\b|\b(?:second|another) (?:attempt|try)\b|\btake (?:2|two)\b|\bfor real\b/i;

/** Whether a note says that it takes up an earlier change again. */
export function callsItselfFollowUp({ text }: Pick<Entry, "text">): boolean {
  return FOLLOW_UP.test(text);
}
