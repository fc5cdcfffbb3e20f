import type { TopicMention } from "../model/index.js";

export type TopicType = TopicMention["type"];

/** A word that is shaped like a topic's name. Whether it is one may depend on the words around it. */
export interface FoundName {
  name: string;
  type: TopicType;
  index: number;
}

/** Each shape starts only where a word does, which keeps the search linear and out of addresses and paths. */
const SHAPES: readonly { type: TopicType; hint: string; pattern: RegExp }[] = [
  // --kebab-case, --camelCase, --dotted.name
  { type: "flag", hint: "--", pattern: /(?<![\w/-])--[a-z][A-Za-z\d]*(?:[-_.][a-z\d][A-Za-z\d]*)*(?![\w])/g },
  // batch/v1beta1, kubeadm.k8s.io/v1beta2; also after /apis/
  {
    type: "api",
    hint: "/v",
    pattern:
      /(?<=^|[^\w./-]|apis\/)[A-Za-z][a-z\d]*(?:[.-][a-z\d]+)*\/v\d+(?:(?:alpha|beta)\d+)?(?!\w|\.\d)/g,
  },
  // snake_case
  { type: "metric", hint: "_", pattern: /(?<![\w./-])[A-Za-z][a-z\d]*(?:_[a-z\d]+)+(?![\w/]|\.\w)/g },
  // UpperCamelCase: two capitals or more, and a small letter
  {
    type: "gate",
    hint: "",
    pattern: /(?<![\w./-])[A-Z](?=[A-Z\d]*[a-z])[a-z\d]*[A-Z][A-Za-z\d]*(?!\w|\.\w)/g,
  },
  // One capitalised word has a gate's shape only in "the Sysctls feature gate" or `Sysctls=true`.
  {
    type: "gate",
    hint: " feature gate",
    pattern: /(?<=[Tt]he `?)(?!Alpha|Beta|Kube)[A-Z][a-z]+(?=`? feature gate)/g,
  },
  ...["true", "false"].map((value) => ({
    type: "gate" as const,
    hint: value,
    pattern: new RegExp(`(?<![\\w./-])[A-Z][a-z]+(?=["']?[=:] ?["']?${value})`, "g"),
  })),
];

/** What stands before a slash in "v1alpha1/v1beta1" or "api/v1" is no API group, and "GAed" is a verb. */
const LOOKALIKE = /^(?:v\d+(?:(?:alpha|beta)\d+)?|apis?)\/|^GAe?d$/;

/** Every word of a text that is shaped like a flag, an API version, a metric or a feature gate, in order. */
export function findNames(text: string): FoundName[] {
  const found: FoundName[] = [];
  for (const { type, hint, pattern } of SHAPES) {
    if (!text.includes(hint)) continue;
    // `matchAll` would copy the pattern at each call.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      // Generators capitalise a note's first word, whatever it is.
      const name = type === "gate" || type === "flag" ? match[0] : match[0].toLowerCase();
      if (!LOOKALIKE.test(name)) found.push({ name, type, index: match.index });
    }
  }
  return found.length > 1 ? found.sort((a, b) => a.index - b.index) : found;
}
