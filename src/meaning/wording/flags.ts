// Authors flag what every reader must know before an upgrade. Its words may be any, so the flag alone counts.
import type { Sentence } from "../sentences.js";

export const FLAG_WORDS =
  "Warning|Caution|Danger|Beware|Attention|Important(?: [Nn]ot(?:ic)?es?|(?: API)? [Cc]hanges?)?|Heads[ -][Uu]p";
/** In lower case, "warning:" is a compiler's. */
const WORD = `(?:${FLAG_WORDS}|${FLAG_WORDS.toUpperCase()})`;

/** The start of a flagged sentence. */
export const FLAG = {
  pattern: new RegExp(
    String.raw`^(?::::|!!!) ?(?:warning|caution|danger|important)\b\s*|^[^\p{L}\d\x60"']{0,8}(?::warning: )?${WORD}(?:[^\p{L}\d\x60"',.]{0,3}[:!\]]+[_*]*\s*|[^\p{L}\d.]{0,4}$| (?:[-–—] )?(?=\p{Lu}\p{Ll}+ [\p{Ll}\x60]))`,
    "u",
  ),
  examples: [
    "WARNING: The door opens left.",
    "Important! The door opens left.",
    "**Caution** The door opens left.",
    "**WARNING** The `door` opens left.",
    "Important changes: the door opens left.",
    "⚠️ **Important note:** the door opens left.",
    "> [!WARNING]\n> The door opens left.",
  ],
};

/** Flagged words that ask nothing of someone who upgrades. */
export const ASKS_NOTHING = {
  pattern:
    /^none\W*$|^(?:(?:fix(?:e[sd])?|add)(?!.*\b(?:your?|before|after)\b)|thanks? (?:to )?(?:all|our|everyone|you)) |\bsecurity (?:fix|update|release|patch)|\bfix(?:es)? (?:\w+ ){0,3}vulnerabilit|\b(?:is|are) (?:an? |highly |still )?(?:experimental|pre-?release)\b|\bsponsor|\bdonat|^(?:this|v?\d\S*)(?: release| version)? (?:is|will be) the (?:last|latest|final) (?:\w+ )?(?:release|version) (?:compatible|supporting|to support|that supports)[^,;]*$/i,
  examples: [
    "Fix a crash",
    "This is a security release.",
    "The timer is experimental.",
    "Please sponsor us!",
    "This is the last release supporting Python 2!",
  ],
};
/** Further down in such a note, a flag tells how to use what is new, unless it says that something differs. */
const ADDS = /^(?:Add(?:ed|s)?|New|Introduce[sd]?) /;

/** The first sentence that its author flagged. A flag or a title that stands alone is about the sentence after it. */
export function flaggedIn({ sentences }: { sentences: readonly Sentence[] }): { text: string } | undefined {
  const isAddition = ADDS.test(sentences[0]?.text ?? "");
  for (const [index, { text }] of sentences.entries()) {
    const flag = FLAG.pattern.exec(text)?.[0];
    if (flag === undefined) continue;
    const own = text.slice(flag.length);
    const words = own === "" || own.endsWith(":") ? `${own} ${sentences[index + 1]?.text ?? ""}`.trim() : own;
    const isAdvice = isAddition && !/\b(?:now|no longer|behaviou?r)\b/i.test(words);
    if (words !== "" && !isAdvice && !ASKS_NOTHING.pattern.test(words)) return { text: words };
  }
  return undefined;
}

/** Whether a section's title is a flag, opens with one, or has a ‼️ at either end. */
export function isFlaggedTitle(title: string): boolean {
  return (
    (FLAG.pattern.test(title) || /^(?!.*\bfixes\b)(?:‼|.*‼\uFE0F?$)/i.test(title)) &&
    !ASKS_NOTHING.pattern.test(title)
  );
}
