import type { ParsedFile, ParsedRelease } from "../model/index.js";
import { lineOf, UNRELEASED } from "../versions/version.js";
import { attachProse } from "./blocks/prose.js";
import { reportUnreadNotes } from "./judge/unread-notes.js";
import { reportUnreadProse } from "./judge/unread-prose.js";
import { reportUnreadReleases } from "./judge/unread-releases.js";
import { type OpenedText, openRewritten } from "./open.js";
import type { ParseOptions } from "./options.js";
import type { ReleaseTitle } from "./releases/heading.js";
import { type ReleaseBlocks, splitIntoReleases } from "./releases/index.js";
import { type ListedBelow, withHeadings } from "./releases/listed.js";
import { addSharedReleases } from "./releases/shared.js";
import { markYankedLater } from "./releases/status.js";
import type { SectionTitle } from "./sections/outline.js";
import { reporter, sourceAt } from "./state.js";
import { listsOnlyBreaks } from "./titles/file.js";
import { markByLegend } from "./titles/legend.js";
import { walk } from "./walk.js";

export { withHtmlComments } from "../markdown/comments.js";
export type { ParseOptions } from "./options.js";

const MIN_BELOW_PENDING = 3;

/** A parsed changelog, with the tree that it was read from. */
export interface ParsedTree extends OpenedText {
  parts: (ReleaseBlocks & { titles: SectionTitle[] })[];
  /** Whether its releases are bullets or table rows, which the tree has as headings. */
  isListed: boolean;
}

/** What is known of a text that was translated from another markup. */
export interface Translated {
  /** Maps each of its lines to a line of the file. */
  originOf(line: number): number;
  /** The releases that the markup itself states, by their lines in the file. If it states none, headings decide. */
  titles: ReadonlyMap<number, ReleaseTitle>;
}

/** The heading of a last part that belongs to no release, such as "Older releases". */
function headingOfRest({ parts, state }: OpenedText & { parts: ReleaseBlocks[] }): ListedBelow | undefined {
  const last = parts.at(-1);
  const heading = last?.release === null ? last.blocks[0] : undefined;
  if (heading?.type !== "heading") return undefined;
  return { line: sourceAt(heading, state).line, depth: heading.depth };
}

/** The `1.2` of a file such as `CHANGELOG-1.2.md` that has no release heading. It may list the releases of that line. */
function lineInName({ parts, state }: OpenedText & { parts: ReleaseBlocks[] }): string | undefined {
  const version = parts.every(({ heading }) => !heading) ? state.parsed.releases[0]?.version : undefined;
  return version !== undefined && version === lineOf(version) ? version : undefined;
}

/** Bullets and table rows are taken for releases only in a text that has no others, or below all others. */
function findParts(
  text: string,
  options: ParseOptions,
  translated: Translated | undefined,
): OpenedText & { parts: ReleaseBlocks[]; isListed: boolean } {
  const divided = (opened: OpenedText, isListed: boolean): ReturnType<typeof findParts> => ({
    ...opened,
    parts: splitIntoReleases(opened.tree.children, opened.state, translated?.titles),
    isListed,
  });
  const lineInFile = translated?.originOf ?? ((line: number): number => line);
  const asWritten = divided(openRewritten(text, lineInFile, options), false);
  const line = lineInName(asWritten);
  const own = asWritten.state.parsed.releases;
  const isAllPending = own.length > 0 && own.every(({ version }) => version === UNRELEASED);
  const hasReleases = own.length > 0 && !isAllPending && line === undefined;
  const rest = hasReleases && !translated ? headingOfRest(asWritten) : undefined;
  const listed = hasReleases && !rest ? undefined : withHeadings(text, rest);
  if (!listed) return asWritten;
  const originOf = (line: number): number => lineInFile(listed.origins[line - 1] ?? 1);
  const rewritten = divided(openRewritten(listed.text, originOf, options), !hasReleases);
  const isOfLine = ({ version }: ParsedRelease): boolean => line === undefined || lineOf(version) === line;
  const { releases } = rewritten.state.parsed;
  // Below "Unreleased", one or two bullets may as well be notes that open with a version.
  const isTooFew = isAllPending && releases.length - own.length < MIN_BELOW_PENDING;
  return !isTooFew && releases.every(isOfLine) ? rewritten : asWritten;
}

/** Reads one changelog. Synchronous, with no I/O. */
export function parseFile(text: string, options: ParseOptions = {}): ParsedFile {
  return parseTree(text, options).state.parsed;
}

export function parseTree(text: string, options: ParseOptions, translated?: Translated): ParsedTree {
  const found = findParts(text, options, translated);
  const { state } = found;
  const allBreak = listsOnlyBreaks(found.parts, state);
  const parts = found.parts.map((part) => ({ ...part, titles: walk(part, state, allBreak) }));
  markByLegend(parts, state);
  attachProse(state);
  markYankedLater(state.parsed);
  reportUnreadNotes(state);
  reportUnreadProse(state);
  addSharedReleases(parts, state);
  reportUnreadReleases(found.tree, parts, state);

  const { releases, entries, dependencies, advisories, diagnostics } = state.parsed;
  if ([releases, entries, dependencies, advisories].every((found) => found.length === 0)) {
    const expected =
      'a version heading such as "## 1.2.0 - 2024-05-01", with a bullet for each change below it';
    reporter(undefined, state)("nothing-found", `Found no release and no note; expected ${expected}.`);
  }
  diagnostics.sort((a, b) => a.source.line - b.source.line);
  return { ...found, parts };
}
