// A release with notes may still tell of a change, or of a break, in its prose alone.
import type { Nodes } from "mdast";
import { sentencesOf } from "../../meaning/sentences.js";
import { breakAnnouncedIn } from "../../meaning/wording/action.js";
import { onlyAllowsForBreaks } from "../../meaning/wording/guides.js";
import type { ParsedEntry } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { quote } from "../../util/quote.js";
import { createChangeFinder, sentencesIn } from "../entries/unrepeated.js";
import { type ParseState, reporter } from "../state.js";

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
    if (context.release === null || context.noNotes) continue;
    for (const node of paragraphsOf(nodes)) {
      const sentences = sentencesIn(node, state);
      const broken = settled.has(context.release)
        ? undefined
        : breakAnnouncedIn({
            sentences: sentencesOf(sentences.filter((each) => !onlyAllowsForBreaks(each)).join(" ")),
          })?.text;
      if (broken) {
        settled.add(context.release);
        const message = `Found ${quote(broken)}, but no note of its release is marked as breaking; expected a mark such as "BREAKING:" on each note that is. The text is kept as prose.`;
        reporter(node, state)("unread-notes", message);
        continue;
      }
      const change = notes && finderFor(notes)(sentences, context);
      if (!change) continue;
      const message = `Found ${quote(change)}, which no note of its release repeats; expected a bullet for each change. The text is kept as prose.`;
      reporter(node, state)("unread-notes", message);
    }
  }
}
