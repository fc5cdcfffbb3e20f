import { NOT_A_KIND } from "../../dialects/kubernetes/api-groups.js";
import { unique } from "../../util/collections.js";
import type { Phrase } from "./lists.js";

/** Stands for a kind in the text that rules see: "the `batch/v1beta1` version of § is …". */
export const KIND = "§";

/** `CronJob`, `Ingress`, or `daemonsets` in a code span. */
const KIND_SHAPE = /(?<![\w.-])(?:[A-Z]+[a-z][A-Za-z]*|(?<=`)[a-z]{4,}s(?=`))(?![\w/-]|\.\w|:|`? feature)/g;
/** The first word of a sentence has a capital anyway. It is a kind if one of these follows. */
const AFTER_KIND = /^`|^(?:,| and) `?[A-Z]|^ (?:resources?|objects?|types?|API|in `?[a-z.]+\/v\d)/;
const ORDINARY_WORD = /^(?:The|All|This|These|Alpha|Beta|Deprecated?|Removed?|Support)$/;
/** What follows names the replacement, or is about something else. */
const END_OF_SUBJECT = / (?:is|are|has|have|was|were|will|to|for|use|in favou?r)\b| - /;
const CLAUSE_END = /: |(?<!§`?), /;

function maskKinds(text: string, opensSentence: boolean, kinds: string[]): string {
  return text.replace(KIND_SHAPE, (word: string, index: number) => {
    const isFirst = opensSentence && /^$|: $/.test(text.slice(Math.max(0, index - 2), index));
    const isOrdinary = isFirst && !/.[A-Z]/.test(word) && !AFTER_KIND.test(text.slice(index + word.length));
    if (isOrdinary || ORDINARY_WORD.test(word) || NOT_A_KIND.test(word)) return word;
    kinds.push(word);
    return KIND;
  });
}

/** The kinds that stand around an API version, and its sentence with `KIND` in their place. */
export function withKindsMasked({ before, after }: Phrase): Phrase & { kinds: string[] } {
  const earlier: string[] = [];
  const masked = maskKinds(before, true, earlier);
  // A kind from another clause would narrow the statement to something that it is not about.
  const inOwnClause = (masked.split(CLAUSE_END).at(-1) ?? "").split(KIND).length - 1;
  const kinds = earlier.slice(earlier.length - inOwnClause);
  const end = END_OF_SUBJECT.exec(after)?.index ?? after.length;
  const rest = maskKinds(after.slice(0, end), false, kinds) + after.slice(end);
  return { before: masked, after: rest, kinds: unique(kinds) };
}

/** Notes write `NetworkPolicy` also as "NetworkPolicies" and `networkpolicies`. A list of a kind goes with it. */
export function isSameKind(written: string, kind: string): boolean {
  const name = kind.replace(/(?<=.)List$/, "").toLowerCase();
  return [kind.toLowerCase(), name, `${name}s`, `${name}es`, name.replace(/y$/, "ies")].includes(
    written.toLowerCase(),
  );
}
