import { structuredPatch } from "diff";
import { displayPath } from "../../io/disk.js";
import type { Plan } from "../../release/apply/plan.js";
import { joinLines } from "../../release/plan/lines.js";
import { count } from "../../view/labels.js";
import { paint, plain } from "./terminal.js";

const COLOURS = { "+": "green", "-": "red", "@": "dim" } as const;

export function planText({ journal, changelog, rewrite, fragments }: Plan): string {
  const file = plain(displayPath(changelog));
  const removals = fragments.map(({ name, rest }) =>
    plain(rest ? `Keep ${name} for ${rest.packages.join(", ")}` : `Remove ${name}`),
  );
  if (!rewrite)
    return [
      `Finish the release of ${plain(journal.release)}, which is in ${file} already.`,
      ...removals,
    ].join("\n");
  const { oldBytes, oldLines, lines, entries } = rewrite;
  const title = `Write ${plain(journal.release)} with ${count(entries, "note")} to ${oldBytes ? "" : "the new file "}${file}:`;
  const diff = diffLines(oldBytes ? joinLines(oldLines) : "", joinLines(lines)).map((row) =>
    coloured(plain(row)),
  );
  return [title, "", ...diff, ...(removals.length > 0 ? ["", ...removals] : [])].join("\n");
}

function diffLines(before: string, after: string): string[] {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context: 2 });
  return hunks.flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines]);
}

function coloured(row: string): string {
  const colour = Object.entries(COLOURS).find(([mark]) => row.startsWith(mark))?.[1];
  return colour ? paint(colour, row) : row;
}

export function outcomeText({ journal, changelog, rewrite, fragments }: Plan): string {
  const done = rewrite
    ? `Wrote ${journal.release} with ${count(rewrite.entries, "note")} to`
    : `Finished the interrupted release of ${journal.release} in`;
  const shared = fragments.filter(({ rest }) => rest).length;
  const removed =
    shared < fragments.length ? `, and removed ${count(fragments.length - shared, "fragment")}` : "";
  const kept = shared > 0 ? ` Kept ${count(shared, "fragment")} for other packages.` : "";
  return plain(`${done} ${displayPath(changelog)}${removed}.${kept}`);
}
