import type { RootContent } from "mdast";
import type { ParseState } from "../state.js";
import type { SectionContext } from "./context.js";
import { enterSection } from "./enter.js";

/** A label such as `BUG FIXES:` ranks below every real heading. */
export const LABEL_DEPTH = 7;
/** The summary of a `<details>` ranks below both levels of labels. */
export const DETAILS_DEPTH = LABEL_DEPTH + 2;

/** A section's heading, or a line that stands for one. */
export interface SectionTitle {
  node: RootContent;
  text: string;
  depth: number;
  /** What this title and those above it say about the notes below. */
  context: SectionContext;
}

interface OpenSection extends Pick<SectionTitle, "depth" | "context"> {
  node: RootContent | undefined;
}

/** The titles that are open at a place in a release. */
export interface OpenSections {
  context(): SectionContext;
  /** Ends the sections of this depth and deeper. */
  close(depth: number): void;
  open(title: string, depth: number, node?: RootContent): void;
  /** The sections that are open, outermost first. */
  opened(): readonly OpenSection[];
  /** Every title so far that was opened with its node. */
  titles: SectionTitle[];
}

export function createOutline(root: SectionContext, state: ParseState): OpenSections {
  const open: OpenSection[] = [];
  const titles: SectionTitle[] = [];
  const context = (): SectionContext => open.at(-1)?.context ?? root;
  const close = (depth: number): void => {
    while ((open.at(-1)?.depth ?? 0) >= depth) open.pop();
  };
  return {
    context,
    close,
    titles,
    opened: () => open,
    open(title, depth, node): void {
      close(depth);
      const inner = enterSection(context(), title, state);
      inner.isLabelled = depth >= LABEL_DEPTH;
      open.push({ depth, context: inner, node });
      if (node) titles.push({ node, text: title, depth, context: inner });
    },
  };
}
