import type { Entry, Source } from "../../model/index.js";
import { kindsOf, UNCATEGORIZED } from "../../model/kinds.js";
import { unique } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import { nearestName } from "../../util/suggest.js";
import { KIND_TITLES, misspelledTitle } from "../kind-names.js";
import type { CheckInput, Rule, Violation } from "../rule.js";

const TAG = /^\[([A-Z ]{2,30})\]/;
/** Under this title of krel's, every heading is meant as a kind. */
const BY_KIND = /^changes by kind$/i;
const KIND_KEY = /^\s*["']?kind["']?\s*:/;
const MAX_NAME_LENGTH = 200;
/** A title with markup in it is in no line as it reads, so the search for it needs an end. */
const MAX_LINES_ABOVE = 1000;

function message(what: string, name: string, nearest: string | undefined): string {
  return `Found the unknown ${what} ${quote(name)}; expected a known kind. The nearest is "${nearest}".`;
}

/** The nearest line above an entry that passes a test; failing that, the entry's own. */
function lineAbove({ file, line }: Source, { linesOf }: CheckInput, test: (text: string) => boolean): Source {
  const lines = linesOf(file);
  for (let number = line - 1; number > Math.max(0, line - MAX_LINES_ABOVE); number--) {
    if (test(lines[number - 1] ?? "")) return { file, line: number };
  }
  return { file, line };
}

/** A fragment states its kind outright, so there is no doubt that it is wrong. */
function inFragments(input: CheckInput): Violation[] {
  const known = kindsOf(input.config);
  const unknown = input.catalog.entries.filter(({ kind }) => !known.includes(kind));
  return unique(unknown, ({ kind, source }) => `${source.file}\n${kind}`).map(({ kind, source }) => ({
    severity: "error",
    message: message("kind", kind, nearestName(kind.slice(0, MAX_NAME_LENGTH), known)),
    source: lineAbove(source, input, (text) => KIND_KEY.test(text)),
  }));
}

function inTitles({ section, source }: Entry, titles: readonly string[], input: CheckInput): Violation[] {
  return section.flatMap((title, depth) => {
    const mustBeKind = BY_KIND.test(section[depth - 1] ?? "") && title.toLowerCase() !== UNCATEGORIZED;
    const nearest = mustBeKind
      ? nearestName(title.slice(0, MAX_NAME_LENGTH), titles)
      : misspelledTitle(title, titles);
    if (nearest === undefined) return [];
    const place = lineAbove(source, input, (text) => text.includes(title));
    return { message: message("section", title, nearest), source: place };
  });
}

function inTag({ text, source }: Entry, titles: readonly string[]): Violation[] {
  const [, tag] = TAG.exec(text) ?? [];
  const nearest = tag && misspelledTitle(tag, titles);
  return tag && nearest ? [{ message: message("tag", tag, nearest.toUpperCase()), source }] : [];
}

export const unknownKind: Rule = {
  name: "unknown-kind",
  find(input): Violation[] {
    const titles = [...Object.keys(input.config.sections), ...KIND_TITLES];
    const unsorted = input.catalog.entries.filter(({ kind }) => kind === UNCATEGORIZED);
    const firstOfSection = unique(unsorted, ({ release, section, source }) =>
      JSON.stringify([source.file, release, section]),
    );
    const sectionFaults = firstOfSection.flatMap((entry) => inTitles(entry, titles, input));
    return [
      ...inFragments(input),
      ...unique(sectionFaults, (fault) => JSON.stringify(fault)),
      ...unsorted.flatMap((entry) => inTag(entry, titles)),
    ];
  },
};
