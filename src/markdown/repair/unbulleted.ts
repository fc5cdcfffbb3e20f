// `git log --oneline` and some generators write one note to a line, with no bullets. Markdown reads them as one paragraph.
import { hasLineForEachNote, runsOn, UNFINISHED } from "./ragged.js";
import { HEADING, isBlank, LIST_MARK, type RepairHints, UNDERLINE } from "./state.js";

/** A line that starts with a commit, a number or a tag, or ends in its pull request. */
const NOTE_LINE =
  /^(?:\[?`?[\da-f]{7,40}`?(?:\]\(\S+\))?:? \S+ \S|\[(?:[A-Za-z]{3,12}|[A-Z]{3,12} [A-Z]{3,12})\] \S|(?:#\d+|\[#\d+\]\(\S+\))(?::| -) \S|(?:feat|fix|chore|docs|perf|refactor|(?:add|remove|update|change)(?=[(!]|: \S+ \S))(?:\([^()]{1,40}\))?!?: |(?:Added|Fix(?:ed)?|Changed?|Updated?|Removed|Deprecated|Feature|Bugfix|Tweak|New): |(?:Added|Fixed|Changed|Updated|Removed|Improved|Renamed|Deprecated) (?!in |by |to )(?:.{1,50}|.{1,300}[.)])\s*$)|^\p{Lu}.{0,300}(?: \((?:#\d+|\[#\d+\]\(\S+\))\)\.?|\. #\d+)\s*$|^[\p{Lu}[].{0,300} by @\S+ in \S*[#/]\d+\s*$/u;

const HARD_BROKEN = /^\p{Lu}\S* .*[^\s,:] {2}$/u;

/** A line of words, with no mark of a block and no full stop. */
const BARE_LINE = /^(?!```)[\p{L}`].*[^.!?:|\s]\s*$/u;

/** The indented rest of such a line. */
const HANGING_LINE = /^ {1,3}[\p{L}`(]/u;

/** The indexes of the lines in each paragraph of bare lines that is all there is below a heading. */
function bareSections(input: readonly string[]): number[][] {
  const isHeading = (index: number): boolean =>
    HEADING.test(input[index] ?? "") || UNDERLINE.test(input[index + 1] ?? "");
  const skipBlank = (from: number): number => {
    let index = from;
    while (index < input.length && isBlank(input[index])) index++;
    return index;
  };
  const sections: number[][] = [];
  for (const [index, line] of input.entries()) {
    if (!HEADING.test(line) && !UNDERLINE.test(line)) continue;
    const lines: number[] = [];
    let end = skipBlank(index + 1);
    for (; !isHeading(end); end++) {
      const own = input[end] ?? "";
      if (BARE_LINE.test(own)) lines.push(end);
      else if (lines.length === 0 || !HANGING_LINE.test(own)) break;
    }
    end = skipBlank(end);
    if (lines.length > 0 && (end === input.length || isHeading(end))) sections.push(lines);
  }
  return sections;
}

/** Some authors never write a bullet, and only start a new line. */
function findBareNotes(input: readonly string[]): number[] {
  const sections = bareSections(input);
  const textAt = (index: number): string => input[index]?.trimEnd() ?? "";
  if (!hasLineForEachNote(sections.map((lines) => lines.map(textAt)))) return [];
  return sections.flatMap((lines) =>
    lines.filter((index, place) => place === 0 || !runsOn(textAt(index - 1), textAt(index))),
  );
}

/** Below the title of a kind, lines that each end in a hard break are notes too. */
function findBrokenLines(input: readonly string[], namesKind: RepairHints["namesKind"]): number[] {
  const found: number[] = [];
  const isWhole = (line = ""): boolean => HARD_BROKEN.test(line) && !UNFINISHED.test(line.trimEnd());
  for (let start = 0; start < input.length; start++) {
    if (!isWhole(input[start]) || !namesKind(input[start - (isBlank(input[start - 1]) ? 2 : 1)] ?? ""))
      continue;
    let end = start + 1;
    while (isWhole(input[end])) end++;
    if (/^\p{Lu}/u.test(input[end] ?? "")) end++;
    if (end - start > 1 && isBlank(input[end]))
      for (let index = start; index < end; index++) found.push(index);
    start = end - 1;
  }
  return found;
}

const MAX_TAIL = 250;
const SCOPED = /^[a-z][\w.-]{0,20}(?:, ?[a-z][\w.-]{0,20}){0,3}: \S+ \S/;
const ENDS_IN_CREDIT = /\S \S.* (?:\(?https?:\S{1,200}\/(?:pull|issues|merge_requests)\/\d+\)?|\(#\d+\))\s*$/;

/** Below a heading, most lines of a paragraph may each open with a scope or close with their pull request. */
function findCitedLines(input: readonly string[]): number[] {
  const found: number[] = [];
  for (const [index, heading] of input.entries()) {
    if (!HEADING.test(heading)) continue;
    const start = index + (isBlank(input[index + 1]) ? 2 : 1);
    let end = start;
    while (/^[\p{L}`]/u.test(input[end] ?? "")) end++;
    const lines = input.slice(start, end);
    const cites = lines.map((line) => ENDS_IN_CREDIT.test(line.slice(-MAX_TAIL)));
    // A line that cites nothing may be the first half of the next.
    const follows = (place: number): boolean =>
      cites[place - 1] ||
      (cites[place + 1] === true &&
        !/^(?:The|An?) /.test(lines[place - 1] ?? "") &&
        !runsOn(lines[place - 1] ?? "", lines[place] ?? ""));
    const starts = lines.flatMap((line, place) =>
      place === 0 || SCOPED.test(line) || (cites[place] && follows(place) && !/^\p{Ll}/u.test(line))
        ? start + place
        : [],
    );
    if (starts.length > 1 && starts.length * 3 >= lines.length * 2 && cites.includes(true))
      for (const line of starts) found.push(line);
  }
  return found;
}

/** The indexes of the lines that lack a bullet: by the file's habit, or since all of their paragraph's lines are marked. */
export function findUnbulletedNotes(
  input: readonly string[],
  namesKind: RepairHints["namesKind"],
): Set<number> {
  const found = new Set([
    ...findBareNotes(input),
    ...findBrokenLines(input, namesKind),
    ...findCitedLines(input),
  ]);
  const endsParagraph = (line: string | undefined): boolean =>
    isBlank(line) || HEADING.test(line ?? "") || LIST_MARK.test(line ?? "") || UNDERLINE.test(line ?? "");
  const firstHeading = input.findIndex((line) => HEADING.test(line) || UNDERLINE.test(line));
  for (let start = Math.max(0, firstHeading); start < input.length; start++) {
    const line = input[start] ?? "";
    // Without a heading the text may be a fragment, which is one note. Only commits are taken apart there.
    if (line === "" || line[0] === "-" || (firstHeading < 0 && !/^[\da-f]{7}/.test(line))) continue;
    if (!NOTE_LINE.test(line)) continue;
    const above = input[start - 1];
    let end = start + 1;
    while (NOTE_LINE.test(input[end] ?? "")) end++;
    const isWhole = endsParagraph(above) && !LIST_MARK.test(above ?? "") && endsParagraph(input[end]);
    if (isWhole && end - start > 1) for (let index = start; index < end; index++) found.add(index);
    start = end - 1;
  }
  return found;
}
