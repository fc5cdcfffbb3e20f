import type { Nodes, Root } from "mdast";
import { createDocument, type Document } from "../markdown/nodes.js";
import type { Repaired } from "../markdown/repair/index.js";
import type { ParsedFile, ParsedRelease, Source } from "../model/index.js";
import { RULES } from "../model/rules.js";
import { once } from "../util/memoize.js";
import type { ProseRun } from "./blocks/prose.js";
import { favoursFullTrailers, findRepository, type Repository, typicalNumber } from "./credits/forge.js";
import { emptyFile } from "./empty.js";
import type { Finding, Report } from "./findings.js";
import type { ParseOptions } from "./options.js";
import type { Context } from "./sections/context.js";
import { createGroups, type Groups } from "./sections/groups.js";
import type { Vocabulary } from "./sections/vocabulary.js";

/** What one parse knows of its text, and what it has found so far. */
export interface State extends Pick<Repaired, "origins" | "frontMatter"> {
  options: ParseOptions;
  document: Document;
  vocabulary: Vocabulary;
  groups: Groups;
  repository: Repository | undefined;
  /** Whether notes end in `(#1, @login)`, as Kubernetes' do. Any other number is then only a mention. */
  hasFullTrailers: boolean;
  /** Of the release in hand. */
  paragraphNotes: ReadonlySet<Nodes>;
  hasPatchSections: () => boolean;
  typicalNumber: () => number | undefined;
  proseRuns: ProseRun[];
  parsed: ParsedFile;
}

export const DEFAULT_FILE = "CHANGELOG.md";

export function createState(
  tree: Root,
  repaired: Repaired,
  vocabulary: Vocabulary,
  options: ParseOptions,
): State {
  const { text, origins, frontMatter } = repaired;
  const document = createDocument(tree, text);
  const bulletCount = tree.children.reduce(
    (sum, block) => sum + (block.type === "list" ? block.children.length : 0),
    0,
  );

  return {
    options,
    origins,
    frontMatter,
    vocabulary,
    document,
    groups: createGroups(text, options),
    repository: findRepository(text, options.repository),
    hasFullTrailers: favoursFullTrailers(text, bulletCount),
    paragraphNotes: new Set(),
    hasPatchSections: once(() => text.includes("# Patch Changes")),
    typicalNumber: once(() => typicalNumber(text)),
    proseRuns: [],
    parsed: emptyFile(options.file ?? DEFAULT_FILE),
  };
}

/** Where a node stands in the file as it was before any repair. */
export function sourceAt(node: Nodes | undefined, { parsed, origins }: State): Source {
  return { file: parsed.file, line: origins[(node?.position?.start.line ?? 1) - 1] ?? 1 };
}

/** Whether a node stands above a file's first release. */
export function isInPreamble(node: Nodes, context: Context, state: State): boolean {
  const first = state.parsed.releases[0];
  return context.release === null && first !== undefined && sourceAt(node, state).line < first.source.line;
}

export function addFinding({ rule, message, line }: Finding, { parsed }: State): void {
  parsed.diagnostics.push({
    severity: RULES[rule],
    rule,
    message,
    source: { file: parsed.file, line },
  });
}

export function reporter(node: Nodes | undefined, state: State): Report {
  return (rule, message) => addFinding({ rule, message, line: sourceAt(node, state).line }, state);
}

export function releaseOf({ release }: Context, { parsed }: State): ParsedRelease | undefined {
  return release === null ? undefined : parsed.releases[release];
}
