import { KIND } from "../things/api-kinds.js";
import type { Phrase } from "../things/lists.js";
import type { ThingType } from "../things/names.js";
import { oneOf } from "./grammar.js";

/** What a name is: "the `X` feature gate", "the kubelet flag `--x`". */
const NOUN = oneOf(
  "feature-?(?:gates?|flags?)|features?|gates?|flags?|options?|arguments?|parameters?|switch|settings?",
  "metrics?|counters?|gauges?|histograms?|name",
  "apis?|versions?|groups?|config|configuration|types?",
  "annotations?|labels?|taints?|volumes?|plugins?|providers?|provisioners?|drivers?|registry|support(?: for)?",
  "methods?|functions?|class(?:es)?|modules?|propert(?:y|ies)|fields?|attributes?|macros?|traits?|signatures?",
  "(?:sub)?commands?|variables?|alias(?:es)?|helpers?|constants?|exports?|hooks?|rules?|packages?|endpoints?",
  "[gs]etters?|kwargs?|mixins?|decorators?|props?|keys?|keyword|env var|mode(?=\\.?$)",
);
const ADJECTIVE = oneOf(
  "the|an?|all|both|new|old|original|existing|following|legacy|obsolete|unused|withdrawn|experimental",
  "previously|already|long(?:-deprecated)?|deprecated|alpha|beta|ga|ga'?e?d|stable|graduated|insecure|(?:and )?no-op|specific",
  "generally available",
  "cli|command[ -]line|kube[a-z-]*(?:'s)?|[a-z-]{0,20}(?:server|manager|scheduler|proxy)(?:'s)?|controller",
  "in-?tree|storage|node|admission|image|environment|public|undocumented",
);
/** Around an API version: "all § and § resources in the `x/v1`", "`x/v1` API version of §". */
const API_WORD = oneOf(
  `${KIND}|apis?|versions?|groups?|resources?|objects?|types?|definitions|clients|config|configuration|file|format`,
  "the|all|an?|old|legacy|deprecated|alpha|beta|kube[a-z-]*|scheduler|component(?:config)?|release|audit|policy|events|log|this",
  "and|or|of|in|under|within|support for|admission plugin",
);
const MAX_WORDS = 12;

interface Steps {
  /** Its group is the word that ends at `lastIndex`. */
  back: RegExp;
  forward: RegExp;
}

const stepsOver = (word: string): Steps => ({
  back: new RegExp(`(?<=(?<![\\w'-])(\\(?${word}\\)?[,:]? ))`, "y"),
  forward: new RegExp(`,? ?\\([^()]{0,80}\\)|\\)|[ /]${word}(?![\\w-])|, ${KIND}`, "y"),
});
const API_STEPS = stepsOver(API_WORD);
const OTHER_STEPS = stepsOver(oneOf(NOUN, ADJECTIVE));

/**
 * Rules may skip the words that only describe a name. In "Removed the old `--x` flag", what stands before the
 * name may end after "old", "the" or "Removed", and what follows it may start before "flag" or after it. These
 * are those places, nearest first.
 */
export function edgesOf({ before, after }: Phrase, type: ThingType): { ends: number[]; starts: number[] } {
  const { back, forward } = type === "api" ? API_STEPS : OTHER_STEPS;
  const ends = [before.length];
  for (let end = before.length; ends.length <= MAX_WORDS; ) {
    back.lastIndex = end;
    const word = back.exec(before)?.[1];
    if (word === undefined) break;
    end -= word.length;
    ends.push(end);
  }
  const starts = [0];
  forward.lastIndex = 0;
  while (starts.length <= MAX_WORDS && forward.test(after)) starts.push(forward.lastIndex);
  return { ends, starts };
}
