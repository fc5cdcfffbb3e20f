// A repository of packages may have a heading for each day, and below it one for each package that came out, as Melos writes.
import type { RootContent } from "mdast";
import { type MarkdownDocument, sourceOf } from "../../../markdown/nodes.js";
import { unique } from "../../../util/collections.js";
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
  // Below a release, a day is only its date.
  if (versioned.some((heading) => heading.depth < depth && heading.form === "certain")) return undefined;
  const outer = headings.filter((heading) => heading.depth <= depth);
  const below = versioned.filter((heading) => heading.depth > depth);
  const isNamed = (heading: ReleaseHeading): boolean => Boolean(heading.package ?? packageNameOf(heading));
  // A version that stands deeper than the packages is a section of one.
  const packageDepth = below.filter(isNamed).reduce((least, heading) => Math.min(least, heading.depth), 6);
  const inner = new Map(
    below.filter((heading) => heading.depth <= packageDepth).map((heading) => [heading.index, heading]),
  );
  const withVersion = new Set(versioned.map(({ index }) => index));
  const days = outer.flatMap((title, place) => {
    const date = findDate(title.text);
    if (!date || !title.text.startsWith(date.text)) return [];
    const end = outer[place + 1]?.index ?? blocks.length;
    const own = blocks
      .slice(title.index + 1, end)
      .flatMap((_, step) => inner.get(title.index + 1 + step) ?? []);
    const preface = blocks.slice(title.index + 1, own[0]?.index ?? end);
    const hasNotes =
      preface.some(({ type }) => type !== "heading" && type !== "thematicBreak") &&
      !preface.some((block) => LISTS_PACKAGES.test(sourceOf(block, document)));
    return [
      { title, hasNotes, releases: own.map((release) => ({ ...release, date: release.date ?? date })) },
    ];
  });
  const ofPackages = days.filter(({ releases, hasNotes }) => !hasNotes && releases.some(isNamed));
  const releases = days.flatMap((day) => day.releases);
  // "Python 3.12" on one day and "Django 5.0" on another are sections.
  const comesBack = unique(releases, (release) => release.package ?? release.name).length < releases.length;
  const arePackages = comesBack || blocks.some((block) => LISTS_PACKAGES.test(sourceOf(block, document)));
  if (ofPackages.length * 2 <= days.length || !arePackages || releases.length < inner.size) return undefined;
  const contents = days.filter(({ hasNotes }) => !hasNotes).map(({ title }) => title);
  const skipped = new Set(contents.map(({ index }) => index));
  const others = versioned.filter(({ index, depth: own }) => own <= depth && !skipped.has(index));
  return {
    releases: [...releases, ...others].sort((a, b) => a.index - b.index),
    unversioned: days
      .filter(({ title, hasNotes }) => hasNotes && !withVersion.has(title.index))
      .map(({ title }) => title),
    contents,
  };
}
