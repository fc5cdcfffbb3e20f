// What a note says of a number that is not its own pull request.
import type { Entry } from "../../model/index.js";
import { isOpenIssue, isTitleOfReport } from "./open-issues.js";
import { isRevert, readRevert } from "./reverts.js";

/** With `misses`, an earlier release lacked the change after all. With `completes`, that change did not work. */
export type NumberRole = "closes" | "backports" | "misses" | "completes" | "reverts" | "names";

/** How much text on each side of a number is read. */
const REACH = 120;
/** `#12`, an address that ends in it, or "issue 12". After a word, as in `clay#12`, it is another project's. */
const NUMBER =
  /(?:(?<![\w/])#|\bGH-|https?:\S{1,200}\/(?:issues|pull)\/|(?<=\b(?:issue|PR) ))(\d{1,9})\b(?!\.\d)/gi;

const NOUN = "(?:(?:the )?(?:github |gh )?(?:issues?|bugs?|tickets?|pr|pull request):? )?";
const OTHERS = "(?:#,? (?:and |& )?)*";
const UNSURE = String.raw`(?:\b(?:(?:can)?not|half|some|may|might|should|could|can|will|would|until|attempt\w*|tr(?:y|ies|ied)|help\w*|towards?|prepar\w+|(?:plan|need|unable|failed|step)s? to|probably|maybe|possibl\w+|potential\w*|hopefully|part|partial(?:ly)?)\b|n['’]t).{0,20}|\b(?:by|in|from|of|for|with|after|(?:remov|disabl)e[sd]?|drop(?:s|ped)?) (?:the |our )?`;
/** With such words, a note does not settle the issue that it cites. */
const UNSETTLED =
  /(?:^|: )(?:(?:partial|possible|potential|tentative) \w*fix|partially|part of|attempt(?:ed)? to|tr(?:y|ied) to|temporar|work ?around|add\w* (?:an? )?(?:failing test|workaround))|\b(?:partial(?:ly)?|partly|possibly|hopefully|temporar(?:il)?y) (?:fix|clos|resolv|solv|address)|\bwon['’]?t ?fix\b|[@\d] (?:is|was) (?:postponed|dropped|reverted)/i;
/** With such words, a number in brackets may be that of the cause, or of what is left to do. */
const NO_CREDIT = String.raw`(?!.*\b(?:regress|introduc|caus|broke|since|still|yet|known|work ?around|temporar|todo|will|tests? for))`;

/** The first that fits the sentence counts. `@` stands for the number, and `#` for any other. */
export const NUMBER_RULES: readonly { role: NumberRole; pattern: RegExp; examples: string[] }[] = [
  {
    role: "misses",
    pattern:
      /@.{0,60}\b(?:did(?: not|n['’]t) make it|(?:accidentally|mistakenly) (?:missed|omitted|left out)|was(?: not|n['’]t) (?:\w+ly )?(?:fixed|included)|was (?:incomplete|missing from))\b/,
    examples: ["The fix for #7 didn't make it into 1.1.0", "The fix for #7 was not included in 1.1.0"],
  },
  {
    role: "names",
    pattern: new RegExp(
      String.raw`(?:${UNSURE})\b(?:fix|clos|resolv|solv)\w*:? (?:for )?${NOUN}${OTHERS}@|@\W{1,3}(?:(?:only )?in )?part(?:ly|ially)?\b`,
    ),
    examples: [
      "This does not really fix #7",
      "We plan to fix issue #7",
      "Seal it, which should fix #7",
      "Add a test for the fix for #7",
    ],
  },
  {
    role: "completes",
    pattern:
      /@.{0,20}\bfor real\b|@ is (?:now )?(?:actually|really) fixed|\b(?:really|actually|properly|complete(?:ly)?) fix\w* (?:for )?(?:issue )?@/,
    examples: ["Fix (issue #7) for real this time", "Really fix #7"],
  },
  {
    role: "backports",
    pattern: new RegExp(
      `^(?:[\\w-]+: )?(?:backport|cherry-pick)(?:s|ed)?:? (?:of )?${NOUN}${OTHERS}@(?!.* from (?:upstream|(?!release|origin|stable)\\S+/))|\\(backport of @(?:\\)| to )`,
    ),
    examples: ["Backport of #7", "Seal it (backport of #7 to v1.x) (#9)", "Backport PR #7 to the old kiln"],
  },
  {
    role: "closes",
    pattern: new RegExp(
      String.raw`\b(?:fix(?:e[sd]|ing)?(?: for)?|clos(?:e[sd]?|ing)|(?:re)?solv(?:e[sd]?|ing)|^implement(?:s|ed)?):? ${NOUN}${OTHERS}@|^${NOUN}@ fixed\b`,
    ),
    examples: ["Fixes #7, a crack", "Seal it, which fixes issue #7", "Issue #7 fixed: the door jammed"],
  },
  {
    role: "closes",
    pattern: new RegExp(
      String.raw`^${NO_CREDIT}(?:fix[^@]*[([]${NOUN}@[)\]]|[^@]*[([]${NOUN}${OTHERS}@(?:, #)*[)\]]\.?$)|\(@, since v?\d[\w.-]*\)\.?$`,
    ),
    examples: [
      "Fix a crack (issue #7) in the door",
      "Add a timer (issue #7). Thanks to Ann Lee.",
      "The door jammed (#7, since v1.0.0).",
    ],
  },
];

/** The numbers in a note's words, each with its sentence. */
function sentencesByNumber(text: string): Map<number, string> {
  const found = new Map<number, string>();
  for (const { 0: written, 1: digits, index } of text.matchAll(NUMBER)) {
    if (found.has(Number(digits))) continue;
    const end = index + written.length;
    const before = text.slice(Math.max(0, index - REACH), index).split(/\. |\n/);
    const [after] = text.slice(end, end + REACH).split(/\. |\n/, 1);
    found.set(Number(digits), `${before.at(-1)}@${after}`.replace(NUMBER, "#").toLowerCase());
  }
  return found;
}

/** The numbers that stay in a note's words or links. One that stood as its credit is not among them. */
export function numbersInWords({ markdown }: Entry): Set<number> {
  return new Set(markdown.match(/\d+/g)?.map(Number));
}

/**
 * The role of each of a note's issues, and of any other number that its words bring, complete or revert. An issue that
 * stood as the note's credit, and so is not in its words, is one that it closes, unless it is only related.
 */
export function numberRoles(entry: Entry): Map<number, NumberRole> {
  const roles = new Map<number, NumberRole>();
  if (entry.issues.length === 0 && !/#\d|\/pull\/|\b(?:PR |GH-)\d/.test(entry.text)) return roles;
  const sentences = sentencesByNumber(entry.text);
  const reverted = isRevert(entry) ? (readRevert(entry)?.numbers ?? []) : [];
  const inWords = numbersInWords(entry);
  const issues = new Set(entry.issues.map(({ number }) => number));
  const isOpen = isOpenIssue(entry) || isTitleOfReport(entry) || UNSETTLED.test(entry.text);

  function roleOf(number: number): NumberRole {
    if (reverted.includes(number)) return "reverts";
    if (entry.issues.some((issue) => issue.number === number && issue.related)) return "names";
    const sentence = sentences.get(number);
    if (sentence === undefined) return isOpen || inWords.has(number) ? "names" : "closes";
    const role = NUMBER_RULES.find(({ pattern }) => pattern.test(sentence))?.role ?? "names";
    return isOpen && role !== "misses" ? "names" : role;
  }

  for (const number of [...issues, ...sentences.keys()]) {
    const role = roleOf(number);
    if (issues.has(number) || (role !== "names" && role !== "closes")) roles.set(number, role);
  }
  for (const { number } of entry.prs) roles.delete(number);
  return roles;
}
