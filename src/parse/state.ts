import type { Nodes, Root } from "mdast";
import { chooseDialect, type DialectChoice } from "../dialects/index.js";
import { createDocument, type MarkdownDocument } from "../markdown/nodes.js";
import { textOf } from "../markdown/plain.js";
import type { RepairedText } from "../markdown/repair/index.js";
import type { Dialect, ParsedFile, ParsedRelease, Source } from "../model/index.js";
import { diagnostic, type RuleName } from "../model/rules.js";
import { once } from "../util/memoize.js";
import { findRepository, namedRepository, type Repository, typicalNumber } from "./credits/forge.js";
import { emptyFile } from "./empty.js";
import type { ParseOptions } from "./options.js";
import { readReleaseTitle } from "./releases/heading.js";
import type { SectionContext, Standing } from "./sections/context.js";
import { createGroups, type GroupReader } from "./sections/groups.js";
import type { SectionVocabulary } from "./sections/vocabulary.js";

/** Reports a problem at a place that was fixed when this function was made. */
export type Reporter = (rule: RuleName, message: string) => void;

/** Adjacent blocks and bullets that are prose, not notes. */
export interface ProseRun {
  context: SectionContext;
  nodes: [Nodes, ...Nodes[]];
  /** Whether no further block may join it. */
  isClosed?: boolean;
}

/** What one parse knows of its text, and what it has found so far. */
export interface ParseState extends Pick<RepairedText, "origins" | "frontMatter"> {
  options: ParseOptions;
  document: MarkdownDocument;
  vocabulary: SectionVocabulary;
  groups: GroupReader;
  repository: Repository | undefined;
  /** Without an address, the `owner/name` that the file's credits give. */
  namedRepository: () => string | undefined;
  dialect: Dialect;
  /** Which dialect the switches come from, and why. */
  dialectChoice: DialectChoice;
  /** The paragraphs of the current release that stand beside no list. */
  loneParagraphs: ReadonlyMap<Nodes, Standing>;
  typicalNumber: () => number | undefined;
  /** The texts of the paragraphs that stand right below a release's heading. A label among them is no part of another. */
  openingLines: () => ReadonlySet<string>;
  proseRuns: ProseRun[];
  parsed: ParsedFile;
}

export const DEFAULT_FILE = "CHANGELOG.md";

export function createState(
  tree: Root,
  repaired: RepairedText,
  vocabulary: SectionVocabulary,
  options: ParseOptions,
): ParseState {
  const { text, origins, frontMatter } = repaired;
  const document = createDocument(tree, text);
  const headings = tree.children.flatMap((node) => (node.type === "heading" ? textOf(node, document) : []));
  const excerpt = headings.some((title) => readReleaseTitle(title)) ? undefined : text;
  const dialectChoice = chooseDialect(options.dialect, { headings, excerpt });

  return {
    options,
    origins,
    frontMatter,
    vocabulary,
    document,
    groups: createGroups(options.groups, dialectChoice.switches),
    repository: findRepository(text, options.repository),
    namedRepository: once(() => namedRepository(text)),
    dialect: dialectChoice.switches,
    dialectChoice,
    loneParagraphs: new Map(),
    typicalNumber: once(() => typicalNumber(text)),
    openingLines: once(() => {
      const opening = tree.children.filter(({ type }, index) => {
        const above = tree.children[index - 1];
        return type === "paragraph" && above?.type === "heading" && readReleaseTitle(textOf(above, document));
      });
      return new Set(opening.map((node) => textOf(node, document)));
    }),
    proseRuns: [],
    parsed: emptyFile(options.file ?? DEFAULT_FILE),
  };
}

/** Where a node stands in the file as it was before any repair. */
export function sourceAt(node: Nodes | undefined, { parsed, origins }: ParseState): Source {
  return { file: parsed.file, line: origins[(node?.position?.start.line ?? 1) - 1] ?? 1 };
}

/** Whether a node stands above a file's first release. */
export function isInPreamble(node: Nodes, context: SectionContext, state: ParseState): boolean {
  const first = state.parsed.releases[0];
  return context.release === null && first !== undefined && sourceAt(node, state).line < first.source.line;
}

export function reporter(node: Nodes | undefined, state: ParseState): Reporter {
  return (rule, message) => {
    state.parsed.diagnostics.push(diagnostic(rule, message, sourceAt(node, state)));
  };
}

export function releaseOf({ release }: SectionContext, { parsed }: ParseState): ParsedRelease | undefined {
  return release === null ? undefined : parsed.releases[release];
}
