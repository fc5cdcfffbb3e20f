// A list that only finishes the sentence above it holds no notes of its own.
import type { List, RootContent } from "mdast";
import type { PatternRow } from "../../dialects/definition.js";
import { sourceOf } from "../../markdown/nodes.js";
import { collapseWhitespace, textOf } from "../../markdown/plain.js";
import type { SectionContext } from "../sections/context.js";
import { LEADS_TO_DETAILS, MAY_LEAD_TO_DETAILS } from "../sections/lead-ins.js";
import type { ParseState } from "../state.js";
import { hasOwnMark, noteBlocksOf } from "./entry.js";
import { MAY_STATE_CHANGE, STATES_CHANGE, says, sentencesOf } from "./sentences.js";

/**
 * With names in code; with conditions, reasons or steps; with the parameters of what the note above it changed; or with the
 * addresses of its pull requests.
 */
type Finishing = "names" | "details" | "parameters" | "credits";

const ONLY_CODE = /^[-*+] +(?:`[^`\n]+`|[a-z]+(?:\.[a-z]\w*){2,}\.[A-Z]\w*|v?\d+(?:\.[\dx]+)+)[,.]?\s*$/;
const DEFINES_NAME = /^[-*+] +`\w+` [-–—] (?:an?|the) /;
const ONE_WORD = /^[-*+] +\S+\s*$/;
const OPENS_WITH_CODE = /^[-*+] +\[?`/;
/** Below "Add ways": "to open the door", "to seal it". */
const OPENS_WITH_TO = /^[-*+] +to [a-z]/;
const NAMES_FOLLOW = /(?<!\b(?:changes|fixes|features|improvements)):$|\bthe following\b.*[^.:]$/i;
/** "Added support for:" */
const LACKS_OBJECT = /^(?!.*\b(?:changes|fixes|improvements|updates|thanks)\b).* (?:for|of|to|from|with):$/i;
const ONLY_PULL = /^[-*+] +(?:PR-\d+ )?<?https?:\S+\/pull\/\d+>?(?: \(thanks to [^()]+\))?\s*$/;
const ONLY_ADDRESS = /^[-*+] +<?https?:\S+\s*$/;

/** A sentence with such a word leads to changes, whatever else it says. */
export const SPEAKS_OF_CHANGES: PatternRow = {
  pattern:
    /\b(?:chang|(?:bug|hot)?fix|feature|releas|version|add|new|improv|updat|upgrad|highlight|summar|includ|remov|deprecat|renam|break|broke|incompatib|enhanc|issue|bug|backport|address|contribut|notabl|noteworthy|important|thing|now\b|v?\d+\.\d)/i,
  examples: ["There are a few things to know:", "These are the highlights:"],
};

/** A bullet that warns, or has a breaking mark, is a note under any sentence, since reports must have it. */
const WARNS = /\b(?:breaking|BC break|action required|deprecat|CVE-\d|GHSA-)/i;

function allAre(form: RegExp, { children }: List, { document }: ParseState): boolean {
  return children.every((item) => form.test(sourceOf(item, document)));
}

function mayStateChange(words: string): boolean {
  return (
    says(STATES_CHANGE, words) ||
    says(MAY_STATE_CHANGE, words) ||
    /\b(?:renames|removes|deprecates) the following\b/.test(words)
  );
}

/** Like `finishingOf`, for a list whose bullets have words of their own. */
function finishingInWords(
  words: string,
  list: List,
  { kind }: SectionContext,
  state: ParseState,
): Finishing | undefined {
  if (LEADS_TO_DETAILS.pattern.test(words)) return "details";
  if (words.endsWith(":") && !kind && allAre(ONLY_ADDRESS, list, state)) return "details";
  if (/\w$/.test(words) && allAre(OPENS_WITH_TO, list, state)) return "names";
  const sentences = sentencesOf(words);
  const last = sentences.at(-1) ?? "";
  // "Renamed these options:" is the change, and its bullets only say which.
  const areNames =
    (NAMES_FOLLOW.test(words) && allAre(OPENS_WITH_CODE, list, state)) ||
    (/\bthe following\b/i.test(last) && allAre(ONE_WORD, list, state));
  const listsNames = (areNames || LACKS_OBJECT.test(last)) && sentences.some(mayStateChange);
  const explains = says(MAY_LEAD_TO_DETAILS, last) && !SPEAKS_OF_CHANGES.pattern.test(last);
  if (!listsNames && !explains) return undefined;
  if (list.children.some((item) => mayStateChange(collapseWhitespace(textOf(item, state.document)))))
    return undefined;
  return listsNames ? "names" : "details";
}

/** How a list finishes the paragraph above it, if it does. */
export function finishingOf(
  block: RootContent,
  list: RootContent | undefined,
  context: SectionContext,
  state: ParseState,
): Finishing | undefined {
  const { document, dialect } = state;
  const { release, narrative, noNotes, role } = context;
  if (list?.type !== "list" || !dialect.paragraphNotes || release === null) return undefined;
  if (narrative || noNotes || role === "dependencies") return undefined;
  const words = collapseWhitespace(textOf(block, document));
  const followsNote = state.parsed.entries.at(-1)?.section === context.section;
  if (followsNote && words === "Parameters:" && allAre(DEFINES_NAME, list, state)) return "parameters";
  if (!words.endsWith(":") && list.children.length === 1 && allAre(ONLY_PULL, list, state)) return "credits";
  if (words.endsWith(":") && allAre(ONLY_CODE, list, state)) return "names";
  const finishing = WARNS.test(sourceOf(list, document))
    ? undefined
    : finishingInWords(words, list, context, state);
  if (!finishing || hasOwnMark(list, context, state)) return undefined;
  return noteBlocksOf(list, [list], state).cited.trailers.length === 0 ? finishing : undefined;
}
