// A list that only finishes the sentence above it holds no notes of its own.
import type { List, RootContent } from "mdast";
import type { PatternRow } from "../../dialects/definition.js";
import { sourceOf } from "../../markdown/nodes.js";
import { collapseWhitespace, textOf } from "../../markdown/plain.js";
import type { SectionContext } from "../sections/context.js";
import type { ParseState } from "../state.js";
import { noteBlocksOf } from "./entry.js";
import {
  LEADS_TO_DETAILS,
  MAY_LEAD_TO_DETAILS,
  MAY_STATE_CHANGE,
  STATES_CHANGE,
  says,
  sentencesOf,
} from "./sentences.js";

const ONLY_CODE = /^[-*+] +`[^`\n]+`[,.]?\s*$/;
const OPENS_WITH_CODE = /^[-*+] +\[?`/;
const ONLY_ADDRESS = /^[-*+] +<?https?:\S+\s*$/;

/** A sentence with such a word leads to changes, whatever else it says. */
export const SPEAKS_OF_CHANGES: PatternRow = {
  pattern:
    /\b(?:chang|(?:bug|hot)?fix|feature|releas|version|add|new|improv|updat|upgrad|highlight|summar|includ|remov|deprecat|renam|break|broke|incompatib|enhanc|issue|bug|backport|address|contribut|notabl|noteworthy|important|thing|now\b|v?\d+\.\d)/i,
  examples: ["There are a few things to know:", "These are the highlights:"],
};

/** A bullet that warns is a note under any sentence, since reports must have it. */
const WARNS = /\b(?:breaking|BC break|action required|deprecat|CVE-\d|GHSA-)/i;

function leadsToDetails(
  words: string,
  list: List,
  { kind }: SectionContext,
  { document }: ParseState,
): boolean {
  if (WARNS.test(sourceOf(list, document))) return false;
  const allAre = (form: RegExp): boolean =>
    list.children.every((item) => form.test(sourceOf(item, document)));
  if (LEADS_TO_DETAILS.pattern.test(words) || (words.endsWith(":") && !kind && allAre(ONLY_ADDRESS)))
    return true;
  const sentence = sentencesOf(words).at(-1) ?? "";
  const explains = says(MAY_LEAD_TO_DETAILS, sentence) && !SPEAKS_OF_CHANGES.pattern.test(sentence);
  // "Renamed these options:" is the change, and its bullets only say which.
  const listsNames =
    allAre(OPENS_WITH_CODE) &&
    says([...STATES_CHANGE, ...MAY_STATE_CHANGE], sentence) &&
    !sentence.endsWith(".");
  if (!explains && !listsNames) return false;
  return list.children
    .map((item) => collapseWhitespace(textOf(item, document)))
    .every((item) => !says(STATES_CHANGE, item) && !says(MAY_STATE_CHANGE, item));
}

/** How a list finishes the paragraph above it, if it does: with names in code, or with conditions, reasons or steps. */
export function finishingOf(
  block: RootContent,
  list: RootContent | undefined,
  context: SectionContext,
  state: ParseState,
): "names" | "details" | undefined {
  const { document, dialect } = state;
  const { release, narrative, noNotes, role } = context;
  if (list?.type !== "list" || !dialect.paragraphNotes || release === null) return undefined;
  if (narrative || noNotes || role === "dependencies") return undefined;
  const words = collapseWhitespace(textOf(block, document));
  if (words.endsWith(":") && list.children.every((item) => ONLY_CODE.test(sourceOf(item, document))))
    return "names";
  if (!leadsToDetails(words, list, context, state)) return undefined;
  return noteBlocksOf(list, [list], state).cited.trailers.length === 0 ? "details" : undefined;
}
