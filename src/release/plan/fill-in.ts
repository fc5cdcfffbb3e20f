// Where pending notes stand under their version, the new release takes the place of that heading.
import type { ParsedRelease } from "../../model/index.js";
import {
  type BlockRange,
  blankLinesAbove,
  headingText,
  isInsertionMarker,
  type Layout,
  levelOf,
  linesIn,
  type ReleaseRange,
} from "../../parse/layout.js";
import { statusInLine } from "../../parse/releases/status.js";
import { ChangeloreError } from "../../util/errors.js";
import { quote } from "../../util/quote.js";
import { UNRELEASED } from "../../versions/version.js";
import type { ReleaseContext } from "../style/index.js";
import { hasComparison } from "../style/retarget.js";
import { type Edits, type Line, oldLines } from "./lines.js";

/** The words of a heading that only say that its release is to come. */
const STATUS_WORD =
  /^(?:un|released?|unreleased|not|yet|no|date|tb[acd]|pending|planned|forthcoming|upcoming|coming|soon|to|be|announced|determined|in|under|progress|development|currently|wip|dev|snapshot|next|main|master|git|head|version|releasedate|[vxymd]+)$/i;
const LINK_TO_COMMITS = /\([^()\s]*\/(?:compare|tree|commits)\/[^()\s]*\)/g;
const EMPTY_BULLET = /^[-*+](?: +(?:nothing|none) yet\.?)?\s*$/i;

export function isFilledIn({ version, announced }: ParsedRelease): boolean {
  return version === UNRELEASED && announced === true;
}

/** Whether a block holds only until the release: "Unreleased", "Nothing yet", or a comparison that the new release has in its own form. */
export function isOutdated(block: BlockRange, { layout, style }: ReleaseContext): boolean {
  const [text = "", second] = linesIn(layout, block);
  if (block.node.type === "list") return second === undefined && EMPTY_BULLET.test(text);
  const isRenewed = [...style.template.opening, ...style.template.closing].flat().some(hasComparison);
  return (
    block.node.type === "paragraph" &&
    second === undefined &&
    (statusInLine(text, UNRELEASED).announced ||
      (isRenewed && hasComparison(text) && !/\w \w+ \w+ \w+ \w/.test(text)))
  );
}

/** Refuses a heading or a marker that the new release has no place for. */
function checkNothingIsLost(range: ReleaseRange, lines: readonly Line[], layout: Layout): void {
  const wordsOf = (text: string): string[] =>
    text
      .replace(LINK_TO_COMMITS, "")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const kept = new Set(wordsOf(`${lines[0]?.text} ${lines[1]?.text}`));
  const lost = wordsOf(headingText(range, layout)).find((word) => !kept.has(word) && !STATUS_WORD.test(word));
  const place = `${range.source.file}:${range.source.line}`;
  if (lost)
    throw new ChangeloreError(
      `${place}: The word ${quote(lost)} of this heading would be lost. Move it to the text below.`,
    );
  if (range.blocks.some(isInsertionMarker))
    throw new ChangeloreError(
      `${place}: This release holds a tool's insertion marker. Move the marker above its heading.`,
    );
}

/** Of what the notes leave behind, the heading, empty sections and outdated lines go. */
export function replaceRelease(
  range: ReleaseRange,
  lines: readonly Line[],
  context: ReleaseContext,
  edits: Edits,
): void {
  const { layout } = context;
  const { start, heading, blocks, titles } = range;
  checkNothingIsLost(range, lines, layout);
  const level = levelOf(range) ?? 0;
  const gone = [
    ...titles.filter(({ depth, context }) => depth > level || context.kind || context.actionRequired),
    ...blocks.filter((block) => isOutdated(block, context)),
  ];
  edits.remove(oldLines(layout, { start, end: heading?.end ?? start }));
  for (const { start, end } of gone)
    edits.remove(oldLines(layout, { start: start - blankLinesAbove(layout.lines, start), end }));
  edits.insert(start, lines);
}
