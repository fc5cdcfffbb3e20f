import { tidy } from "../sentences.js";
import { withKindsMasked } from "../things/api-kinds.js";
import { REACH } from "../things/lists.js";
import type { ThingType } from "../things/names.js";
import type { JudgedList, ReadSentence } from "../things/reading.js";
import { CLAUSE, DOER, GONE, IS, QUALIFIED, REMOVE, STOPS } from "./grammar.js";
import { type Statement, toStatement } from "./statement.js";
import { timingOf } from "./timing.js";

const SORTS: readonly [plural: string, type: ThingType][] = [
  ["apis|api versions", "api"],
  ["feature[ -]?gates", "gate"],
  ["flags", "flag"],
  ["metrics", "metric"],
  ["annotations", "label"],
  ["volume (?:plugins|types)", "volume"],
  ["functions|methods|classes|options|features|aliases|code(?= deprecated)|(?<=deprecated )code", "code"],
];
const SORT = `(?<sort>${SORTS.map(([plural]) => plural).join("|")})`;
const WHICH = "(?: (?:scheduled|deprecated|marked|that|which) [^:]{0,80}?)?";

/** Ways to remove things of a sort without saying which. */
export const UNNAMED_RULES: readonly { pattern: RegExp; example: string }[] = [
  {
    example: "Deprecated beta APIs scheduled for removal in 1.5 are no longer served.",
    source: `${CLAUSE}(?:a number of )?${QUALIFIED}${SORT}${WHICH} (?:${IS}(?:${GONE}|no longer serving)|${STOPS})`,
  },
  {
    example: "Removed the agent's insecure flags.",
    source: `${DOER}${REMOVE}(?:support for )?(?:the \\S+'s )?${QUALIFIED}${SORT}(?=\\.?$|,| (?:that|which|deprecated|scheduled|marked|in v?\\d|from (?:the )?kube))`,
  },
  {
    example: "This removal includes beta versions of `Job` and `Lease`.",
    source: `(?:\\bremoval (?:includes|of) |${DOER}${REMOVE})(?:the |several |some )?(?:alpha|beta) (?:kubernetes )?(?<sort>versions(?= of)|apis)`,
  },
].map(({ source, example }) => ({ pattern: new RegExp(source), example }));

const HINT =
  /(?:APIs|versions|gates|flags|metrics|annotations|plugins|types|functions|methods|classes|options|features|aliases|code)\b/i;
/** Internal things break nobody, and "the following flags" are named after all. */
const NOT_MEANT =
  /\b(?:following|these|unused|duplicated?|redundant|internal|private|tests?|build|if|when)\b|:$/;

/** The removal that a sentence states of things that it does not name. */
export function unnamedRemoval(sentence: ReadSentence, line: string | null): Statement | undefined {
  if (!/remov|drop|delet|no longer|not be|stop being/.test(sentence.lower) || !HINT.test(sentence.text))
    return undefined;
  const text = tidy(sentence.text.slice(0, REACH));
  const match = UNNAMED_RULES.map(({ pattern }) => pattern.exec(text)).find(Boolean);
  if (!match || NOT_MEANT.test(text)) return undefined;
  const plural = match.groups?.sort ?? "";
  const sort =
    SORTS.find(([words]) => new RegExp(`^(?:${words})`).test(`${plural} deprecated`))?.[1] ?? "api";
  const namesOne = ({ type, evidence }: JudgedList): boolean =>
    sort === "code" || (type === sort && evidence !== "none");
  if (sentence.lists.some(namesOne)) return undefined;
  const level = sort === "api" ? (/\b(?:alpha|beta)\b/.exec(text)?.[0] ?? null) : null;
  // A library's "deprecated APIs" are functions and the like.
  const type = sort === "api" && level === null && !/\bserv|versions/.test(text) ? "code" : sort;
  const timing = timingOf(text, text.slice(match.index + match[0].length), line, false);
  const statement = toStatement({ type, name: null }, { stage: "removed", ...timing }, sentence);
  const listed = plural === "versions" ? sentence.text.slice(sentence.text.indexOf("versions of")) : "";
  return { ...statement, level, kinds: withKindsMasked({ before: "", after: listed }).kinds };
}

const KIND_DEPRECATED = /^The `?([A-Z][a-z]+[A-Z]\w+)`? API (?:is|has been) (?:now )?deprecated/;

/** "The PodGuard API is deprecated" names a kind, and none of its versions. */
export function deprecatedKind(sentence: ReadSentence, line: string | null): Statement | undefined {
  const [opening, kind] = KIND_DEPRECATED.exec(sentence.text) ?? [];
  if (!opening || !kind) return undefined;
  const timing = timingOf("", sentence.lower.slice(opening.length), line, false);
  return {
    ...toStatement({ type: "api", name: null }, { stage: "deprecated", ...timing }, sentence),
    kinds: [kind],
  };
}
