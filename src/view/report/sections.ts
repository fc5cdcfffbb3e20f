import type {
  ChangedNote,
  DiffAnswer,
  MissingNote,
  NetDependency,
  ProseWarning,
  ReportedAdvisory,
} from "../../model/index.js";
import { compareKinds } from "../../model/kinds.js";
import { groupBy } from "../../util/collections.js";
import type { Labels } from "../labels.js";
import { type Task, tasksOf, type UsedThing, usedThings } from "./plan.js";
import { leadingKind } from "./wording.js";

interface SectionHeader {
  /** Stable and unique within a report, such as `steps` or `kind-bug`. */
  id: string;
  title: string;
  /** A sentence on how to read the section. */
  remark?: string;
  /** `alert` is highlighted; `folded` is detail that is collapsed at first. */
  tone?: "alert" | "folded";
}

export type ReportSection = SectionHeader &
  (
    | { type: "uses"; items: UsedThing[] }
    | { type: "tasks"; items: Task[] }
    | { type: "advisories"; items: ReportedAdvisory[] }
    | { type: "notes"; items: ChangedNote[] }
    | { type: "missing"; items: MissingNote[] }
    | { type: "prose"; items: ProseWarning[] }
    | { type: "dependencies"; items: NetDependency[] }
  );

export interface ReportOptions {
  /** Gives the plan alone, without what is merely new. */
  brief?: boolean | undefined;
}

function missingBecause({ missing }: DiffAnswer, reason: MissingNote["reason"]): MissingNote[] {
  return missing.filter((note) => note.reason === reason);
}

/** The things in the reader's files that notes speak of, and those that none does. If none is spoken of, the first says so. */
function fileSections(
  answer: DiffAnswer,
  { text }: Labels,
): [first: ReportSection, ...later: ReportSection[]] {
  const things = usedThings(answer);
  const named: ReportSection = {
    type: "uses",
    id: "uses",
    title: text("report.uses"),
    items: things.filter(({ status }) => status !== "clear"),
  };
  const clear: ReportSection = {
    type: "uses",
    id: "uses-clear",
    title: text(named.items.length > 0 ? "report.usesClear" : "report.uses"),
    remark: text("report.usesClear.remark"),
    tone: "folded",
    items: things.filter(({ status }) => status === "clear"),
  };
  return named.items.length > 0 ? [named, clear] : [clear];
}

/** What the reader must act on: the steps, and what is wrong with TO. */
function planSections(answer: DiffAnswer, tasks: readonly Task[], { text }: Labels): ReportSection[] {
  const { from, to, advisories, knownIssues } = answer;
  const tone = "alert";
  return [
    {
      type: "tasks",
      id: "steps",
      title: text("report.steps"),
      tone,
      items: tasks.filter((task) => !task.isUnsure),
    },
    {
      type: "tasks",
      id: "cannot-be-ruled-out",
      title: text("report.unsure"),
      remark: text("report.unsure.remark"),
      tone,
      items: tasks.filter((task) => task.isUnsure),
    },
    {
      type: "advisories",
      id: "advisories-introduced",
      title: text("report.introduced", { to }),
      tone,
      items: advisories.introduced,
    },
    {
      type: "advisories",
      id: "advisories-open",
      title: text("report.open", { to }),
      tone,
      items: advisories.open,
    },
    {
      type: "notes",
      id: "known-issues",
      title: text("report.knownIssues", { to }),
      remark: text("report.knownIssues.remark"),
      items: knownIssues,
    },
    {
      type: "missing",
      id: "missing",
      title: text("report.missing", { from, to }),
      remark: text("report.missing.remark", { to }),
      tone,
      items: missingBecause(answer, "not-found"),
    },
  ];
}

/** All that is no task: deprecations to know of, then what the upgrade brings. */
function otherSections(
  answer: DiffAnswer,
  tasks: readonly Task[],
  { text, kind: labelOf }: Labels,
): ReportSection[] {
  const { from, to } = answer;
  const taskIds = new Set(tasks.map(({ id }) => id));
  const byKind = groupBy(
    answer.changes.filter(({ change }) => !taskIds.has(change)),
    leadingKind,
  );
  const ofKind = (kind: string): ReportSection => ({
    type: "notes",
    id: `kind-${kind}`,
    title: labelOf(kind),
    items: byKind.get(kind) ?? [],
  });
  const warnings = ["removal", "deprecation"];
  const news = [...byKind.keys()].filter((kind) => !warnings.includes(kind)).sort(compareKinds);
  return [
    ...warnings.map(ofKind),
    {
      type: "prose",
      id: "also-read",
      title: text("report.alsoRead"),
      remark: text("report.alsoRead.remark"),
      items: answer.alsoRead.filter(({ id }) => !taskIds.has(id)),
    },
    {
      type: "advisories",
      id: "advisories-fixed",
      title: text("report.fixed"),
      items: answer.advisories.fixed,
    },
    ...news.map(ofKind),
    {
      type: "dependencies",
      id: "dependencies",
      title: text("report.dependencies"),
      ...(answer.narrowed && { tone: "folded" }),
      items: answer.dependencies,
    },
    {
      type: "missing",
      id: "missing-possible",
      title: text("report.possible", { from, to }),
      items: missingBecause(answer, "possible-counterpart"),
    },
    {
      type: "missing",
      id: "missing-bumps",
      title: text("report.bumps", { from }),
      tone: "folded",
      items: missingBecause(answer, "version-bump"),
    },
  ];
}

/** The non-empty sections of a report, in reading order. Each change is in exactly one. */
export function reportSections(
  answer: DiffAnswer,
  labels: Labels,
  { brief }: ReportOptions = {},
): ReportSection[] {
  const tasks = tasksOf(answer);
  const [files, ...otherFiles] = fileSections(answer, labels);
  const plan = [files, ...planSections(answer, tasks, labels)];
  const sections = brief ? plan : [...plan, ...otherFiles, ...otherSections(answer, tasks, labels)];
  return sections.filter((section) => section.items.length > 0);
}
