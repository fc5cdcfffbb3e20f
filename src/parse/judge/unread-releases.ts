// A release heading that is not read puts its notes under the wrong version, so each line that may be one is reported.
import type { Nodes, Root } from "mdast";
import { indentOf } from "../../markdown/excerpt.js";
import { childrenOf, spanOf } from "../../markdown/nodes.js";
import type { ParsedRelease } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { quote } from "../../util/quote.js";
import { isSameMajor, lineOf, UNRELEASED, versionNumbers } from "../../versions/version.js";
import { versionsIn } from "../releases/habit.js";
import { ABOUT_A_VERSION } from "../releases/heading.js";
import type { ReleaseBlocks } from "../releases/index.js";
import { isAlike, orderOf } from "../releases/order.js";
import { type ParseState, sourceAt } from "../state.js";
import {
  hasBuriedHeading,
  isTitleAtTop,
  SIGNS,
  type Suspect,
  VERSION_FIRST,
  withoutMarks,
} from "./release-signs.js";
import { reportHistoryAbove, reportLogOfDays, reportNoRelease, reportNotesAbove } from "./unread-history.js";

const MAX_LINE_LENGTH = 400;
const BULLET = /^\s*[-*+] /;
/** `1.2.0` and `1.2` are one version. */
function withoutZeros(version: string): string {
  return version.toLowerCase().replace(/(?:\.0){1,3}$/, "");
}

function isClose(version: string, other: string): boolean {
  const [own, others] = [versionNumbers(version), versionNumbers(other)];
  return isAlike(version, other) && own[0] === others[0] && Math.abs((own[1] ?? 0) - (others[1] ?? 0)) <= 1;
}

/** With a release on one side only, any tool's version would fit the sequence. It must then be close to that release. */
function isNearNeighbours(
  version: string,
  above: ParsedRelease | undefined,
  below: ParsedRelease | undefined,
): boolean {
  const [major = 0] = versionNumbers(version);
  if (!above) return below !== undefined && Math.abs(major - (versionNumbers(below.version)[0] ?? 0)) <= 1;
  if (above.version === UNRELEASED) return below !== undefined && isClose(version, below.version);
  return below !== undefined || isClose(version, above.version);
}

/** Whether an offset lies in code or in a comment. */
function isHidden(node: Nodes, offset: number): boolean {
  if (node.type === "code" || (node.type === "html" && node.value.includes("<!--"))) return true;
  const inner = childrenOf(node).find((child) => spanOf(child).start <= offset && offset < spanOf(child).end);
  return inner !== undefined && isHidden(inner, offset);
}

/** A cheap test for a line that is no heading, since most are notes. */
function mayBeTitle(line: string, standsApart: boolean): boolean {
  if (hasBuriedHeading(line)) return true;
  if (standsApart && /^[^|]{0,48}\d\.\d/.test(line)) return true;
  return /^.{0,24}\d\.\d/.test(line) && VERSION_FIRST.test(withoutMarks(line));
}

function shapeOf(line: string, depth: number | undefined, releaseDepth: number): Suspect["shape"] {
  if (depth !== undefined) return depth <= releaseDepth ? "peer" : "heading";
  return BULLET.test(line) ? "bullet" : "line";
}

/** Reports the lines that look like release headings and were not read as such. */
export function reportUnreadReleases(tree: Root, parts: readonly ReleaseBlocks[], state: ParseState): void {
  const { parsed, document, origins } = state;
  if (parsed.releases.length === 0) {
    reportNoRelease(tree, state);
    return;
  }
  const releases = parsed.releases.toSorted((a, b) => a.source.line - b.source.line);
  const depths = new Map(
    tree.children.flatMap((node) =>
      node.type === "heading" ? [[origins[(node.position?.start.line ?? 0) - 1], node.depth] as const] : [],
    ),
  );
  // A file that is one release by its name has no headings to compare with.
  if (!releases.some(({ source }) => depths.has(source.line)) && releases.length < 2) return;
  reportLogOfDays(tree, state);
  const known = new Set(releases.map(({ version }) => withoutZeros(version)));
  const mayStandAbove = orderOf(releases);
  const reported = parsed.diagnostics.filter(({ rule }) => rule.endsWith("-release"));
  const settled = new Set([...releases, ...reported].map(({ source }) => source.line));
  for (const { heading } of parts) if (heading) settled.add(sourceAt(heading, state).line);
  const lines = document.text.split("\n");
  let [next, end, lastText] = [0, 0, 0];
  for (const [index, line] of lines.entries()) {
    const [number, textAbove] = [origins[index] ?? 0, lastText];
    end += line.length + 1;
    if (/\w/.test(line)) lastText = number;
    while ((releases[next]?.source.line ?? Number.POSITIVE_INFINITY) <= number) next++;
    const [above, below] = [releases[next - 1], releases[next]];
    if (settled.has(number) || line.length > MAX_LINE_LENGTH) continue;
    const standsApart = !lines[index - 1]?.trim();
    if (!(depths.has(number) ? /\d/.test(line) : mayBeTitle(line, standsApart))) continue;
    const text = withoutMarks(line);
    if (ABOUT_A_VERSION.test(text)) continue;
    const isAtTop = !above && (!depths.has(number) || depths.get(number) !== depths.get(below?.source.line));
    const version = versionsIn(text).at(/\bfrom\b/i.test(text) ? -1 : 0);
    const isNew = version !== undefined && !known.has(withoutZeros(version));
    const shape = shapeOf(line, depths.get(number), depths.get((above ?? below)?.source.line) ?? 0);
    const isBounded = (shape === "peer" && !isAtTop) || (version && isNearNeighbours(version, above, below));
    const gap = lines.slice(index + 1, index + 4).findIndex((one) => /\w/.test(one));
    const lineBelow = gap < 0 ? "" : (lines[index + 1 + gap] ?? "");
    const suspect: Suspect = {
      line,
      text,
      version,
      shape,
      isOverBullet: BULLET.test(lineBelow),
      hasNested: BULLET.test(lineBelow) && indentOf(lineBelow) > indentOf(line),
      standsApart,
      isAlone: standsApart && !lines[index + 1]?.trim(),
      followsRelease: textAbove === above?.source.line,
      precedesRelease: below !== undefined && origins[index + 1 + gap] === below.source.line,
      isAlike: isNew && [above, below].some((other) => other && isAlike(version, other.version)),
      isNew,
      isRelated: isNew && isSameMajor(version, above?.version),
      isPatchOfAbove: isNew && above !== undefined && lineOf(version) === lineOf(above.version),
      fits: Boolean(
        isNew &&
          isBounded &&
          (!above || mayStandAbove(above.version, version)) &&
          (!below || mayStandAbove(version, below.version)),
      ),
    };
    const isTitle = isAtTop ? isTitleAtTop(suspect) : SIGNS.some(({ test }) => test(suspect));
    if (!isTitle || isHidden(tree, end - 2)) continue;
    const outcome = above ? `Its notes are filed under ${above.version}.` : "Its notes belong to no release.";
    const message = `Found ${quote(text)}, which looks like a release but is not read as one; expected a heading like the others, with the version first. ${outcome}`;
    parsed.diagnostics.push(diagnostic("unread-release", message, { file: parsed.file, line: number }));
    settled.add(number);
  }
  reportNotesAbove(tree, state);
  reportHistoryAbove(state);
}
