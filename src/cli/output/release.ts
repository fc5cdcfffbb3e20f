import { structuredPatch } from "diff";
import { displayPath } from "../../io/disk.js";
import type { ReleasePlan } from "../../release/apply/plan.js";
import { joinLines, numberedLines } from "../../release/plan/lines.js";
import { count } from "../../view/labels.js";
import { paint, plain } from "./terminal.js";

const COLOURS: Record<string, "green" | "red" | "dim"> = { "+": "green", "-": "red", "@": "dim" };

/** What `release --dry-run` prints. */
export function planText({ journal, changelog, update, fragments }: ReleasePlan): string {
  const [release, file] = [plain(journal.release), plain(displayPath(changelog))];
  const otherFiles = [
    ...(update?.versionFile ? [`Write ${displayPath(update.versionFile.path)} for changie`] : []),
    ...fragments.map(({ name, remainder }) =>
      remainder ? `Keep ${name} for ${remainder.packages.join(", ")}` : `Remove ${name}`,
    ),
  ].map((line) => plain(line));
  if (!update)
    return [`Finish the release of ${release}, which is in ${file} already.`, ...otherFiles].join("\n");

  const { oldBytes, oldText, lines, entries } = update;
  const title = `Write ${release} with ${count(entries, "note")} to ${oldBytes ? "" : "the new file "}${file}:`;
  const diff = diffLines(joinLines(numberedLines(oldText)), joinLines(lines));
  return [title, "", ...diff, ...(otherFiles.length > 0 ? ["", ...otherFiles] : [])].join("\n");
}

function diffLines(before: string, after: string): string[] {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context: 2 });
  return hunks
    .flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines])
    .map((line) => {
      const colour = COLOURS[line.charAt(0)];
      return colour ? paint(colour, plain(line)) : plain(line);
    });
}

/** What `release` prints when it is done. */
export function outcomeText({ journal, changelog, update, fragments }: ReleasePlan): string {
  const done = update
    ? `Wrote ${journal.release} with ${count(update.entries, "note")} to`
    : `Finished the interrupted release of ${journal.release} in`;
  const files = [changelog, update?.versionFile?.path].flatMap((path) => (path ? displayPath(path) : []));
  const shared = fragments.filter(({ remainder }) => remainder).length;
  const removed =
    shared < fragments.length ? `, and removed ${count(fragments.length - shared, "fragment")}` : "";
  const kept = shared > 0 ? ` Kept ${count(shared, "fragment")} for other packages.` : "";
  return plain(`${done} ${files.join(" and ")}${removed}.${kept}`);
}
