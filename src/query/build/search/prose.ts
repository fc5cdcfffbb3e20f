import type { Catalog } from "../../../model/index.js";
import { type Packed, type ProseResult, pack } from "../../search/format.js";

/** What to take out of Markdown, or to put in its place, to leave the words that a reader sees. */
const MARKUP: [RegExp, string][] = [
  [/<!--[\s\S]*?(?:-->|$)/g, ""],
  [/^ {0,3}(?:\[[^\]\n]{1,200}\]: .*|```.*|~~~.*|[-|:= ]{3,})$/gm, ""],
  [/!?\[([^[\]]{0,500})\](?:\([^()]{0,1000}\)|\[[^[\]]{0,200}\])/g, "$1"],
  [/<\/?(?:a|b|br|code|details|div|em|i|img|kbd|li|p|strong|sub|summary|sup|ul)\b[^<>]{0,1000}>/gi, " "],
  [/^[ \t>]*(?:(?:[-*+]|#{1,6}) |\[![A-Z]+\])?/gm, ""],
  [/\*\*|`|\\(?=[^\w\s])/g, ""],
  [/\s+/g, " "],
];

function plainText(markdown: string): string {
  return MARKUP.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), markdown).trim();
}

/** The prose that can be searched, in the order of its rows: that of final releases first, and then the newest first. */
export function proseResults({ releases }: Catalog): ProseResult[] {
  return releases
    .toSorted((a, b) => Number(a.prerelease) - Number(b.prerelease))
    .flatMap(({ id, prose }) =>
      prose
        .filter(({ role }) => role !== "downloads")
        .map(({ section, markdown, source }) => ({
          release: id,
          section,
          text: plainText(markdown),
          source,
        })),
    )
    .filter(({ text }) => text !== "");
}

export function encodeRepeats(prose: ProseResult[]): Packed {
  const firsts = new Map<string, number>();
  return pack(
    prose.map(({ text }, place) => {
      const first = firsts.get(text) ?? place;
      firsts.set(text, first);
      return place - first;
    }),
  );
}
