// A release heading that is not read puts its notes under the wrong version, so each line that may be one is reported.
import type { Nodes, Root } from "mdast";
import { childrenOf, spanOf } from "../../markdown/nodes.js";
import { diagnostic } from "../../model/rules.js";
import { quote } from "../../util/quote.js";
import { lineOf, UNRELEASED } from "../../versions/version.js";
import { findDate } from "../releases/dates/forms.js";
import { ABOUT_A_VERSION, readReleaseTitle, VERSION } from "../releases/heading.js";
import { orderOf } from "../releases/order.js";
import type { ParseState } from "../state.js";

/** A line that is no release heading, with what is known of its place. */
interface Suspect {
  /** Without its Markdown marks. */
  text: string;
  /** `peer`: a heading at the level of the releases around it, or above it. */
  shape: "peer" | "heading" | "line" | "bullet";
  isOverBullet: boolean;
  /** Whether a blank line is above it, so that it does not go on with a sentence. */
  standsApart: boolean;
  /** Whether the nearest release above it is on the line of text before. */
  followsRelease: boolean;
  /** Whether its version is none of the file's releases. */
  isNew: boolean;
  /** Whether its version also lies between those of the releases around it. */
  fits: boolean;
  /** Whether its version is new, and a patch of the release above it. */
  isPatchOfAbove: boolean;
}

const MAX_LINE_LENGTH = 400;
const ANY_VERSION = new RegExp(String.raw`(?<![\d.])${VERSION}`, "i");
const VERSION_FIRST = /^\W{0,3}(?:(?:version|release|rel\.?) )?v?\d+\.\d/i;
const WHOLE_LINE = /^\W{0,3}(?:(?:version|release) )?v?\d+(?:\.\d+)*\.x\b/i;
/** "Support for 1.2", "Deprecated in 1.2", "Towards 1.2". */
const MENTION = /\b(?:since|to|from|for|in|before|after|with|of|towards?|on|vs\.?)\s+(?:\S+ )?v?\d+\.\d/i;
/** These words before "in 1.2" or "for 1.2" do announce a release. */
const NOTES_OF = /^(?:what.s new|(?:overview of )?changes|changelog|release notes|news)\b/i;
const BULLET = /^\s*[-*+] /;

/** The signs of a release heading. The tests put each example between the releases 1.3.0 and 1.1.0. */
export const SIGNS: { example: string; test(suspect: Suspect): boolean }[] = [
  {
    example: "## The big one, 1.2.0, at last",
    test: ({ shape, fits, text }) => shape === "peer" && fits && (NOTES_OF.test(text) || !MENTION.test(text)),
  },
  {
    example: "## Spring cleaning (2024-05-01)",
    test: ({ shape, text, followsRelease }) =>
      shape === "peer" && !followsRelease && findDate(text) !== undefined,
  },
  {
    example: "## 1.2.x",
    test: ({ shape, text, isOverBullet, followsRelease }) =>
      shape === "peer" && isOverBullet && !followsRelease && WHOLE_LINE.test(text),
  },
  {
    example: "#### 1.2.0: the big one",
    test: ({ shape, text, fits }) => shape === "heading" && fits && VERSION_FIRST.test(text),
  },
  {
    example: "**1.2.0**\n\nSome words.",
    test: ({ shape, text, fits, standsApart, isOverBullet }) =>
      shape === "line" &&
      fits &&
      (standsApart || isOverBullet) &&
      !text.endsWith(".") &&
      readReleaseTitle(text)?.form === "certain",
  },
  {
    example: "1.2.0 BROKEN DO NOT USE",
    test: ({ shape, text, fits, standsApart, isOverBullet }) =>
      shape === "line" && fits && standsApart && isOverBullet && /^v?[\d.]+ [A-Z ]+$/.test(text),
  },
  {
    example: "- **1.3.1** Fixed the door",
    test: ({ shape, text, isPatchOfAbove }) =>
      shape === "bullet" && isPatchOfAbove && /^v?[\d.]+:? \p{Lu}/u.test(text),
  },
  {
    example: "- 1.2.0 (2024-05-01)",
    test: ({ text, isNew, shape, fits }) =>
      (shape === "line" ? isNew && VERSION_FIRST.test(text) : fits) &&
      readReleaseTitle(text)?.form === "certain" &&
      findDate(text) !== undefined,
  },
];

