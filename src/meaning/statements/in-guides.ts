// Sentences of an upgrade guide that only seem to remove something.
import { MENTION, type Statement } from "./statement.js";

/** "To stop the timer, remove `timer`" is for the reader to do. */
const TELLS_TO_REMOVE =
  /^(?!remove|.*\b(?:removed|no longer|dropped|deleted|gone)\b).*(?:,|\b(?:and|should|can|must|to|please|simply)) remove\b|^remove the .* from (?:the |your )?\w+ (?:section|resources?|config\w*)\b/i;
const ITS_MEMBERS = /^`? (?:deprecated )?(?:properties|methods|types|parameters?|arguments?)\b/;

/** A guide's sentences give orders, and name a class for its members. Neither says that the thing is gone. */
export function withoutFalseRemoval(statement: Statement): Statement {
  const { stage, name, sentence } = statement;
  if (stage !== "removed" || name === null) return statement;
  const isOwner =
    /^[A-Z]\w+$/.test(name) && !/^Remove/.test(sentence) && ITS_MEMBERS.test(sentence.split(name)[1] ?? "");
  return isOwner || TELLS_TO_REMOVE.test(sentence) ? { ...statement, ...MENTION } : statement;
}
