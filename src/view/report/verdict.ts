import type { DiffAnswer, UseStatus } from "../../model/index.js";
import type { Labels } from "../labels.js";
import type { StringKey } from "../strings/index.js";
import { tasksOf, usedThings } from "./plan.js";

export interface Verdict {
  /** `danger`: something is known to break or be unsafe. `urgent`: there is work. It is never "good": notes can be silent. */
  tone: "danger" | "urgent" | null;
  text: string;
}

const countOpen = (items: readonly { accepted: boolean }[]): number =>
  items.filter(({ accepted }) => !accepted).length;

export function reportTitle({ from, to, downgrade }: DiffAnswer, { text }: Labels): string {
  return text(downgrade ? "report.downgrade" : "report.upgrade", { from, to });
}

/** What stands between the reader and TO, in a few sentences. */
export function reportVerdict(answer: DiffAnswer, { text }: Labels): Verdict {
  const { from, to, advisories, missing, narrowed } = answer;
  const things = usedThings(answer);
  const used = (wanted: UseStatus): number => countOpen(things.filter(({ status }) => status === wanted));
  const tasks = tasksOf(answer);
  const affecting = countOpen([...advisories.introduced, ...advisories.open]);
  const findings: [StringKey, number][] = [
    ["report.verdict.removed", used("removed")],
    ["report.verdict.unknown", used("unknown")],
    ["report.verdict.deprecated", used("deprecated")],
    ["report.verdict.tasks", countOpen(tasks)],
    ["report.verdict.advisories", affecting],
    ["report.verdict.missing", countOpen(missing.filter(({ reason }) => reason === "not-found"))],
    ["report.verdict.incomplete", answer.cannotJudge.length],
  ];
  const sentences = findings.flatMap(([key, count]) => (count > 0 ? text(key, { count, from, to }) : []));
  if (sentences.length > 0)
    return { tone: used("removed") + affecting > 0 ? "danger" : "urgent", text: sentences.join(" ") };
  if (narrowed?.query) return { tone: null, text: text("report.verdict.nothingMatches") };
  return { tone: null, text: text(tasks.length > 0 ? "report.verdict.accepted" : "report.verdict.nothing") };
}

/** `812 changes · 5 with action required · 3 advisories fixed`, and how the report was narrowed. */
export function reportSummary(answer: DiffAnswer, { text }: Labels): string {
  const { changes, advisories, narrowed } = answer;
  const urgent = tasksOf(answer).filter((task) => "note" in task && task.note.actionRequired).length;
  return [
    text("report.sum.changes", { count: changes.length }),
    urgent > 0 && text("report.sum.urgent", { count: urgent }),
    advisories.fixed.length > 0 && text("report.sum.fixed", { count: advisories.fixed.length }),
    narrowed?.uses && text("report.sum.byFiles"),
    narrowed?.query && text("report.sum.byQuery", { query: narrowed.query }),
    narrowed && text("report.sum.hidden", { count: narrowed.hidden }),
  ]
    .filter(Boolean)
    .join(" · ");
}
