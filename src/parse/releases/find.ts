import type { RootContent } from "mdast";
import { type MarkdownDocument, sourceOf } from "../../markdown/nodes.js";
import { groupBy, unique } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { UNRELEASED, versionNumbers } from "../../versions/version.js";
import { isLine, readAll, titlesIn } from "./candidates.js";
import { chooseReleaseHeadings, type ReleaseHeading, restates, type TitleCandidate } from "./choose.js";
import { hasMistypedVersion } from "./dates/mistyped.js";
import { habitualHeadings, readAmongWords } from "./habit.js";
import { pendingTitle, type ReleaseTitle, readReleaseTitle } from "./heading.js";
import { addIrregularHeadings } from "./irregular.js";
import { isInOrder } from "./order.js";
import { releasesByDay } from "./packages/days.js";
import { pendingOfPackages, titlesOfPackages } from "./packages/sections.js";
import { isPointer, opensSeries, SERIES } from "./pointer.js";
import { isMistypedUnreleased, PENDING, PENDING_AT_TOP } from "./status.js";
import { readDateTitle, readMonthTitle, readNumberTitle, withVersionsBelow } from "./unversioned.js";

export interface FoundHeadings {
  releases: ReleaseHeading[];
  /** Headings at the releases' level that have no version, and whose notes do not belong to the release above. */
  unversioned: TitleCandidate[];
  /** Headings at the releases' level whose version seems to be that of something else, such as "Python 3.12". */
  doubtful: TitleCandidate[];
  /** Headings that only point to another changelog, or name the next package. They end the release above. */
  pointers?: TitleCandidate[];
  /** Headings over a table of contents, which is skipped. They end the release above too. */
  contents?: TitleCandidate[];
}

/** A word where the version would be: `dev / 2014-07-09`. */
const VERSION_PLACEHOLDER = /^[a-z]+ \/ /i;
const OTHER_RELEASES =
  /^(?:(?:initial|first) (?:public )?(?:release|version)|(?:older|earlier|previous|prior)(?: (?:versions|releases|changes)(?: of \S+)?)?|(?:changes since |pre[ -]|before |prior to )v?\d\S*)\W*$/i;

/** The tag of another package in the same repository: `kiln-cli-0.2.0`. */
const PACKAGE_TAG = /^[a-z][a-z\d_-]*-\d+\.\d+\.\d+$/;

const NAMES_HISTORY = /\b(?:releases|versions|history|change ?log)\b/i;

const MIN_ALIKE = 3;
const MAJOR_STEPS = [-3, -2, -1, 0, 1];

/** `v27`, with or without a date. */
const WHOLE_NUMBER = /^v\d{2,3}(?: \([^()]*\d{4}\))?$/;

const LIKE_A_DAY = /^\d\d?\.\d\d?\.\d{4}$/;

function isBold({ node }: TitleCandidate): boolean {
  return node.children.length === 1 && node.children[0]?.type === "strong";
}

function readLine(text: string): ReleaseTitle | undefined {
  const title = readReleaseTitle(text);
  return title?.form === "certain" || WHOLE_NUMBER.test(text) ? title : undefined;
}

/**
 * Lines such as `kiln-1.2.0 (2024-05-01)` or "1.2.0 - The big one". Any sentence may name a version, so they must be dated
 * and over notes, or else start alike and be in order. Below a heading "Unreleased", "Python 3.12" is a section.
 */
function habitualLines(lines: readonly TitleCandidate[], hasHeading: boolean): ReleaseHeading[] {
  const titles = readAll(lines, readReleaseTitle);
  const dated = titles.filter(
    (line) => line.form === "named" && line.date && (line.isOverList || isBold(line)),
  );
  const phrases = (hasHeading ? [] : titles).filter(({ text }) => !text.endsWith("."));
  const [alike = []] = [...groupBy(phrases, ({ name }) => name).values()].sort((a, b) => b.length - a.length);
  const isHabit =
    alike.length >= MIN_ALIKE && (isInOrder(alike) || dated.some((line) => alike.includes(line)));
  // The project may have had another name.
  const renamed = phrases.filter(({ form, date }) => form === "named" && date);
  return unique(isHabit ? inOrder(dated, alike, renamed) : dated);
}

/** Among release headings, a line may be one too if it is over a list, bold or dated, and is no sentence. */
function readLinesAmongHeadings(
  lines: readonly TitleCandidate[],
  chosen: readonly ReleaseHeading[],
): ReleaseHeading[] {
  return readAll(lines, readReleaseTitle).filter((line) => {
    const { form, date, text, isOverList } = line;
    // The day 2.5.2016 has the form of a version too, but seldom that of the file's other versions.
    if (LIKE_A_DAY.test(text) && !chosen.some(({ version }) => LIKE_A_DAY.test(version))) return false;
    if (form === "certain" && isOverList) return true;
    return (
      form !== "titled" && !text.endsWith(".") && (date !== undefined || (isBold(line) && form === "certain"))
    );
  });
}

