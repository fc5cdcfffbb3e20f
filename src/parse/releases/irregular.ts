// A long-lived changelog has a few release headings that differ from the rest: with the project's name, at another
// level, or as a bold line. They are recognised because their versions fit the sequence.
import { isSameMajor, UNRELEASED, versionNumbers } from "../../versions/version.js";
import { covers, isQualified, type ReleaseHeading, restates, type TitleCandidate } from "./choose.js";
import { type FileOrder, orderOf } from "./order.js";

interface Neighbours {
  above: ReleaseHeading | undefined;
  below: ReleaseHeading | undefined;
  /** Whether more headings of its level and form follow it, as where a file's older part has deeper headings. */
  startsRun: boolean;
  /** Whether it stands under a second title "Changelog", which a generator left when it wrote its own above. */
  isInOlderLog: boolean;
}

const MIN_RUN = 3;

/** What the project may be called. */
interface ProjectNames {
  ofReleases: Set<string>;
  inTitle: Set<string>;
}

function isInSequence(
  heading: ReleaseHeading,
  { above, below }: Neighbours,
  mayStandAbove: FileOrder,
): boolean {
  const precedes = (first: ReleaseHeading | undefined, second: ReleaseHeading | undefined): boolean =>
    !first || !second || mayStandAbove(first.version, second.version);
  const isLine =
    (above && restates(heading, above)) || (below && covers(heading, below) && !isQualified(below, heading));
  // Where several lines take turns, only the dates are in sequence.
  const [newer, own, older] = [above, heading, below].map((each) =>
    each?.date?.isNumeric ? undefined : each?.date?.dayFirst,
  );
  const isInTime =
    heading.form === "certain" &&
    newer &&
    own &&
    older &&
    newer >= own &&
    own >= older &&
    ![above, below].some((each) => each?.version === heading.version);
  return !isLine && (Boolean(isInTime) || (precedes(above, heading) && precedes(heading, below)));
}

/** A bare version inside a release may as well be that of a tool or a dependency. */
function isOwnVersion(
  heading: ReleaseHeading,
  { above, below, startsRun, isInOlderLog }: Neighbours,
): boolean {
  if (!above || above.version === UNRELEASED) {
    const isPeer = heading.node.type === "heading" && heading.depth === below?.depth;
    // Below "Unreleased", a line may as well give the version of a tool.
    const isNext = !above || (below !== undefined && isNextAfter(heading.version, below.version));
    return (
      (heading.date !== undefined || isPeer || (isNext && heading.node.type === "paragraph")) &&
      heading.isOverList &&
      heading.package === below?.package
    );
  }
  if (heading.package !== above.package) return false;
  if (heading.date || (heading.node.type === "heading" && heading.depth <= above.depth)) return true;
  if (startsRun && (isSameMajor(heading.version, above.version) || isInOlderLog)) return true;
  const isInSection = heading.parent > above.index;
  return !isInSection && (below !== undefined || versionNumbers(heading.version).length > 2);
}

/** Whether a version is the next patch, minor or major after another. */
function isNextAfter(version: string, older: string): boolean {
  const [own, other] = [versionNumbers(version), versionNumbers(older)];
  const step = own.findIndex((number, index) => number !== (other[index] ?? 0));
  return (
    own.length === other.length &&
    own[step] === (other[step] ?? 0) + 1 &&
    own.slice(step + 1).every((number) => number === 0)
  );
}

/**
 * A tool's version may fit the sequence by chance. So the name must be the project's, or both neighbours must have the
 * same major version. Above the newest release, it must be the very next version.
 */
function isOwnName(heading: ReleaseHeading, { above, below }: Neighbours, names: ProjectNames): boolean {
  const { name = "", version, index, date } = heading;
  if (names.ofReleases.has(name)) return true;
  const isAtTop = below && (above?.version ?? UNRELEASED) === UNRELEASED && index + 1 < below.index;
  if (isAtTop && isNextAfter(version, below.version)) return true;
  const [, minor] = versionNumbers(version);
  const isOfMajor = (other: ReleaseHeading | undefined): boolean => isSameMajor(version, other?.version);
  if (date && (isOfMajor(above) || isOfMajor(below))) return true;
  return minor !== undefined && (names.inTitle.has(name) || (isOfMajor(above) && isOfMajor(below)));
}

function looksLikeRelease(heading: ReleaseHeading, neighbours: Neighbours, names: ProjectNames): boolean {
  const { above, below } = neighbours;
  if (heading.version === UNRELEASED || heading.index === above?.index) return false;
  if (heading.form === "certain") return isOwnVersion(heading, neighbours);
  // "Kiln 4.0.0" in a file's older part, whose headings are at a higher level.
  if (
    above &&
    heading.depth < above.depth &&
    neighbours.startsRun &&
    isSameMajor(heading.version, above.version)
  )
    return true;
  if (heading.name !== undefined && heading.name === above?.name && heading.depth === above.depth)
    return true;
  const isPeer = heading.depth === above?.depth || heading.depth === below?.depth;
  return isPeer && isOwnName(heading, neighbours, names);
}

/** Adds to the chosen headings those of the candidates that fit among them. Both are in the file's order. */
export function addIrregularHeadings(
  chosen: readonly ReleaseHeading[],
  candidates: readonly ReleaseHeading[],
  habitual: readonly ReleaseHeading[],
  headings: readonly TitleCandidate[],
): ReleaseHeading[] {
  const [fileTitle = ""] = headings.map(({ text }) => text);
  const logTitles = new Set(
    headings
      .slice(1)
      .filter(({ text }) => /^change ?log$/i.test(text))
      .map(({ index }) => index),
  );
  const order = orderOf(chosen);
  const names: ProjectNames = {
    ofReleases: new Set([...chosen, ...habitual].flatMap(({ name }) => name ?? [])),
    inTitle: new Set(/\d/.test(fileTitle) ? [] : fileTitle.toLowerCase().split(" ")),
  };
  const releases: ReleaseHeading[] = [];
  let next = 0;
  for (const [position, heading] of candidates.entries()) {
    const run = candidates
      .slice(position, position + MIN_RUN)
      .filter(
        ({ node, form, depth, name }) =>
          node.type === "heading" &&
          depth === heading.depth &&
          (form === "certain" ? heading.form === form : name !== undefined && name === heading.name),
      )
      .filter(({ index }) => index < (chosen[next]?.index ?? Infinity));
    const neighbours = {
      above: releases.at(-1),
      below: chosen[next],
      startsRun: run.length === MIN_RUN,
      isInOlderLog: !chosen[next] && logTitles.has(heading.parent),
    };
    if (heading.index === neighbours.below?.index) {
      releases.push(neighbours.below);
      next++;
    } else if (looksLikeRelease(heading, neighbours, names) && isInSequence(heading, neighbours, order)) {
      releases.push(heading);
    }
  }
  return releases;
}
