import {
  type BlockRange,
  headingText,
  isSummary,
  type Layout,
  levelOf,
  linesIn,
  type ReleaseRange,
} from "../../parse/layout.js";
import { dateAlone, findDate, type WrittenDate } from "../../parse/releases/dates/forms.js";
import { opensLine } from "../../versions/version.js";
import { aroundNewDate, dateFormOf, formatDate } from "./dates.js";
import { hasComparison, type NewRelease, retarget, wholeVersion } from "./retarget.js";
import { withoutExtras, withoutOwnLinks } from "./title.js";

/** The lines of a release around its notes. `opening` and `closing` hold one list of lines for each block. */
export interface ReleaseTemplate {
  heading: string[];
  opening: string[][];
  closing: string[][];
  /** The horizontal rule between releases, if the file has one. */
  rule: string | undefined;
  isDated: boolean;
}

const SINCE = /(change(?:s|log) since v?)\d[\w.+-]*/i;
const MAX_LINK_LINE = 300;

/**
 * Chooses the release whose heading is copied, preferring one with a date. Some tools give a patch release a
 * deeper heading, so there a patch copies a patch.
 */
export function chooseSample(
  recent: readonly ReleaseRange[],
  version: string,
  layout: Layout,
): ReleaseRange | undefined {
  const headed = recent.filter(({ heading }) => heading && !isSummary(heading, layout.lines));
  const dated = headed.slice(0, 2).some(({ date }) => date) ? headed.filter(({ date }) => date) : headed;
  const [nearest] = dated;
  const peer = dated.find((other) => opensLine(other.version) === opensLine(version));
  return peer && levelOf(peer) !== levelOf(nearest) ? peer : nearest;
}

/** Keep a Changelog's heading, for a file that has no release to copy. */
export function defaultTemplate(
  depth: number,
  isLinked: boolean,
  { version, date }: NewRelease,
): ReleaseTemplate {
  const heading = `${"#".repeat(depth)} ${isLinked ? `[${version}]` : version} - ${date}`;
  return { heading: [heading], opening: [], closing: [], rule: undefined, isDated: true };
}

export function templateFrom(
  sample: ReleaseRange,
  recent: readonly ReleaseRange[],
  layout: Layout,
  release: NewRelease,
): ReleaseTemplate {
  const { version } = sample;
  const written = writtenDate(sample, layout);
  const date = formatDate(release.date, dateFormIn(layout, sample));
  const rewrite = (text: string): string =>
    aroundNewDate(text.split(written ?? "\n"), release.date)
      .map((piece) => retarget(piece, version, release).replace(SINCE, `$1${release.previous}`))
      .join(date);
  const others = recent.filter((range) => range !== sample).map((range) => headingText(range, layout));
  const retitle = (title: string): string =>
    rewrite(withoutOwnLinks(withoutExtras(title, { version, date: written, others }), others, rewrite));
  const firstNote = sample.entries[0]?.source.line ?? Number.POSITIVE_INFINITY;
  const boilerplate = sample.blocks.filter((block) => isBoilerplate(block, sample, layout, release));
  const copy = (blocks: BlockRange[]): string[][] =>
    blocks.map((block) => linesIn(layout, block).map(rewrite));
  return {
    heading: headingLike(sample, layout, retitle),
    opening: copy(boilerplate.filter(({ start }) => start < firstNote).slice(0, 2)),
    closing: copy(boilerplate.filter(({ start }) => start >= firstNote).slice(-1)),
    rule: ruleIn(layout),
    isDated: written !== undefined,
  };
}

function headingLike(
  { start, heading }: ReleaseRange,
  layout: Layout,
  rewrite: (title: string) => string,
): string[] {
  if (!heading) return [];
  const anchor = linesIn(layout, { start, end: heading.start });
  const [old = "", ...rest] = linesIn(layout, heading);
  const title = rewrite(old);
  const underline = rest.map((line) =>
    line.length === old.length ? line.charAt(0).repeat(title.length) : line,
  );
  return [...anchor.map(rewrite), title, ...underline];
}

/** A line that every release has: its date, "Changelog since", or a link to the full comparison. */
function isBoilerplate(
  block: BlockRange,
  { blocks }: ReleaseRange,
  layout: Layout,
  { previous }: NewRelease,
): boolean {
  const text = linesIn(layout, block).join("\n");
  if (!["heading", "paragraph", "blockquote"].includes(block.node.type) || text.length > MAX_LINK_LINE)
    return false;
  if (block === blocks[0] && dateLine(block, layout)) return true;
  const isSince = block.node.type === "heading" && SINCE.test(text);
  return previous !== undefined && (isSince || (hasComparison(text) && !text.includes("\n")));
}

function dateLine(block: BlockRange, layout: Layout): WrittenDate | undefined {
  return dateAlone(linesIn(layout, block).join(" ").replaceAll("_", " "));
}

function writtenDate(range: ReleaseRange, layout: Layout): string | undefined {
  const [first] = range.blocks;
  const title = headingText(range, layout);
  const inTitle = findDate(title.replace(wholeVersion(range.version), "").replace(/\]\([^()]*\)/g, "]"));
  return (inTitle ?? (first && dateLine(first, layout)))?.text;
}

function dateFormIn(layout: Layout, sample: ReleaseRange): string {
  return dateFormOf(
    [sample, ...layout.releases].flatMap((range) => {
      const [written, day] = [writtenDate(range, layout), range.date];
      return written && day ? [{ written, day }] : [];
    }),
  );
}

function ruleIn(layout: Layout): string | undefined {
  const last = layout.releases[0]?.blocks.at(-1);
  const isBetween = layout.releases.length > 1 && last?.node.type === "thematicBreak";
  return isBetween ? layout.lines[last.start] : undefined;
}
