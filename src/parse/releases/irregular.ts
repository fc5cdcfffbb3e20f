// A long-lived changelog has a few release headings that differ from the rest: with the project's name, at another
// level, or as a bold line. They are recognised because their versions fit the sequence.
import { UNRELEASED, versionNumbers } from "../../versions/version.js";
import { covers, type ReleaseHeading, restates } from "./choose.js";
import { type FileOrder, orderOf } from "./order.js";

interface Neighbours {
  above: ReleaseHeading | undefined;
  below: ReleaseHeading | undefined;
}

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
  const isLine = (above && restates(heading, above)) || (below && covers(heading, below));
  return !isLine && precedes(above, heading) && precedes(heading, below);
}

/** A bare version inside a release may as well be that of a tool or a dependency. */
function isOwnVersion(heading: ReleaseHeading, { above, below }: Neighbours): boolean {
  if (!above || above.version === UNRELEASED || heading.package !== above.package) return false;
  if (heading.date || (heading.node.type === "heading" && heading.depth <= above.depth)) return true;
  const isInSection = heading.parent > above.index;
  return !isInSection && (below !== undefined || versionNumbers(heading.version).length > 2);
}

/**
 * A tool's version may fit the sequence by chance. So the name must be the project's, or both neighbours must have the
 * same major version.
 */
function isOwnName(
  { name = "", version }: ReleaseHeading,
  { above, below }: Neighbours,
  names: ProjectNames,
): boolean {
  if (names.ofReleases.has(name)) return true;
  const [major, minor] = versionNumbers(version);
  const isOfMajor = (other: ReleaseHeading | undefined): boolean =>
    versionNumbers(other?.version ?? "")[0] === major;
  return minor !== undefined && (names.inTitle.has(name) || (isOfMajor(above) && isOfMajor(below)));
}

function looksLikeRelease(heading: ReleaseHeading, neighbours: Neighbours, names: ProjectNames): boolean {
  const { above, below } = neighbours;
  if (heading.version === UNRELEASED || heading.index === above?.index) return false;
  if (heading.form === "certain") return isOwnVersion(heading, neighbours);
  return (
    (heading.depth === above?.depth || heading.depth === below?.depth) &&
    isOwnName(heading, neighbours, names)
  );
}

/** Adds to the chosen headings those of the candidates that fit among them. Both are in the file's order. */
export function addIrregularHeadings(
  chosen: readonly ReleaseHeading[],
  candidates: readonly ReleaseHeading[],
  fileTitle: string,
): ReleaseHeading[] {
  const order = orderOf(chosen);
  const names: ProjectNames = {
    ofReleases: new Set(chosen.flatMap(({ name }) => name ?? [])),
    inTitle: new Set(/\d/.test(fileTitle) ? [] : fileTitle.toLowerCase().split(" ")),
  };
  const releases: ReleaseHeading[] = [];
  let next = 0;
  for (const heading of candidates) {
    const neighbours = { above: releases.at(-1), below: chosen[next] };
    const isChosen = heading === neighbours.below;
    if (isChosen) next++;
    if (
      isChosen ||
      (looksLikeRelease(heading, neighbours, names) && isInSequence(heading, neighbours, order))
    )
      releases.push(heading);
  }
  return releases;
}
