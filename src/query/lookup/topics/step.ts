import type { Source, Stage, TopicMention } from "../../../model/index.js";

/** `label` is also an annotation or a taint, and `code` any other identifier, such as `app.del()`. */
export type TopicType = TopicMention["type"] | "label" | "code";

/** A sentence in a release's paragraphs, outside its notes. */
export interface Passage {
  /** The headings above it, outermost first. */
  section: string[];
  /** In Markdown. */
  sentence: string;
  source: Source;
}

/** What one note or paragraph says of a topic. */
export interface Step {
  stage: Stage;
  release: string;
  /** The commands (of a flag) or the kinds (of an API version) that the stage is stated for. Empty if it is not said. */
  scope: string[];
  /** Where a gate is removed: what becomes of its feature, if that is said. */
  feature?: "stays" | "goes";
  /** The removals that it announces for a later line, such as `1.25`. */
  announces?: { line: string; scope: string[] }[];
  /** Set where the stage is a step back: "reverted to alpha". */
  isRevert?: true;
  /** Set where it takes a removal or a deprecation back: "Restore …", "… is no longer deprecated". */
  restores?: true;
  /** Set where it comes from a paragraph and not from a note. */
  passage?: Passage;
}

const STAGE_ORDER: readonly Stage[] = ["alpha", "beta", "deprecated", "ga", "removed"];

/**
 * Of the steps of one release, the one that holds afterwards. "Reverted to alpha" wins, and otherwise the most
 * advanced stage. GA beats deprecated, since a gate is deprecated when its feature becomes GA.
 */
export function lastWordOf<S extends Step>(steps: readonly S[]): S | undefined {
  const staged = steps.filter(({ stage }) => stage !== "mentioned");
  const rank = ({ stage, isRevert }: S): number =>
    STAGE_ORDER.indexOf(stage) + (isRevert ? STAGE_ORDER.length : 0);
  return staged
    .filter(({ release }) => release === staged.at(-1)?.release)
    .sort((a, b) => rank(b) - rank(a))[0];
}
