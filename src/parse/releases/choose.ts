import type { Heading, Paragraph } from "mdast";
import { compareVersions, UNRELEASED, versionNumbers } from "../../versions/version.js";
import type { ReleaseTitle } from "./heading.js";
import { isAlike } from "./order.js";

/** A heading, or a short paragraph that may stand for one. */
export interface TitleCandidate {
  node: Heading | Paragraph;
  text: string;
  depth: number;
  /** Its index among the document's blocks. */
  index: number;
  isOverList: boolean;
  /** The index of the heading whose section it is in, or -1. */
  parent: number;
  /** The index of the nearest list above it, or -1. */
  listAbove: number;
}

export interface ReleaseHeading extends ReleaseTitle, TitleCandidate {
  /** Whether the next block is a heading for the same release. */
  isRepeated?: boolean;
}

/** Whether `inner` is the same version as `outer`, or a longer form of it: `1.14` covers `1.14.0`. */
export function covers(outer: ReleaseTitle, inner: ReleaseTitle): boolean {
  return outer.package === inner.package && `${inner.version}.`.startsWith(`${outer.version}.`);
}

/** Whether a word follows the other's version, as in 1.0.0.rc1 or 1.0.0.SR1. That is another release than 1.0.0. */
export function isQualified(title: ReleaseTitle, plain: ReleaseTitle): boolean {
  return /^\.\D/.test(title.version.slice(plain.version.length));
}

/**
 * Whether a heading repeats the release above, like "1.9 Release Notes" under 1.9.0. At the level of 1.9.1, "1.9" is
 * the previous release.
 */
export function restates(heading: ReleaseHeading, above: ReleaseHeading): boolean {
  if (!covers(heading, above)) return false;
  if (heading.depth > above.depth) return true;
  if (isQualified(above, heading) || (heading.name && above.name && heading.name !== above.name))
    return false;
  return heading.form !== "certain" && compareVersions(heading.version, above.version) >= 0;
}

/** "New for 3.12", in release 2.0.0. */
function tellsOfOtherSoftware({ text, version }: ReleaseHeading, current: ReleaseHeading): boolean {
  const [own, other] = [version, current.version].map((each) => versionNumbers(each)[0]);
  return /^(?:new|changes) for /i.test(text) && other !== undefined && own !== other;
}

/** The pair holds the last two releases. `depths` are those at which the document's unmistakable release headings stand. */
function opensRelease(
  heading: ReleaseHeading,
  [before, current]: readonly (ReleaseHeading | undefined)[],
  depths: ReadonlySet<number>,
): boolean {
  const { form, depth } = heading;
  const isRepeat =
    heading.version === current?.version && heading.date?.text === current.date?.text && !heading.yanked;
  if (heading.date)
    return !(
      isRepeat &&
      depth > current.depth &&
      heading.package === current.package &&
      heading.index > current.index + 1
    );
  if (!current) return form === "certain" || depths.size === 0 || (form === "titled" && depths.has(depth));
  if (restates(heading, current)) return false;
  if (depth > current.depth && tellsOfOtherSoftware(heading, current)) return false;
  // A patch release may be one level deeper. A version that is deeper still belongs to something else, such as a
  // dependency, unless it stands directly under its series or under Unreleased.
  const isGrouped =
    current.version === UNRELEASED
      ? depth === Math.min(...depths)
      : covers(current, heading) && !current.date;
  if (form === "certain")
    return depth <= current.depth + 1 || (isGrouped && heading.parent === current.index);
  if (form === "named" && heading.name === current.name) return true;
  if (depths.size > 0) return form === "titled" && depths.has(depth);
  // A major release may have a higher heading than those around it.
  return (
    depth <= current.depth ||
    covers(current, heading) ||
    (form === "titled" &&
      before?.depth === depth &&
      isAlike(heading.version, before.version) &&
      !/\d \p{Ll}/u.test(heading.text))
  );
}

/** `## 1.2` directly over `### 1.2.1`. In a file that also has 1.2.0, over `## 1.2.1` too, or as its title "1.2 Changelog". */
function isGroup(
  heading: ReleaseHeading,
  next: ReleaseHeading | undefined,
  versions: ReadonlySet<string>,
): boolean {
  if (!next || heading.date || !covers(heading, next)) return false;
  const isAdjacent = next.index === heading.index + 1;
  if (isAdjacent && next.depth > heading.depth) return true;
  const isTitle = heading.index === 0 && heading.form !== "certain";
  return (isAdjacent || isTitle) && versions.has(`${heading.version}.0`);
}

/**
 * The depths of the headings that are clearly releases. Empty if most headings there look like "kiln 1.2", where the
 * name is the project's.
 */
function releaseDepths(headings: readonly ReleaseHeading[]): Set<number> {
  const sure = headings.filter(
    ({ form, date, version }) => (form === "certain" || date) && version !== UNRELEASED,
  );
  const depths = new Set(sure.map(({ depth }) => depth));
  const named = headings.filter(({ form, date, depth }) => form === "named" && !date && depths.has(depth));
  return named.length > Math.max(2, sure.length) ? new Set() : depths;
}

/** Makes one heading of `## kiln@1.2.0` directly over `## 1.2.0 (2024-05-01)`. */
function mergeRepeats(headings: readonly ReleaseHeading[]): ReleaseHeading[] {
  const merged: ReleaseHeading[] = [];
  for (const heading of headings) {
    const above = merged.at(-1);
    const repeats =
      above?.index === heading.index - 1 &&
      above.version === heading.version &&
      !above.date &&
      (heading.date !== undefined || heading.depth > above.depth || above.package !== null) &&
      (heading.package ?? heading.name) === undefined;
    // `1.2.0 (2024-05-01)` directly over `kiln 1.2.0 (2024-05-01)`.
    const isDoubled =
      above?.index === heading.index - 1 &&
      above.date !== undefined &&
      heading.text.endsWith(` ${above.text}`);
    if (repeats || isDoubled) merged.splice(-1, 1, { ...above, date: heading.date, isRepeated: true });
    else merged.push(heading);
  }
  return merged;
}

/** Tells release headings from the sections of a release that happen to hold a version. */
export function chooseReleaseHeadings(headings: readonly ReleaseHeading[]): ReleaseHeading[] {
  const depths = releaseDepths(headings);
  const chosen: ReleaseHeading[] = [];
  const placeOf = ({ name, depth }: ReleaseHeading): string => `${depth} ${name}`;
  // Among dated headings with its name, one that lacks a date is a release too.
  const dated = new Set(headings.filter(({ name, date }) => name && date).map(placeOf));
  for (const heading of headings) {
    const current = chosen.at(-1);
    const isAmongDated = dated.has(placeOf(heading)) && !(current && restates(heading, current));
    if (isAmongDated || opensRelease(heading, [chosen.at(-2), current], depths)) chosen.push(heading);
  }
  const versions = new Set(chosen.map(({ version }) => version));
  const merged = mergeRepeats(chosen);
  return merged.filter((heading, position) => !isGroup(heading, merged[position + 1], versions));
}
