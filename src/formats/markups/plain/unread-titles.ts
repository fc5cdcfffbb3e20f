import { dateAlone, findDate, MONTH_NAME, WEEKDAY } from "../../../parse/releases/dates/forms.js";
import { groupBy } from "../../../util/collections.js";
import { quote } from "../../../util/quote.js";
import type { MarkupProblem } from "../blocks.js";
import { isBlank, isRule, type Line } from "../lines.js";
import { isSinceTitle, unnamedTitles } from "./since.js";
import { isStamp } from "./stamps.js";
import { DOTTED, type ReleaseLine, wordsIn } from "./title-line.js";

const MAX_TITLE_LENGTH = 80;
const OF_DATE = new RegExp(String.raw`^(?:${MONTH_NAME}|${WEEKDAY}|st|nd|rd|th|x+)\.?$`, "i");

/** A line's indentation and its text up to the first digit, such as "0 Changes in ". */
function openingOf(line: Line | undefined): string | undefined {
  const words = /^\D*(?=\d)/.exec(line?.text ?? "")?.[0];
  return words === undefined ? undefined : `${line?.indent} ${words}`;
}

/** A line's first two words, apart from those of a date. */
function wordingOf(line: Line | undefined): string {
  const words = wordsIn(line?.text.replace(DOTTED, " ") ?? "").filter((word) => !OF_DATE.test(word));
  return `${line?.indent} ${words.slice(0, 2).join(" ")}`;
}

/** Reports the lines that stand alone and are like the release lines, but were not read as one. */
export function reportUnreadTitles(
  lines: readonly Line[],
  releases: readonly ReleaseLine[],
): MarkupProblem[] {
  const groups = [...groupBy(releases, ({ index }) => openingOf(lines[index]))];
  const [usual] = groups.find(([, { length }]) => length * 2 > releases.length) ?? [];
  const read = new Set(releases.map(({ index }) => index));
  const versions = new Set(releases.map(({ title }) => title.version));
  const wordings = new Set(releases.map(({ index }) => wordingOf(lines[index])));
  const unnamed = unnamedTitles(lines, releases);
  const first = releases[0]?.index ?? Infinity;
  const isUnread = (line: Line, index: number): boolean => {
    const { text, indent } = line;
    const [above, below] = [lines[index - 1], lines[index + 1]];
    if (read.has(index) || text.length > MAX_TITLE_LENGTH || !/\d[.,]+\d/.test(text)) return false;
    if (isSinceTitle(line)) return unnamed.has(index);
    if (!(isBlank(above) || isRule(above)) || isStamp(line) || /^\d+[.)] /.test(text)) return false;
    const goesOn = below?.indent === indent && /^\p{L}/u.test(below.text);
    if (!goesOn && index > first && usual !== undefined && openingOf(line) === usual) return true;
    const date = findDate(text);
    const version = DOTTED.exec(text.replace(date?.text ?? "", "").replace(/\d\S* to /, ""))?.[1];
    if (!version || versions.has(version) || /\.x\b/.test(version) || text.endsWith(".")) return false;
    if (!goesOn && date && indent === 0 && /^\p{L}/u.test(text) && /\b(?:version|release)/i.test(text))
      return true;
    return wordings.has(wordingOf(line)) && /\p{L}/u.test(wordingOf(line));
  };
  return lines.filter(isUnread).map(({ text, number }) => ({
    rule: "doubtful-release",
    message: `Found ${quote(text)}, which looks like a release's title; expected a new version such as "1.2.0" and few other words. The notes below it are read as part of ${number > (lines[first]?.number ?? Infinity) ? "the release above" : "no release"}.`,
    line: number,
  }));
}

/** A log's newest entries may be pending, or be those of a release that it does not name in the usual way. */
export function reportStampAbove(lines: readonly Line[], [newest]: readonly ReleaseLine[]): MarkupProblem[] {
  const above = lines.slice(0, newest?.index ?? 0);
  // A single date may be the newest release's own.
  const days = above.filter(
    ({ text, indent }) => indent === 0 && text.length <= MAX_TITLE_LENGTH && dateAlone(text),
  );
  const stamp = above.find(isStamp) ?? (days.length > 1 ? days[0] : undefined);
  if (!stamp) return [];
  const message = `Found the entry ${quote(stamp.text)} above the newest release; expected a line such as "Release 1.2.0" to open it. The notes down to that release belong to none.`;
  return [{ rule: "doubtful-release", message, line: stamp.number }];
}
