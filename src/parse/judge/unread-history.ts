// Where a whole stretch of history has no release that was read, one warning stands for all of it.
import type { Root, RootContent } from "mdast";
import { sourceOf, spanOf } from "../../markdown/nodes.js";
import { diagnostic } from "../../model/rules.js";
import { quote } from "../../util/quote.js";
import { dateAlone, findDate } from "../releases/dates/forms.js";
import { versionsIn } from "../releases/habit.js";
import { type ParseState, reporter, sourceAt } from "../state.js";
import { VERSION_FIRST, withoutMarks } from "./release-signs.js";

const MAX_LINE_LENGTH = 400;
const MAX_TITLE_LENGTH = 100;
/** How many lines with a version or a date show that a file has releases. */
const MIN_TITLES = 3;
/** A version with a colon, a dash, a column of text or a date after it. */
const OPENS_RELEASE = /^ {0,3}(?:=item |version )?v?\d+\.\d[\w.-]{0,20}(?:: |\s- | {2}| \w+ \d\d?,)/i;
const ENDS_IN_SERIES = /\bv?\d+\.x$/;
/** The output of `git log`. */
const COMMIT_TITLE = /^commit [\da-f]{40}\b/;

/** One warning for all of some lines that look like titles, if there are enough of them. */
function reportTitles(
  titles: readonly { text: string; line: number }[],
  cause: string,
  parsed: ParseState["parsed"],
): void {
  const [first] = titles;
  if (!first || titles.length < MIN_TITLES) return;
  const message = `Found ${quote(first.text)} and ${titles.length - 1} more lines ${cause}`;
  parsed.diagnostics.push(diagnostic("unread-release", message, { file: parsed.file, line: first.line }));
}

/** A file may have no release, as Rails' has none. But not if line after line stands alone with a version or a date. */
export function reportNoRelease(tree: Root, { parsed, document, origins }: ParseState): void {
  const titles = tree.children.flatMap((node) => {
    const heads =
      node.type === "list" ? node.children : /^(?:heading|paragraph)$/.test(node.type) ? [node] : [];
    return heads.flatMap((head) => {
      const { start, end } = spanOf(head);
      const [line = ""] = document.text.slice(start, Math.min(end, start + MAX_LINE_LENGTH)).split("\n", 1);
      const text = withoutMarks(line);
      if (text.length > MAX_TITLE_LENGTH || text.endsWith(".")) return [];
      const date = findDate(text)?.text;
      const isTitle =
        head.type === "listItem"
          ? VERSION_FIRST.test(text) || (date && text.startsWith(date))
          : date || versionsIn(text).length > 0 || COMMIT_TITLE.test(text) || ENDS_IN_SERIES.test(text);
      return isTitle ? [{ text, line: origins[(head.position?.start.line ?? 1) - 1] ?? 1 }] : [];
    });
  });
  reportTitles(
    titles,
    'with a version or a date, but no release; expected headings such as "## 1.2.0 - 2024-05-01". The notes belong to no release.',
    parsed,
  );
}

function firstReleaseLine({ releases }: ParseState["parsed"]): number {
  return releases.reduce((least, { source }) => Math.min(least, source.line), Infinity);
}

/** Text above the first release is skipped as a preamble. It is none if line after line opens with an unknown version. */
export function reportHistoryAbove({ parsed, document, origins }: ParseState): void {
  const newest = firstReleaseLine(parsed);
  if (parsed.diagnostics.some(({ rule, source }) => rule.endsWith("-release") && source.line < newest))
    return;
  const known = new Set(parsed.releases.map(({ version }) => version));
  const lines = document.text.split("\n", origins.indexOf(newest) + 1);
  const titles = lines.flatMap((line, index) => {
    const text = line.slice(0, MAX_LINE_LENGTH).replaceAll("\\", "");
    const [version] = OPENS_RELEASE.test(text) && !text.includes("|") ? versionsIn(text) : [];
    const isTitle = version && !known.has(version) && (origins[index] ?? newest) < newest;
    return isTitle ? [{ text, line: origins[index] ?? 1 }] : [];
  });
  reportTitles(
    titles,
    "with a version above the first release that was read; expected a title like that release's. Their text belongs to no release.",
    parsed,
  );
}

/** Whether a block is a short line with a version or a date. Markdown takes `[1.2]: 2024-05-01` for a link's definition. */
function mayBeTitle(block: RootContent, { document }: ParseState): boolean {
  const text = block.type === "list" ? "" : withoutMarks(sourceOf(block, document).slice(0, MAX_LINE_LENGTH));
  if (text.length > MAX_TITLE_LENGTH || text.endsWith(".") || text.includes("://")) return false;
  return findDate(text) !== undefined || versionsIn(text).length > 0;
}

/** A file's newer part may have bullets for its releases, where the older part has titles. */
function reportVersionBullet({ parsed }: ParseState): void {
  const note = parsed.entries.find(
    ({ release, text }) => release === null && /^v?\d+(?:\.\d+)+(?:\n|$)/i.test(text),
  );
  if (!note || parsed.diagnostics.some(({ source }) => source.line === note.source.line)) return;
  const message = `Found the bullet ${quote(note.text.split("\n", 1)[0] ?? "")} above the newest release; expected a heading like the others. Its notes belong to no release.`;
  parsed.diagnostics.push(diagnostic("doubtful-release", message, note.source));
}

/** Notes above the newest release may be those of a release too, if they have such a title, or a heading at its level. */
export function reportNotesAbove({ children }: Root, state: ParseState): void {
  const { entries, diagnostics } = state.parsed;
  const lineOf = (block: RootContent): number => sourceAt(block, state).line;
  const [note] = entries;
  const newest = firstReleaseLine(state.parsed);
  if (note?.release !== null || note.source.line > newest) return;
  const [, ...headings] = children.filter((block) => block.type === "heading");
  const depth = headings.find((heading) => lineOf(heading) === newest)?.depth;
  const peers = new Set<RootContent>(headings.filter((heading) => heading.depth === depth));
  const title = children.findLast(
    (block) => lineOf(block) < note.source.line && (peers.has(block) || mayBeTitle(block, state)),
  );
  if (!title) reportVersionBullet(state);
  if (!title || diagnostics.some(({ source }) => source.line === lineOf(title))) return;
  reporter(title, state)(
    "doubtful-release",
    `Found ${quote(withoutMarks(sourceOf(title, state.document)))} above the newest release; expected a heading like the others, or "Unreleased". Its notes belong to no release.`,
  );
}

/** The oldest release may be followed by a log of days, from before the project had versions. */
export function reportLogOfDays({ children }: Root, state: ParseState): void {
  const last = state.parsed.releases.reduce((a, b) => (b.source.line > a.source.line ? b : a));
  const start = children.findLastIndex((node) => sourceAt(node, state).line <= last.source.line);
  const blocks = children.slice(start + 1);
  const firstList = blocks.findIndex(({ type }) => type === "list");
  for (const [index, block] of blocks.entries()) {
    if (index < firstList || block.type !== "paragraph" || blocks[index + 1]?.type !== "list") continue;
    const { start, end } = spanOf(block);
    const date = dateAlone(state.document.text.slice(start, end));
    if (!date) continue;
    reporter(block, state)(
      "unread-release",
      `Found ${quote(date.text)} below the last release; expected a heading with a version such as "1.2.0". The notes from here on are filed under ${last.version}.`,
    );
    return;
  }
}
