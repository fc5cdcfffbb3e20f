// The links of release headings, such as `[1.2.0]: https://…/compare/v1.1.0...v1.2.0`.

import { type BlockRange, headingText, type Layout, linesIn, type ReleaseRange } from "../../parse/layout.js";
import { compareVersions, UNRELEASED } from "../../versions/version.js";
import type { ReleaseContext } from "../style/index.js";
import { hasComparison, retarget, retargetUnreleased } from "../style/retarget.js";
import { isFilledIn } from "./fill-in.js";
import { type Edits, newLines, oldLines } from "./lines.js";
import { isPlaceholder } from "./unreleased.js";

/** A heading, and the definition that it needs. */
interface LinkedHeading {
  heading: string[];
  definition?: {
    text: string;
    /** The line before which it goes, or undefined if it goes at the end of the new release. */
    before: number | undefined;
  };
}

const REFERENCE = /\[([^[\]]*)\](?:\[[^[\]]*\])?(?![([])/g;

/** The definition that a release's heading links through: `[1.2.0]: https://…`. */
function definitionOf(range: ReleaseRange | undefined, layout: Layout): BlockRange | undefined {
  const title = range ? headingText(range, layout).toLowerCase() : "";
  return layout.blocks.find(
    ({ node }) => node.type === "definition" && title.includes(`[${node.identifier}]`),
  );
}

/** Makes Unreleased compare with the new release, if that is the newest. */
export function moveUnreleasedLink({ layout, releases, release }: ReleaseContext, edits: Edits): void {
  const unreleased = releases.find((range) => range.version === UNRELEASED);
  const isNewest = releases.every(
    (range) => range === unreleased || compareVersions(range.version, release.version, release.scheme) < 0,
  );
  if (!isNewest) return;
  const opening = unreleased?.blocks.slice(0, 1).filter((block) => isPlaceholder(block, layout)) ?? [];
  const isGone = unreleased !== undefined && isFilledIn(unreleased);
  for (const block of [
    ...(isGone ? [] : [unreleased?.heading, ...opening]),
    definitionOf(unreleased, layout),
  ]) {
    const [line] = block ? oldLines(layout, block) : [];
    if (!block || !line || !hasComparison(line.text)) continue;
    edits.remove([line]);
    const text =
      isGone && /^\W*v?\d/i.test(line.text)
        ? retargetUnreleased(line.text, release.previous, release.version)
        : retargetUnreleased(line.text, release.version);
    edits.insert(block.start, newLines([text]));
  }
}

/** The new heading is a copy of an old one. This gives it a link of its own, or removes the link if it cannot. */
export function linkHeading(context: ReleaseContext): LinkedHeading {
  const { layout, releases, style, release } = context;
  const { sample } = style;
  const { heading } = style.template;
  const own = definitionOf(sample, layout);
  const unreleased = definitionOf(
    releases.find(({ version }) => version === UNRELEASED),
    layout,
  );
  const copy = (text: string): string => (sample ? retarget(text, sample.version, release) : text);
  const [oldLabel, oldAddress] = splitDefinition(own, layout);
  const label = copy(oldLabel) === oldLabel ? `[${release.version}]` : copy(oldLabel);
  const linked = own ? heading.map((line) => line.replace(`]${oldLabel}`, `]${label}`)) : heading;
  if (layout.definitions.has(label.slice(1, -1).toLowerCase())) return { heading: linked };

  const [, sinceLast] = splitDefinition(unreleased, layout);
  // A first release links to its tag, so only Unreleased shows how the file compares.
  const followsUnreleased = hasComparison(sinceLast) && !hasComparison(oldAddress);
  const address = followsUnreleased
    ? retargetUnreleased(sinceLast, release.previous, release.version)
    : copy(oldAddress);
  if (address === oldAddress)
    return { heading: own ? heading.map((line) => line.replace(REFERENCE, "$1")) : heading };
  const isInside = own && sample?.blocks.includes(own);
  const before = isInside ? undefined : (placeAmongDefinitions(context) ?? unreleased?.end);
  return { heading: linked, definition: { text: label + address, before } };
}

function splitDefinition(block: BlockRange | undefined, layout: Layout): [label: string, address: string] {
  const text = block ? linesIn(layout, block).join(" ").trimStart() : "";
  const end = text.indexOf("]:") + 1;
  return [text.slice(0, end), text.slice(end)];
}

function placeAmongDefinitions({ layout, releases, release }: ReleaseContext): number | undefined {
  const defined = releases
    .filter((range) => range.version !== UNRELEASED)
    .sort((a, b) => compareVersions(b.version, a.version, release.scheme))
    .flatMap((range) => {
      const block = definitionOf(range, layout);
      return block
        ? [{ block, isOlder: compareVersions(range.version, release.version, release.scheme) < 0 }]
        : [];
    });
  const isAscending = (defined[0]?.block.start ?? 0) > (defined.at(-1)?.block.start ?? 0);
  const neighbour = defined.find(({ isOlder }) => isOlder) ?? defined.at(-1);
  return neighbour?.isOlder === isAscending ? neighbour.block.end : neighbour?.block.start;
}
