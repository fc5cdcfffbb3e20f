// No list of forms has every project's wording. But words that come before the version in heading after heading, as in
// "Changes with Kiln 1.2", show by their repetition that these are the releases.
import { groupBy } from "../../util/collections.js";
import type { ReleaseHeading, TitleCandidate } from "./choose.js";
import { findDate } from "./dates/forms.js";
import { VERSION } from "./forms.js";
import { ABOUT_A_VERSION, MAX_TITLE_LENGTH, type ReleaseTitle, readReleaseTitle } from "./heading.js";
import { statusInHeading } from "./status.js";

const WORDS_THEN_VERSION = new RegExp(String.raw`^(\D{1,60}?)v?(${VERSION}.*)$`, "i");
const ABOUT_SUPPORT =
  /\b(?:upgrad|migrat|since|support|deprecat|remov|requir|break|compatib|downloads|known issues)/i;
/** How many headings make a habit in a file that has releases of a known form too. */
const MIN_BESIDE_OTHERS = 3;

/** "Support for 1.2", "Deprecated in 1.2", "Towards 1.2". */
const MENTION =
  /\b(?:since|to|from|for|in|before|after|with|of|as|by|than|towards?|on|vs\.?|pre|post)[\s-]+(?:\S+ )?v?\d+\.\d/i;
/** These words before "in 1.2" or "for 1.2" do announce a release. */
const NOTES_OF =
  /^(?:what.s new|(?:overview of )?changes(?! since)|changelog(?! since| relative)|release notes|news)\b/i;
const ANY_VERSION = new RegExp(String.raw`(?<!\d|(?<!\bv)\.)${VERSION}`, "gi");

/** Whether a text speaks of a version, and does not announce it. */
export function isMention(text: string): boolean {
  return ABOUT_A_VERSION.test(text) || (MENTION.test(text) && !NOTES_OF.test(text));
}

/** The versions in a text. A date such as 01.05.2024 is none. */
export function versionsIn(text: string): string[] {
  return text.replace(findDate(text)?.text ?? "", " ").match(ANY_VERSION) ?? [];
}

/** A title with one version among any words, such as "Hot Potato (1.2.0)". Only its place can show it to be a release. */
export function readAmongWords(text: string): ReleaseTitle | undefined {
  const [version, other] = text.length <= MAX_TITLE_LENGTH && /\d\.\d/.test(text) ? versionsIn(text) : [];
  if (!version || other || isMention(text) || ABOUT_SUPPORT.test(text)) return undefined;
  const title = readReleaseTitle(text.slice(text.indexOf(version)));
  const { announced } = statusInHeading(text.slice(0, text.indexOf(version)));
  return title && { ...title, ...(announced && { announced }), date: findDate(text), form: "named" };
}

function readLoosely(candidate: TitleCandidate): ReleaseHeading | undefined {
  const [, words, rest = ""] = WORDS_THEN_VERSION.exec(candidate.text) ?? [];
  if (words === undefined || ABOUT_A_VERSION.test(words) || ABOUT_SUPPORT.test(words)) return undefined;
  const name = words.toLowerCase().replace(/[^\p{L}]+$/u, "");
  const title = name === "" ? undefined : readReleaseTitle(rest);
  return title && { ...title, ...candidate, form: "named", name };
}

/**
 * The headings that follow a habit, in the file's order: those that start like a release that is `known`, and the
 * largest group that starts alike at one level. A group below the level of the known releases is one of sections.
 */
export function habitualHeadings(
  headings: readonly TitleCandidate[],
  known: readonly ReleaseHeading[],
): ReleaseHeading[] {
  const taken = new Set(known.map(({ index }) => index));
  const depths = new Set(known.map(({ depth }) => depth));
  const loose = headings
    .filter(({ index, depth }) => !taken.has(index) && (known.length === 0 || depths.has(depth)))
    .flatMap((heading) => readLoosely(heading) ?? []);
  const groups = groupBy(loose, ({ name, depth }) => `${depth} ${name}`);
  const [largest = []] = [...groups.values()].sort((a, b) => b.length - a.length);
  const versions = new Set(largest.map(({ version }) => version));
  const isHabit = versions.size >= (known.length > 0 ? MIN_BESIDE_OTHERS : 2);
  const names = new Set([...known, ...(isHabit ? largest : [])].map(({ name }) => name));
  return loose.filter(
    ({ name, depth }) => names.has(name) && (known.length > 0 || depth === largest[0]?.depth),
  );
}
