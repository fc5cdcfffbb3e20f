import { GATE_BEHAVIOUR } from "../../dialects/kubernetes/feature-gates.js";
import type { Sentence } from "../sentences.js";
import { type List, type Phrase, sidesOf, toPhrase } from "./lists.js";

/**
 * How well a sentence shows that words are what their shape suggests. A `certain` name is that in every other
 * note too. A `likely` gate is one that is only called a feature. A `local` one may be a class in the next note.
 */
export type Evidence = "certain" | "likely" | "local" | "none";

const GATE_BEFORE =
  /\bfeatures?[ -]?(?:gates?|flags?)(?: named| called| (?:is|was|has been) renamed from)?[ :,=(]{0,3}$/;
const GATES_LEAD_IN = /\bfeature[ -]?(?:gates|flags)\b[^:]*: ?$/;
const GATE_AFTER = /^(?:=\w+)? (?:[a-z-]+ )?(?:feature[ -]?(?:gate|flag)|gate)s?\b|^ ?\(feature gate\)/;
const SWITCHED = /^=(?:true|false)/;
const FEATURE_BEFORE = /\bfeatures?(?: of)?[ :,]{1,2}$/;
const FEATURE_AFTER = /^ ?(?:\([^()]{0,40}\))? (?:alpha |beta )?features?\b/;
/** A name by itself that reaches a level. `§` stands for the name. */
const GRADUATES =
  /^(?:(?:promot|graduat)e[sd]? §|§ (?:is |was |has been )?(?:promot|graduat)e[sd]) to (?:beta|ga|stable)\b/;
const LABEL_BEFORE = /\b(?:label|field|dimension|parameter|option|sysctl)s?:? $/;
const LABEL_AFTER = /^ (?:label|field|dimension|parameter|option|sysctl)/;

const phraseOf = ({ text, leadIn }: Sentence, list: List): Phrase => {
  const { before, after } = sidesOf(text, list);
  return toPhrase({ before: list.index < 2 && leadIn ? `${leadIn} ${before}` : before, after });
};

function ofGate(list: List, sentence: Sentence): Evidence {
  if (!/feature|gate|locked|by default|promot|graduat/.test(sentence.lower + (sentence.leadIn ?? "")))
    return "none";
  const { before, after } = phraseOf(sentence, list);
  if (GATE_BEFORE.test(before) || GATES_LEAD_IN.test(before) || GATE_AFTER.test(after)) return "certain";
  if (GATE_BEHAVIOUR.test(after) || (SWITCHED.test(after) && /feature.gate/.test(before + after)))
    return "certain";
  if (FEATURE_BEFORE.test(before) || FEATURE_AFTER.test(after)) return "likely";
  const graduates = list.members.length === 1 && GRADUATES.test(`${before}§${after}`);
  return graduates || /\bfeature gates? for $/.test(before) ? "local" : "none";
}

function ofMetric(list: List, sentence: Sentence, note: string): Evidence {
  if (!/\b(?:metric|counter|gauge|histogram)/i.test(note)) return "none";
  const { before, after } = phraseOf(sentence, list);
  if (LABEL_BEFORE.test(before) || LABEL_AFTER.test(after)) return "none";
  if (/\bmetrics?:? $/.test(before) || /^ metrics?\b(?! label)/.test(after)) return "certain";
  return list.members.some(({ name }) => name.split("_").length > 2) ? "certain" : "none";
}

/** A quoted word without dashes is a flag only where it is called one. */
function ofFlag(list: List, sentence: Sentence): Evidence {
  if (sentence.text.slice(list.index, list.end).includes("--")) return "certain";
  const { before, after } = phraseOf(sentence, list);
  return /\bflags?:? $/.test(before) || /^ flags?\b/.test(after) ? "likely" : "none";
}

/** `client/v3` is a Go package, unless the note speaks of an API. */
function ofApi({ members }: List, _: Sentence, note: string): Evidence {
  const isApi = members.some(({ name }) => /\d(?:alpha|beta)|\.k8s\.io\//.test(name)) || /\bAPI/.test(note);
  return isApi ? "certain" : "none";
}

const JUDGES = { gate: ofGate, metric: ofMetric, flag: ofFlag, api: ofApi };

export function evidenceOf(list: List, sentence: Sentence, note: string): Evidence {
  return list.type in JUDGES ? JUDGES[list.type as keyof typeof JUDGES](list, sentence, note) : "likely";
}
