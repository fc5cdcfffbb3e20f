import type { TopicType } from "../topic-names.js";
import type { Phrase } from "./phrases.js";

/**
 * How well a phrase shows that its names are topics. A `certain` name is one wherever else it stands; a
 * `likely` one only here.
 */
export type Evidence = "certain" | "likely" | "none";

const GATE_BEFORE = /\bfeatures?[ -]?(?:gates?|flags?)(?: named| called)?[ :,=(]{0,3}$/;
const GATES_LEAD_IN = /\bfeature[ -]?(?:gates|flags)\b[^:]*: ?$/;
const GATE_AFTER = /^(?:=\w+)? (?:[a-z-]+ )?(?:feature[ -]?(?:gate|flag)|gate)s?\b|^ ?\(feature gate\)/;
const FEATURE_BEFORE = /\bfeatures?(?: of)?[ :,]{1,2}$/;
const FEATURE_AFTER = /^ (?:alpha |beta )?feature\b/;
const LABEL_BEFORE = /\b(?:label|field|dimension|parameter|option|sysctl)s?:? $/;
const LABEL_AFTER = /^ (?:label|field|dimension|parameter|option|sysctl)/;

function ofGate({ before, after }: Phrase): Evidence {
  if (GATE_BEFORE.test(before) || GATES_LEAD_IN.test(before) || GATE_AFTER.test(after)) return "certain";
  return FEATURE_BEFORE.test(before) || FEATURE_AFTER.test(after) ? "likely" : "none";
}

function ofMetric({ names, before, after }: Phrase, text: string): Evidence {
  if (LABEL_BEFORE.test(before) || LABEL_AFTER.test(after)) return "none";
  if (/\bmetrics?:? $/.test(before) || /^ metrics?\b(?! label)/.test(after)) return "certain";
  const isLong = names.some((name) => name.split("_").length > 2);
  return isLong && /\b(?:metric|counter|gauge|histogram)/i.test(text) ? "certain" : "none";
}

/** `client/v3` is a Go package, unless the note speaks of an API. */
function ofApi({ names }: Phrase, text: string): Evidence {
  return names.some((name) => /\d(?:alpha|beta)|\.k8s\.io\//.test(name)) || /\bAPI/.test(text)
    ? "certain"
    : "none";
}

const JUDGES: Record<TopicType, (phrase: Phrase, text: string) => Evidence> = {
  gate: ofGate,
  metric: ofMetric,
  api: ofApi,
  flag: () => "certain",
};

/** Most words in CamelCase stand in a note that speaks of no gate, and that is quicker to see than a phrase. */
export function mayHaveEvidence(type: TopicType, text: string): boolean {
  return type !== "gate" || /feature|gate/i.test(text);
}

export function evidenceOf(phrase: Phrase, text: string): Evidence {
  return JUDGES[phrase.type](phrase, text);
}
