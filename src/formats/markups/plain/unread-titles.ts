import { groupBy } from "../../../util/collections.js";
import { quote } from "../../../util/quote.js";
import type { MarkupProblem } from "../blocks.js";
import { isBlank, isRule, type Line } from "../lines.js";
import { isStamp } from "./stamps.js";
import type { ReleaseLine } from "./title-line.js";

const MAX_TITLE_LENGTH = 80;

/** A line's indentation and its text up to the first digit, such as "0 Changes in ". */
function openingOf(line: Line | undefined): string | undefined {
  const words = /^\D*(?=\d)/.exec(line?.text ?? "")?.[0];
  return words === undefined ? undefined : `${line?.indent} ${words}`;
}

/** Reports the lines that stand alone and start as most release lines do, but were not read as one. */
export function reportUnreadTitles(
  lines: readonly Line[],
  releases: readonly ReleaseLine[],
): MarkupProblem[] {
  const groups = [...groupBy(releases, ({ index }) => openingOf(lines[index]))];
  const [usual] = groups.find(([, { length }]) => length * 2 > releases.length) ?? [];
  const read = new Set(releases.map(({ index }) => index));
  const first = releases[0]?.index ?? 0;
  const isUnread = (line: Line, index: number): boolean => {
    const [above, below] = [lines[index - 1], lines[index + 1]];
    if (index < first || read.has(index) || line.text.length > MAX_TITLE_LENGTH || isStamp(line))
      return false;
    const goesOn = below?.indent === line.indent && /^\p{L}/u.test(below.text);
    return (
      openingOf(line) === usual && /\d[.,]+\d/.test(line.text) && (isBlank(above) || isRule(above)) && !goesOn
    );
  };
  return lines
    .filter((line, index) => usual !== undefined && isUnread(line, index))
    .map(({ text, number }) => ({
      rule: "doubtful-release",
      message: `Found ${quote(text)}, which starts like a release's title; expected a new version such as "1.2.0" and few other words. The notes below it are read as part of the release above.`,
      line: number,
    }));
}
