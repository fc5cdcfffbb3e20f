// Some files have no titles, and open each release with the same sentence: "This lists what is new in kiln-1.2 since …".
import { isBlank, isRule, type Line } from "../lines.js";
import { DOTTED, type ReleaseLine, titleOf, wordsIn } from "./title-line.js";

const MIN_WORDS = 5;

function openingAt(lines: readonly Line[], index: number): { words: string; version: string } | undefined {
  const [above, line] = [lines[index - 1], lines[index]];
  const match = line?.indent === 0 && (isBlank(above) || isRule(above)) ? DOTTED.exec(line.text) : null;
  if (!line || !match?.[1]) return undefined;
  return { words: line.text.slice(0, match.index), version: match[1].replace(/-release$/, "") };
}

/** The paragraphs that start like the file's first one, if that names a version and they name others. */
export function releasesByOpening(lines: readonly Line[]): ReleaseLine[] {
  const first = openingAt(
    lines,
    lines.findIndex((line) => !isBlank(line) && !isRule(line)),
  );
  if (!first || !/^\p{Lu}/u.test(first.words) || wordsIn(first.words).length < MIN_WORDS) return [];
  const releases = lines.flatMap((_, index) => {
    const opening = openingAt(lines, index);
    const title = opening?.words === first.words ? titleOf(opening.version, "") : undefined;
    if (!title) return [];
    let end = index;
    while (!isBlank(lines[end]) && !isRule(lines[end])) end++;
    return [{ index, end, title }];
  });
  return releases.some(({ title }) => title.version !== first.version) ? releases : [];
}