/** The titles with a whole number that may be releases: `kiln 12`, or `12` near `11.1`. Further away, it may be a year. */
function numberedAmong(
  chosen: readonly ReleaseHeading[],
  headings: readonly TitleCandidate[],
): ReleaseHeading[] {
  const majors = new Set(
    chosen
      .filter(({ version }) => /^\d+\.\d+$/.test(version))
      .map(({ depth, version }) => `${depth} ${versionNumbers(version)[0]}`),
  );
  return readAll(headings, readNumberTitle).filter(
    ({ name, depth, version, isOverList }) =>
      name !== undefined ||
      (isOverList && MAJOR_STEPS.some((step) => majors.has(`${depth} ${Number(version) + step}`))),
  );
}

function inOrder(...lists: ReleaseHeading[][]): ReleaseHeading[] {
  return lists.flat().sort((a, b) => a.index - b.index);
}

/**
 * The releases of a file whose headings have no version: dates, plain lines, months or numbers. A single month or
 * number is not enough.
 */
function fallbackHeadings(
  blocks: readonly RootContent[],
  document: MarkdownDocument,
  headings: readonly TitleCandidate[],
  unreleased: TitleCandidate | undefined,
): ReleaseHeading[] {
  const lines = titlesIn(blocks, document, isLine);
  const sure = [
    habitualHeadings(headings, []),
    withVersionsBelow(readAll(headings, readDateTitle), blocks, document),
    readAll(lines, readLine).filter(({ version }, index, all) => all[index - 1]?.version !== version),
  ];
  const outer = headings.filter(({ depth }) => depth <= (unreleased?.depth ?? depth));
  const numbered = readAll(outer, readNumberTitle).filter(({ name }) => name === undefined);
  const worded = readAll(outer, readAmongWords).filter(({ depth }, _, all) => depth === all.at(-1)?.depth);
  const likely = [
    readAll(outer, readMonthTitle),
    numbered,
    habitualLines(lines, unreleased !== undefined),
    isInOrder(worded) ? worded : [],
  ];
  return sure.find(({ length }) => length > 0) ?? likely.find(({ length }) => length > 1) ?? [];
}

/**
 * The other headings at the level of the release above them (or of the first release), each paired with that release. A
 * heading right below a release is skipped: it may be its date.
 */
function sameLevelHeadings(
  releases: readonly ReleaseHeading[],
  headings: readonly TitleCandidate[],
): [TitleCandidate, ReleaseHeading][] {
  const peers: [TitleCandidate, ReleaseHeading][] = [];
  let next = 0;
  for (const heading of headings) {
    while ((releases[next]?.index ?? Number.POSITIVE_INFINITY) <= heading.index) next++;
    const release = releases[Math.max(0, next - 1)];
    if (release?.depth !== heading.depth || release.index === heading.index) continue;
    if (heading.index !== release.index + 1 || (!release.isRepeated && hasMistypedVersion(heading.text)))
      peers.push([heading, release]);
  }
  return peers;
}

/** Classifies the headings that are at the releases' level but were not chosen as releases. */
function classifyOtherHeadings(
  releases: ReleaseHeading[],
  headings: readonly TitleCandidate[],
  versioned: ReleaseHeading[],
): FoundHeadings {
  const all = sameLevelHeadings(releases, headings);
  const dated = readAll(
    all.map(([title]) => title),
    readDateTitle,
  );
  // A project that has given up version numbers.
  if (dated.length > releases.length)
    return { releases: inOrder(releases, dated), unversioned: [], doubtful: [] };
  const peers = all.filter(
    ([title, release]) => title.index > release.index || hasMistypedVersion(title.text),
  );
  const byIndex = new Map(versioned.map((heading) => [heading.index, heading]));
  const isDoubtful = ([{ index }, above]: [TitleCandidate, ReleaseHeading]): boolean => {
    const heading = byIndex.get(index);
    return heading?.form === "named" && !restates(heading, above);
  };
  const withSections = new Set(headings.flatMap(({ parent, isOverList }) => (isOverList ? parent : [])));
  // Right below a version, "Initial release" describes that version.
  const isUnversioned = ([{ text, isOverList, listAbove, index }, above]: [
    TitleCandidate,
    ReleaseHeading,
  ]): boolean =>
    ((OTHER_RELEASES.test(text) || (SERIES.test(text) && above === releases.at(-1))) &&
      listAbove > above.index &&
      (isOverList || withSections.has(index))) ||
    readDateTitle(text.replace(VERSION_PLACEHOLDER, "")) !== undefined ||
    hasMistypedVersion(text);
  const doubtful = peers.filter(isDoubtful).flatMap(([{ index }]) => byIndex.get(index) ?? []);
  // Above the first release, or right below another, only a tag with a known name is one.
  const names = new Set([...releases, ...doubtful].map(({ name }) => name));
  const taken = new Set([...releases, ...doubtful].map(({ index }) => index));
  const stacked = versioned.filter(
    ({ index, name, depth: own }) =>
      name && names.has(name) && !taken.has(index) && own === releases[0]?.depth,
  );
  const tagged = [...doubtful, ...stacked].filter(({ text }) => PACKAGE_TAG.test(text));
  return {
    releases: inOrder(
      releases,
      tagged.map((heading) => ({ ...heading, package: heading.name ?? null })),
    ),
    unversioned: peers.filter(isUnversioned).map(([title]) => title),
    doubtful: doubtful.filter(({ text }) => !PACKAGE_TAG.test(text)),
  };
}

