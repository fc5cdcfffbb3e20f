import { dateAlone, findDate, type WrittenDate } from "../../parse/releases/dates.js";
import { opensLine } from "../../versions/version.js";
import { type Block, isFolded, type Layout, type Part, textsIn, titleOf } from "../plan/layout.js";
import { aroundNewDate, dateFormOf, formatDate } from "./dates.js";
import { hasComparison, type NewRelease, retarget, wholeVersion } from "./retarget.js";
import { withoutExtras, withoutOwnLinks } from "./title.js";

/** The lines of a release that are no notes. Each of `opening` and `closing` is a block. */
export interface Frame {
  heading: string[];
  opening: string[][];
  closing: string[][];
  /** Whether a rule stands between releases. */
  rule: string | undefined;
  isDated: boolean;
}

const SINCE = /(change(?:s|log) since v?)\d[\w.+-]*/i;
const MAX_LINK_LINE = 300;

/** The release to copy: one with a date if there is any, and of the same rank, as some tools head a patch lower. */
export function sampleAmong(recent: readonly Part[], version: string, layout: Layout): Part | undefined {
  const headed = recent.filter(({ heading }) => heading && !isFolded(heading, layout.lines));
  const dated = headed.slice(0, 2).some(({ release }) => release.date)
    ? headed.filter(({ release }) => release.date)
    : headed;
  const [nearest] = dated;
  const peer = dated.find(({ release }) => opensLine(release.version) === opensLine(version));
  return peer && depthOf(peer) !== depthOf(nearest) ? peer : nearest;
}

function depthOf(part: Part | undefined): number | undefined {
  return part?.heading?.node.type === "heading" ? part.heading.node.depth : undefined;
}

/** Keep a Changelog's heading, for a file that has no release to copy. */
export function plainFrame(depth: number, isLinked: boolean, { version, date }: NewRelease): Frame {
  const heading = `${"#".repeat(depth)} ${isLinked ? `[${version}]` : version} - ${date}`;
  return { heading: [heading], opening: [], closing: [], rule: undefined, isDated: true };
}

export function frameLike(sample: Part, recent: readonly Part[], layout: Layout, release: NewRelease): Frame {
  const { version } = sample.release;
  const written = writtenDate(sample, layout);
  const date = formatDate(release.date, dateFormIn(layout, sample));
  const rewrite = (text: string): string =>
    aroundNewDate(text.split(written ?? "\n"), release.date)
      .map((piece) => retarget(piece, version, release).replace(SINCE, `$1${release.previous}`))
      .join(date);
  const others = recent.filter((part) => part !== sample).map((part) => titleOf(part, layout));
  const retitle = (title: string): string =>
    rewrite(withoutOwnLinks(withoutExtras(title, { version, date: written, others }), others, rewrite));
  const firstNote = sample.entries[0]?.source.line ?? Number.POSITIVE_INFINITY;
  const fixtures = sample.blocks.filter((block) => isFixture(block, sample, layout, release));
  const copy = (blocks: Block[]): string[][] => blocks.map((block) => textsIn(layout, block).map(rewrite));
  return {
    heading: headingLike(sample, layout, retitle),
    opening: copy(fixtures.filter(({ start }) => start < firstNote).slice(0, 2)),
    closing: copy(fixtures.filter(({ start }) => start >= firstNote).slice(-1)),
    rule: ruleIn(layout),
    isDated: written !== undefined,
  };
}

function headingLike({ start, heading }: Part, layout: Layout, rewrite: (title: string) => string): string[] {
  if (!heading) return [];
  const anchor = textsIn(layout, { start, end: heading.start });
  const [old = "", ...rest] = textsIn(layout, heading);
  const title = rewrite(old);
  const underline = rest.map((line) =>
    line.length === old.length ? line.charAt(0).repeat(title.length) : line,
  );
  return [...anchor.map(rewrite), title, ...underline];
}

/** A line that every release has: its date, "Changelog since", or a link to the full comparison. */
function isFixture(block: Block, { blocks }: Part, layout: Layout, { previous }: NewRelease): boolean {
  const text = textsIn(layout, block).join("\n");
  if (!["heading", "paragraph", "blockquote"].includes(block.node.type) || text.length > MAX_LINK_LINE)
    return false;
  if (block === blocks[0] && dateLine(block, layout)) return true;
  const isSince = block.node.type === "heading" && SINCE.test(text);
  return previous !== undefined && (isSince || (hasComparison(text) && !text.includes("\n")));
}

function dateLine(block: Block, layout: Layout): WrittenDate | undefined {
  return dateAlone(textsIn(layout, block).join(" ").replaceAll("_", " "));
}

function writtenDate(part: Part, layout: Layout): string | undefined {
  const {
    blocks: [first],
    release,
  } = part;
  const title = titleOf(part, layout);
  const inTitle = findDate(title.replace(wholeVersion(release.version), "").replace(/\]\([^()]*\)/g, "]"));
  return (inTitle ?? (first && dateLine(first, layout)))?.text;
}

function dateFormIn(layout: Layout, sample: Part): string {
  return dateFormOf(
    [sample, ...layout.parts].flatMap((part) => {
      const [written, day] = [writtenDate(part, layout), part.release.date];
      return written && day ? [{ written, day }] : [];
    }),
  );
}

function ruleIn(layout: Layout): string | undefined {
  const last = layout.parts[0]?.blocks.at(-1);
  const isBetween = layout.parts.length > 1 && last?.node.type === "thematicBreak";
  return isBetween ? layout.lines[last.start]?.text : undefined;
}
