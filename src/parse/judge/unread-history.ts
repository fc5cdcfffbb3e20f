// Where a whole stretch of history has no release that was read, one warning stands for all of it.
import type { Root, RootContent } from "mdast";
import { spanOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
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
          : date || versionsIn(text).length > 0;
      return isTitle ? [{ text, line: origins[(head.position?.start.line ?? 1) - 1] ?? 1 }] : [];
    });
  });
  const [first] = titles;
  if (!first || titles.length < MIN_TITLES) return;
  const message = `Found ${quote(first.text)} and ${titles.length - 1} more lines with a version or a date, but no release; expected headings such as "## 1.2.0 - 2024-05-01". The notes belong to no release.`;
  parsed.diagnostics.push(diagnostic("unread-release", message, { file: parsed.file, line: first.line }));
}

/** Above the newest release, a heading at its level that has notes may be that of a release too. */
export function reportNotesAbove({ children }: Root, state: ParseState): void {
  const { entries, releases, diagnostics } = state.parsed;
  const lineOf = (node: RootContent): number => sourceAt(node, state).line;
  const [note] = entries;
  const newest = releases.reduce((least, { source }) => Math.min(least, source.line), Infinity);
  if (note?.release !== null || note.source.line > newest) return;
  const headings = children.filter((node) => node.type === "heading");
  const depth = headings.find((node) => lineOf(node) === newest)?.depth;
  const title = headings.findLast((node) => node.depth === depth && lineOf(node) < note.source.line);
  if (!title || title === headings[0] || diagnostics.some(({ source }) => source.line === lineOf(title)))
    return;
  reporter(title, state)(
    "doubtful-release",
    `Found the heading ${quote(textOf(title, state.document))} at the same level as the releases; expected a version or "Unreleased". Its notes belong to no release.`,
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
