// Packages that came out together may have their headings on consecutive lines, above the notes that they share.
import type { RootContent } from "mdast";
import { UNRELEASED } from "../../../versions/version.js";
import type { ReleaseHeading } from "../choose.js";

interface StackedHeadings {
  /** The upper headings of each stack, by the index of its last. */
  stacks: Map<number, ReleaseHeading[]>;
  /** The indexes of all upper headings. */
  above: Set<number>;
}

function touches(upper: RootContent | undefined, lower: RootContent | undefined): boolean {
  return upper?.position !== undefined && upper.position.end.line + 1 === lower?.position?.start.line;
}

/** A heading that says more than its package, version and date is read by itself. */
function isPlain({ version, further, yanked, announced, node }: ReleaseHeading): boolean {
  const hasLink = node.children.some(({ type }) => type === "link" || type === "linkReference");
  return !(version === UNRELEASED || further || yanked || announced || hasLink);
}

export function stackedHeadings(
  releases: readonly ReleaseHeading[],
  blocks: readonly RootContent[],
): StackedHeadings {
  const stacks = new Map<number, ReleaseHeading[]>();
  let stack: ReleaseHeading[] = [];
  for (const [position, release] of releases.entries()) {
    const next = releases[position + 1];
    const isAlike = next?.depth === release.depth && next.date?.text === release.date?.text;
    if (isAlike && next.package !== release.package && isPlain(release) && touches(release.node, next.node)) {
      stack.push(release);
      continue;
    }
    // In a file with no blank lines, the upper headings may as well have no notes.
    const below = next?.index === release.index + 1 ? undefined : blocks[release.index + 1];
    if (stack.length > 0 && below && !touches(release.node, below)) stacks.set(release.index, stack);
    stack = [];
  }
  return { stacks, above: new Set([...stacks.values()].flat().map(({ index }) => index)) };
}
