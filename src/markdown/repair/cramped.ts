// Markdown takes a line right below a bullet for more of that bullet, even if it is the title of the next release.
import { groupBy } from "../../util/collections.js";
import { UNFINISHED } from "./ragged.js";
import { HEADING, isBlank, LIST_MARK, UNDERLINE, VERSION_HEADING } from "./state.js";

const MAY_BE_TITLE = /^(?=\S.{0,200}$)(?=.{0,60}\d\.\d)(?!v?\d\S* (?!released)[a-z]+\b(?! v?\d)).*[^.,]$/;
const MARKS = /\]\([^()]*\)|<[^<>]*>|[*`[\]]|^h\d\. /g;
const MIN_TITLES = 2;

/** What the titles of one file have in common: their start, apart from its numbers and the name of a month. */
function openingOf(line: string): string {
  return line.replace(/^[A-Z][a-z]+\.? \d\d?, |\d.*/g, "");
}

/**
 * The indexes of the titles that need a blank line above them. One such line may be a wrapped sentence, so it takes
 * several that start alike, in a file that has no release headings.
 */
export function findCrampedTitles(
  input: readonly string[],
  mayBeRelease: (title: string) => boolean,
): Set<number> {
  const isHeading = (line: string, index: number): boolean =>
    VERSION_HEADING.test(line) || (/^v?\d+\.\d/.test(line) && UNDERLINE.test(input[index + 1] ?? ""));
  if (input.some(isHeading)) return new Set();
  const titles = [...input.entries()].filter(
    ([index, line]) =>
      MAY_BE_TITLE.test(line) &&
      !LIST_MARK.test(line) &&
      !HEADING.test(line) &&
      !UNFINISHED.test(input[index - 1] ?? "") &&
      mayBeRelease(line.replace(MARKS, "")),
  );
  const isBelowBullet = (index: number): boolean =>
    !isBlank(input[index - 1]) && /^\s|^[-*+] /.test(input[index - 1] ?? "");
  const cramped = titles.filter(([index]) => isBelowBullet(index));
  const alike = [...groupBy(cramped, ([, line]) => openingOf(line)).values()];
  return new Set(alike.flatMap((group) => (group.length >= MIN_TITLES ? group.map(([index]) => index) : [])));
}
