/** Words of a gate's name that prose leaves out: `SupportIPVSProxyMode` is "the IPVS proxy mode". */
export const SILENT_GATE_WORDS: ReadonlySet<string> = new Set(["support", "enable", "experimental", "allow"]);

/** Gates and prose shorten these differently, so both are brought to the words on the right. */
export const GATE_SYNONYMS: readonly [short: RegExp, words: string][] = [
  [/\bcrds?\b|\bcustom resources? definitions?\b/g, "custom resource"],
  [/\blb\b|\bloadbalancers?\b/g, "load balancer"],
  [/\bhpa\b/g, "horizontal pod autoscaler"],
  [/\bpdbs?\b/g, "pod disruption budget"],
  [/\bpvs?\b/g, "persistent volume"],
  [/\bfsgroup\b/g, "fs group"],
  [/\bhugepages?\b/g, "huge page"],
  [/\bexpansion\b|\bresiz(?:e|ing)\b/g, "expand"],
];

/** After a name, these words show that it is a gate: "`X` is GA and locked to true". */
export const GATE_BEHAVIOUR =
  /^[^,:]{0,40}(?:\blocked to (?:true|false|default|enabled)|\((?:on|off) by default)/;

/** In a note that removes a gate, these words show that its feature stays. */
export const FEATURE_STAYS =
  /\bGA(?:'?e?d)?\b|graduated|\bstable\b|generally available|(?:unconditionally|always) (?:enabled|on)|\blocked\b/i;
