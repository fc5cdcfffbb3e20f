// A release in its authors' sections and order, for when there is no Markdown to quote.
import type { Entry, Prose, Release } from "../../model/index.js";
import { UNCATEGORIZED } from "../../model/kinds.js";
import { createVocabulary, type SectionVocabulary } from "../../parse/sections/vocabulary.js";
import { compareText, groupBy } from "../../util/collections.js";
import { escapeMarkdown } from "../../view/markdown.js";
import type { ReleaseIndex } from "../site/releases.js";
import { advisoryBlocks, dependencyBlocks, downloadBlocks } from "./blocks.js";
import { bulletOf, type HeadingNames, titleOf } from "./entries.js";
import { inlineReferences } from "./references.js";
import { sanitizeMarkdown } from "./sanitize.js";

type Block = Entry | Prose;

const TOP_DEPTH = 3;
const MAX_DEPTH = 6;

const isEntry = (block: Block): block is Entry => "id" in block;

/** A fragment tool's word for a type of note, such as `bugfix`, is no heading that an author wrote. */
function hasOwnHeading({ section: [title, ...others] }: Entry, vocabulary: SectionVocabulary): boolean {
  if (title === undefined) return false;
  return others.length > 0 || !/^[a-z-]+$/.test(title) || vocabulary.kindOf(title) === undefined;
}

/** A note with a kind and no section, as from a fragment, joins a section of its kind or else gets one. */
function createTitleFinder(entries: readonly Entry[], headings: HeadingNames): (block: Block) => string[] {
  const vocabulary = createVocabulary(headings.sections);
  const filed = groupBy(
    entries.filter(
      (entry) => entry.section.length === 1 && !entry.actionRequired && hasOwnHeading(entry, vocabulary),
    ),
    ({ kind }) => kind,
  );
  return (block) => {
    if (!isEntry(block) || hasOwnHeading(block, vocabulary) || block.kind === UNCATEGORIZED)
      return block.section.map(escapeMarkdown);
    return filed.get(block.kind)?.[0]?.section.map(escapeMarkdown) ?? [titleOf(block.kind, headings)];
  };
}

function sectionBlocks(
  blocks: readonly Block[],
  entries: readonly Entry[],
  headings: HeadingNames,
): string[] {
  const vocabulary = createVocabulary(headings.sections);
  const titlesOf = createTitleFinder(entries, headings);

  function write(block: Block): string {
    if (!isEntry(block)) return inlineReferences(block.markdown);
    // A scope that came from a heading is shown by that heading.
    const scope = block.section.includes(block.scope ?? "") ? null : block.scope;
    const bullet = bulletOf({ ...block, scope }, headings);
    const isSaid = titlesOf(block).some((title) => vocabulary.meaningOf(title)?.actionRequired);
    return block.actionRequired && !isSaid ? bullet.replace("- ", "- **Breaking:** ") : bullet;
  }

  // What stands under no heading comes first, or it would seem to belong to the heading above it.
  const sections = [...groupBy(blocks, (block) => titlesOf(block).join("\n"))]
    .sort(([a], [b]) => Number(a !== "") - Number(b !== ""))
    .map(([key, own]) => ({ titles: key === "" ? [] : key.split("\n"), own }));
  return sections.flatMap(({ titles, own }, index) => {
    const above = sections[index - 1]?.titles ?? [];
    const differsAt = titles.findIndex((title, depth) => title !== above[depth]);
    const lines = titles.map(
      (title, depth) => `${"#".repeat(Math.min(MAX_DEPTH, TOP_DEPTH + depth))} ${title}`,
    );
    const texts = own.map((block, at) => {
      const previous = own[at - 1];
      if (!previous) return write(block);
      return (isEntry(previous) && isEntry(block) ? "\n" : "\n\n") + write(block);
    });
    // A difference at -1 means that it is the parent of the section above, and so its last title is repeated.
    return [...lines.slice(differsAt), texts.join("")];
  });
}

/** A release's Markdown without its heading. A null release stands for the notes under no version. */
export function renderInOwnSections(
  release: Release | null,
  index: ReleaseIndex,
  headings: HeadingNames,
): string {
  const entries = index.entriesOf(release);
  const blocks = [...entries, ...(release?.prose ?? [])].sort(
    (a, b) => compareText(a.source.file, b.source.file) || a.source.line - b.source.line,
  );
  const advisories = index
    .advisoriesOf(release)
    .filter(({ releases }) => releases.includes(release?.id ?? ""));
  const parts = [
    ...sectionBlocks(blocks, entries, headings),
    ...advisoryBlocks(advisories),
    ...dependencyBlocks(index.dependenciesOf(release)),
    ...(release ? downloadBlocks(release, []) : []),
  ];
  return sanitizeMarkdown(parts.filter(Boolean).join("\n\n"));
}
