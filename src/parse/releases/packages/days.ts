// A repository of packages may have a heading for each day, and below it one for each package that came out, as Melos writes.
import type { RootContent } from "mdast";
import { type MarkdownDocument, sourceOf } from "../../../markdown/nodes.js";
import type { ReleaseHeading, TitleCandidate } from "../choose.js";
import { dateAlone, findDate } from "../dates/forms.js";
import { packageNameOf } from "./names.js";

export interface ReleasesByDay {
  releases: ReleaseHeading[];
  /** The days that have notes of their own above their first release. */
  unversioned: TitleCandidate[];
  /** The days that at most list the packages below them. */
  contents: TitleCandidate[];
}

const MIN_DAYS = 2;
const LISTS_PACKAGES = /^Packages with \w+ changes:/;

/** The releases, each with the date of its day, if most days have releases and no notes of their own. */
export function releasesByDay(
  headings: readonly TitleCandidate[],
  versioned: readonly ReleaseHeading[],
  blocks: readonly RootContent[],
  document: MarkdownDocument,
): ReleasesByDay | undefined {
  const bare = headings.filter(({ text }) => /\d{4}/.test(text) && dateAlone(text));
  if (bare.length < MIN_DAYS) return undefined;
  const depth = bare[0]?.depth ?? 0;
  const outer = headings.filter((heading) => heading.depth <= depth);
  const inner = new Map(
    versioned
      .filter((heading) => heading.package ?? packageNameOf(heading))
      .map((heading) => [heading.index, heading]),
  );
  const days = outer.flatMap((title, place) => {
    const date = findDate(title.text);
    if (!date || !title.text.startsWith(date.text)) return [];
    const end = outer[place + 1]?.index ?? blocks.length;
    const own = blocks
      .slice(title.index + 1, end)
      .flatMap((_, step) => inner.get(title.index + 1 + step) ?? []);
    const preface = blocks.slice(title.index + 1, own[0]?.index ?? end);
    const hasNotes =
      preface.some(({ type }) => type === "list") &&
      !preface.some((block) => LISTS_PACKAGES.test(sourceOf(block, document)));
    return [
      { title, hasNotes, releases: own.map((release) => ({ ...release, date: release.date ?? date })) },
    ];
  });
  const withReleases = days.filter(({ releases }) => releases.length > 0);
  const titles = new Set(days.map(({ title }) => title.index));
  const others = versioned.filter(({ index, depth: own }) => own <= depth && !titles.has(index));
  if (withReleases.filter(({ hasNotes }) => !hasNotes).length * 2 <= days.length) return undefined;
  return {
    releases: [...days.flatMap(({ releases }) => releases), ...others].sort((a, b) => a.index - b.index),
    unversioned: days.filter(({ hasNotes }) => hasNotes).map(({ title }) => title),
    contents: days.filter(({ hasNotes }) => !hasNotes).map(({ title }) => title),
  };
}