/** Below the oldest release, a higher heading may stand over another history, such as that of a merged project. */
function titleOfOtherHistory(
  headings: readonly TitleCandidate[],
  oldest: ReleaseHeading | undefined,
): TitleCandidate[] {
  const start = headings.findIndex(
    ({ index, depth }) => oldest && index > oldest.index && depth < oldest.depth,
  );
  const isOverHistory =
    NAMES_HISTORY.test(headings[start]?.text ?? "") &&
    habitualHeadings(headings.slice(start + 1), []).length >= MIN_ALIKE;
  return isOverHistory ? headings.slice(start, start + 1) : [];
}

/** "Kiln develop" above "Kiln 1.2". */
function withoutName(text: string, release: ReleaseHeading): string {
  const name = /^\S+ (?=v?\d)/.exec(release.text)?.[0] ?? "";
  return text.startsWith(name) ? text.slice(name.length) : text;
}

/** Adds a heading such as "Development" if it is the last one at the releases' level above the newest release. */
function withPendingAtTop(releases: ReleaseHeading[], headings: readonly TitleCandidate[]): ReleaseHeading[] {
  const [first] = releases;
  if (!first || releases.some(({ version }) => version === UNRELEASED)) return releases;
  const top = headings.findLast(({ index, depth }) => index < first.index && depth <= first.depth);
  const isPending =
    top &&
    (top.depth === first.depth || (top.isOverList && PENDING.test(top.text))) &&
    (PENDING_AT_TOP.test(withoutName(top.text, first)) || isMistypedUnreleased(top.text));
  return isPending ? [{ ...pendingTitle("titled"), ...top }, ...releases] : releases;
}

/** Finds the blocks that open a release, and those that only seem to. */
export function findHeadings(blocks: readonly RootContent[], document: MarkdownDocument): FoundHeadings {
  const all = titlesIn(blocks, document, ({ type }) => type === "heading");
  const pointers = new Set(all.filter((title) => isPointer(title, blocks, document)));
  const headings = all.filter((title, at) => !pointers.has(title) && !opensSeries(title, all[at + 1]));
  const versioned = readAll(headings, memoize(readReleaseTitle));
  const byDay = releasesByDay(headings, versioned, blocks, document);
  if (byDay) return { ...byDay, doubtful: [] };
  const chosen = chooseReleaseHeadings(versioned);
  if (chosen.every(({ version }) => version === UNRELEASED)) {
    const others = fallbackHeadings(blocks, document, headings, chosen[0]);
    return { releases: withPendingAtTop(inOrder(chosen, others), headings), unversioned: [], doubtful: [] };
  }
  const lines = titlesIn(blocks, document, (node) => isLine(node) && /\d\.\d/.test(sourceOf(node, document)));
  const numbered = numberedAmong(chosen, headings);
  const habitual = habitualHeadings(headings, chosen);
  const candidates = unique(
    inOrder(
      versioned,
      habitual,
      readLinesAmongHeadings(lines, chosen),
      numbered,
      readAll(headings, memoize(readAmongWords)),
    ),
    ({ index }) => index,
  );
  const releases = withPendingAtTop(addIrregularHeadings(chosen, candidates, habitual, headings), headings);
  const { index = 0, depth = 0 } = releases.at(-1) ?? {};
  const found = classifyOtherHeadings(releases, headings, versioned);
  const withPending = inOrder(found.releases, pendingOfPackages(found.releases, headings));
  return {
    ...found,
    releases: withPending,
    unversioned: [...found.unversioned, ...titleOfOtherHistory(headings, found.releases.at(-1))],
    pointers: [
      ...[...pointers].filter((title) => title.index > index && title.depth <= depth),
      ...titlesOfPackages(withPending, headings),
    ],
  };
}
