import type { Nodes } from "mdast";
import { excerpt, withDefinitions } from "../../markdown/excerpt.js";
import { type MarkdownDocument, spanOf } from "../../markdown/nodes.js";
import { toPlainText } from "../../markdown/plain.js";
import { quote } from "../../util/quote.js";
import { takeBaseFromLinks } from "../releases/base.js";
import type { SectionContext } from "../sections/context.js";
import { type ParseState, releaseOf, reporter, sourceAt } from "../state.js";

function follows(node: Nodes, previous: Nodes, { text }: MarkdownDocument): boolean {
  return text.slice(spanOf(previous).end, spanOf(node).start).trim() === "";
}

/** Records a node as prose, joined to any prose directly before it. */
export function addProse(node: Nodes, context: SectionContext, state: ParseState): void {
  const run = state.proseRuns.at(-1);
  const previous = run?.context.section === context.section ? run.nodes.at(-1) : undefined;
  if (run && !run.isClosed && previous && follows(node, previous, state.document)) run.nodes.push(node);
  else state.proseRuns.push({ context, nodes: [node] });
}

/** Records a node as prose by itself, so that it keeps its own line. */
export function addProseApart(node: Nodes, context: SectionContext, state: ParseState): void {
  state.proseRuns.push({ context, nodes: [node], isClosed: true });
}

/** Moves a node that was just recorded as prose into another section. */
export function moveProse(node: Nodes | undefined, context: SectionContext, state: ParseState): void {
  const run = state.proseRuns.at(-1);
  if (!node || run?.nodes.at(-1) !== node) return;
  run.nodes.pop();
  if (run.nodes.length === 0) state.proseRuns.pop();
  addProse(node, context, state);
}

/** Some blocks, which need not be neighbours, as Markdown that stands by itself. */
export function markdownOfBlocks(nodes: readonly Nodes[], document: MarkdownDocument): string {
  const parts = nodes.map((node, index) => {
    const previous = nodes[index - 1];
    const isTight = node.type === "listItem" && previous?.type === "listItem";
    const { start, end } = spanOf(node);
    // An indented code block is made by its indentation.
    const isIndentedCode = node.type === "code" && /^\s/.test(document.text.slice(start, start + 1));
    const markdown = isIndentedCode ? document.text.slice(start, end) : excerpt({ start, end }, [], document);
    const trimmed = node.type === "blockquote" ? markdown.replace(/(?:\n>){1,3}$/, "") : markdown;
    return previous ? (isTight ? "\n" : "\n\n") + trimmed : trimmed;
  });
  return withDefinitions(parts.join(""), toPlainText(nodes, document).references, document);
}

/** Attaches each run of prose to its release, or reports it if it has none. */
export function attachProse(state: ParseState): void {
  for (const { context, nodes } of state.proseRuns) {
    const release = releaseOf(context, state);
    const { text, links } = toPlainText(nodes, state.document);
    if (!release) {
      const message = `Found ${quote(text)} outside any release; expected a note, or a version heading above it.`;
      reporter(nodes[0], state)("stray-text", message);
      continue;
    }
    takeBaseFromLinks(release, links);
    release.prose.push({
      role: context.role,
      section: context.section,
      markdown: markdownOfBlocks(nodes, state.document),
      source: sourceAt(nodes[0], state),
    });
  }
}
