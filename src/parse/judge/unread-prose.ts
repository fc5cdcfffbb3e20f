// A release with notes may still tell of a change, or of a break, in its prose alone.
import type { Nodes } from "mdast";
import type { PatternRow } from "../../dialects/definition.js";
import type { ParsedEntry } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { quote } from "../../util/quote.js";
import { createChangeFinder, sentencesIn } from "../entries/unrepeated.js";
import { type ParseState, reporter } from "../state.js";

/** A sentence that says that its release breaks something. */
export const SAYS_BREAK: PatternRow = {
  pattern:
    /\bbreaking (?:\w+ )?(?:changes?|release)\b|\b(?:backwards?|binary|source)[ -]incompatible\b|\bincompatible changes?\b|\bBC breaks?\b|\b(?:is|be|are) (?:\w+ )?breaking\b|\b(?:may|might|will|could) break (?:your|existing|some|code)\b|\bnot (?:\w+ )?backwards?[ -]compatible\b|\bbreak(?:s|ing)? (?:(?:some|the|API|ABI|binary|source|backwards?)[ -]){1,3}compatibility\b|\bcompatibility (?:with [\w. ]{1,30} )?is broken\b/i,
  examples: [
    "This release has breaking changes.",
    "The door's API is not backwards compatible.",
    "These changes do break some API compatibility.",
    "Compatibility with earlier versions is broken!",
  ],
};

/** With such a word, the break is denied, or is another release's. */
export const NO_BREAK: PatternRow = {
  pattern:
    /\b(?:no|not(?! (?:\w+ )?backwards?[ -]compatible)|non|any|without|avoid\w*|despite|revert\w*|yanked|future|next|upcoming|previous|last|before)\b|n['’]t\b/i,
  examples: ["There should not be any breaking change.", "The next release has breaking changes."],
};

function paragraphsOf(nodes: readonly Nodes[]): Nodes[] {
  return nodes
    .flatMap((node): Nodes[] => (node.type === "blockquote" ? node.children : [node]))
    .filter(({ type }) => type === "paragraph");
}

/** Reports a break that no note of its release is marked with, and a change that none of them repeats. */
export function reportUnreadProse(state: ParseState): void {
  if (!state.dialect.paragraphNotes || state.proseRuns.length === 0) return;
  const byRelease = groupBy(state.parsed.entries, ({ release }) => release);
  const finderFor = memoize((notes: ParsedEntry[]) => createChangeFinder(notes));
  const settled = new Set(
    state.parsed.entries.flatMap((entry) => (entry.actionRequired ? [entry.release] : [])),
  );
  for (const { context, nodes } of state.proseRuns) {
    const notes = byRelease.get(context.release);
    if (!notes || context.release === null || context.noNotes) continue;
    for (const node of paragraphsOf(nodes)) {
      const sentences = sentencesIn(node, state);
      const broken = settled.has(context.release)
        ? undefined
        : sentences.find((each) => SAYS_BREAK.pattern.test(each) && !NO_BREAK.pattern.test(each));
      if (broken) {
        settled.add(context.release);
        const message = `Found ${quote(broken)}, but no note of its release is marked as breaking; expected a mark such as "BREAKING:" on each note that is. The text is kept as prose.`;
        reporter(node, state)("unread-notes", message);
        continue;
      }
      const change = finderFor(notes)(sentences, context);
      if (!change) continue;
      const message = `Found ${quote(change)}, which no note of its release repeats; expected a bullet for each change. The text is kept as prose.`;
      reporter(node, state)("unread-notes", message);
    }
  }
}