function withoutMarks(line: string): string {
  return line
    .replace(/\]\([^()]*\)|<[^<>]*>|[*_`[\]]/g, "")
    .replace(/^[\s#+-]+/, "")
    .trim();
}

/** `1.2.0` and `1.2` are one version. */
function withoutZeros(version: string): string {
  return version.toLowerCase().replace(/(?:\.0){1,3}$/, "");
}

/** Whether an offset lies in code or in a comment. */
function isHidden(node: Nodes, offset: number): boolean {
  if (node.type === "code" || (node.type === "html" && node.value.includes("<!--"))) return true;
  const inner = childrenOf(node).find((child) => spanOf(child).start <= offset && offset < spanOf(child).end);
  return inner !== undefined && isHidden(inner, offset);
}

function shapeOf(line: string, depth: number | undefined, releaseDepth: number): Suspect["shape"] {
  if (depth !== undefined) return depth <= releaseDepth ? "peer" : "heading";
  return BULLET.test(line) ? "bullet" : "line";
}

/** Reports the lines that look like release headings and were not read as such. */
export function reportUnreadReleases(tree: Root, { parsed, document, origins }: ParseState): void {
  const releases = parsed.releases.toSorted((a, b) => a.source.line - b.source.line);
  const depths = new Map(
    tree.children.flatMap((node) =>
      node.type === "heading" ? [[origins[(node.position?.start.line ?? 0) - 1], node.depth] as const] : [],
    ),
  );
  // A file that is one release by its name has no headings to compare with.
  if (!releases.some(({ source }) => depths.has(source.line)) && releases.length < 2) return;
  const known = new Set(releases.map(({ version }) => withoutZeros(version)));
  const mayStandAbove = orderOf(releases);
  const reported = new Set(
    parsed.diagnostics.flatMap(({ rule, source }) => (rule === "doubtful-release" ? source.line : [])),
  );
  const lines = document.text.split("\n");
  let [next, end, lastText] = [0, 0, 0];
  for (const [index, line] of lines.entries()) {
    const [number, textAbove] = [origins[index] ?? 0, lastText];
    end += line.length + 1;
    if (/\w/.test(line)) lastText = number;
    while ((releases[next]?.source.line ?? Number.POSITIVE_INFINITY) <= number) next++;
    const [above, below] = [releases[next - 1], releases[next]];
    if (above?.source.line === number || reported.has(number) || line.length > MAX_LINE_LENGTH) continue;
    if (!/\d/.test(line) || (!depths.has(number) && !/^.{0,24}\d\.\d/.test(line))) continue;
    const text = withoutMarks(line);
    if (ABOUT_A_VERSION.test(text) || (!above && depths.get(number) !== depths.get(below?.source.line)))
      continue;
    if (!depths.has(number) && !VERSION_FIRST.test(text)) continue;
    const version = ANY_VERSION.exec(text)?.[0];
    const isNew = version !== undefined && !known.has(withoutZeros(version));
    const shape = shapeOf(line, depths.get(number), depths.get((above ?? below)?.source.line) ?? 0);
    const isBounded = shape === "peer" || (above && above.version !== UNRELEASED && below);
    const suspect: Suspect = {
      text,
      shape,
      isOverBullet: BULLET.test(lines.slice(index + 1, index + 4).find((one) => /\w/.test(one)) ?? ""),
      standsApart: !lines[index - 1]?.trim(),
      followsRelease: textAbove === above?.source.line,
      isNew,
      isPatchOfAbove: isNew && above !== undefined && lineOf(version) === lineOf(above.version),
      fits: Boolean(
        isNew &&
          isBounded &&
          (!above || mayStandAbove(above.version, version)) &&
          (!below || mayStandAbove(version, below.version)),
      ),
    };
    if (!SIGNS.some(({ test }) => test(suspect)) || isHidden(tree, end - 2)) continue;
    const outcome = above ? `Its notes are filed under ${above.version}.` : "Its notes belong to no release.";
    const message = `Found ${quote(text)}, which looks like a release but is not read as one; expected a heading like the others, with the version first. ${outcome}`;
    parsed.diagnostics.push(diagnostic("unread-release", message, { file: parsed.file, line: number }));
    reported.add(number);
  }
}
