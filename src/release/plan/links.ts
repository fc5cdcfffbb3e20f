import { compareVersions, UNRELEASED } from "../../versions/version.js";
import { hasComparison, type NewRelease, retarget, retargetUnreleased } from "../style/retarget.js";
import { isPlaceholder } from "./body.js";
import { type Block, type Layout, linesIn, type Part, textsIn, titleOf } from "./layout.js";
import { type Edits, newLines } from "./lines.js";

interface Linking {
  layout: Layout;
  parts: readonly Part[];
  sample: Part | undefined;
  release: NewRelease;
}

/** A heading, and the definition that it needs. */
interface Linked {
  heading: string[];
  definition?: {
    text: string;
    /** The line before which it goes; none where each release holds its own. */
    before: number | undefined;
  };
}

const REFERENCE = /\[([^[\]]*)\](?:\[[^[\]]*\])?(?![([])/g;

/** The definition that a release's heading links through: `[1.2.0]: https://…`. */
function definitionOf(part: Part | undefined, layout: Layout): Block | undefined {
  const title = part ? titleOf(part, layout).toLowerCase() : "";
  return layout.blocks.find(
    ({ node }) => node.type === "definition" && title.includes(`[${node.identifier}]`),
  );
}

/** Makes Unreleased compare with the new release, if that is the newest. */
export function moveUnreleasedLink({ layout, parts, release }: Linking, edits: Edits): void {
  const pending = parts.find((part) => part.release.version === UNRELEASED);
  const isNewest = parts.every(
    (part) => part === pending || compareVersions(part.release.version, release.version) < 0,
  );
  if (!isNewest) return;
  const opening = pending?.blocks.slice(0, 1).filter((block) => isPlaceholder(block, layout)) ?? [];
  for (const block of [pending?.heading, ...opening, definitionOf(pending, layout)]) {
    const [line] = block ? linesIn(layout, block) : [];
    if (!block || !line || !hasComparison(line.text)) continue;
    edits.remove([line]);
    edits.insert(block.start, newLines([retargetUnreleased(line.text, release.version)]));
  }
}

/** Gives a heading that was copied from the sample a link of its own, or else takes the sample's away. */
export function linkHeading(heading: string[], linking: Linking): Linked {
  const { layout, parts, sample, release } = linking;
  const pending = parts.find((part) => part.release.version === UNRELEASED);
  const [own, unreleased] = [definitionOf(sample, layout), definitionOf(pending, layout)];
  const copy = (text: string): string => (sample ? retarget(text, sample.release.version, release) : text);
  const [oldLabel, oldAddress] = splitDefinition(own, layout);
  const label = copy(oldLabel) === oldLabel ? `[${release.version}]` : copy(oldLabel);
  const linked = own ? heading.map((line) => line.replace(`]${oldLabel}`, `]${label}`)) : heading;
  const isDefined = layout.blocks.some(
    ({ node }) => node.type === "definition" && `[${node.identifier}]` === label.toLowerCase(),
  );
  if (isDefined) return { heading: linked };

  const [, sinceLast] = splitDefinition(unreleased, layout);
  // A first release links to its tag, so only Unreleased shows how the file compares.
  const followsUnreleased = hasComparison(sinceLast) && !hasComparison(oldAddress);
  const address = followsUnreleased
    ? retargetUnreleased(sinceLast, release.previous, release.version)
    : copy(oldAddress);
  if (address === oldAddress)
    return { heading: own ? heading.map((line) => line.replace(REFERENCE, "$1")) : heading };
  const isInside = own && sample?.blocks.includes(own);
  const before = isInside ? undefined : (placeAmongDefinitions(linking) ?? unreleased?.end);
  return { heading: linked, definition: { text: label + address, before } };
}

function splitDefinition(block: Block | undefined, layout: Layout): [label: string, address: string] {
  const text = block ? textsIn(layout, block).join(" ").trimStart() : "";
  const end = text.indexOf("]:") + 1;
  return [text.slice(0, end), text.slice(end)];
}

function placeAmongDefinitions({ layout, parts, release }: Linking): number | undefined {
  const defined = parts
    .filter((part) => part.release.version !== UNRELEASED)
    .sort((a, b) => compareVersions(b.release.version, a.release.version))
    .flatMap((part) => {
      const block = definitionOf(part, layout);
      return block ? [{ block, isOlder: compareVersions(part.release.version, release.version) < 0 }] : [];
    });
  const isAscending = (defined[0]?.block.start ?? 0) > (defined.at(-1)?.block.start ?? 0);
  const neighbour = defined.find(({ isOlder }) => isOlder) ?? defined.at(-1);
  return neighbour?.isOlder === isAscending ? neighbour.block.end : neighbour?.block.start;
}
