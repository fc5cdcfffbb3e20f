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

interface SectionHeader {
  /** Stable and unique within a report, such as `action-required` or `kind-bug`. */
  id: string;
  title: string;
  /** A sentence on how to read the section. */
  remark?: string;
  /** `alert` is highlighted; `folded` is detail that is collapsed at first. */
  tone?: "alert" | "folded";
}

export type ReportSection = SectionHeader &
  (
    | { type: "advisories"; items: ReportedAdvisory[] }
    | { type: "notes"; items: ChangedNote[] }
    | { type: "missing"; items: MissingNote[] }
    | { type: "prose"; items: ProseWarning[] }
    | { type: "dependencies"; items: NetDependency[] }
  );

/** A kind's label: the built-in one or the project's own. */
export type KindLabel = (kind: string) => string;

const ACTION_REQUIRED = "action-required";
/** A note goes under one of these if any of its copies has that kind. */
const WARNING_KINDS = ["removal", "deprecation"];

function advisorySections({ advisories, to }: DiffAnswer): ReportSection[] {
  const type = "advisories";
  return [
    { type, id: "advisories-fixed", title: "Advisories fixed", items: advisories.fixed },
    {
      type,
      id: "advisories-open",
      title: `Advisories still open in ${to}`,
      tone: "alert",
      items: advisories.open,
    },
    {
      type,
      id: "advisories-introduced",
      title: `Advisories that ${to} brings in`,
      tone: "alert",
      items: advisories.introduced,
    },
  ];
}

function sectionIdOf(note: ChangedNote): string {
  if (note.actionRequired) return ACTION_REQUIRED;
  return `kind-${WARNING_KINDS.find((kind) => note.kinds.includes(kind)) ?? note.kind}`;
}

function noteSections(
  { changes, alsoRead, knownIssues, to }: DiffAnswer,
  labelOf: KindLabel,
): ReportSection[] {
  const bySection = groupBy(changes, sectionIdOf);
  const section = (id: string, title: string): ReportSection => ({
    type: "notes",
    id,
    title,
    items: bySection.get(id) ?? [],
  });
  const ofKind = (kind: string): ReportSection => section(`kind-${kind}`, labelOf(kind));
  const otherKinds = [...new Set(changes.map((note) => note.kind))].filter(
    (kind) => !WARNING_KINDS.includes(kind),
  );
  return [
    { ...section(ACTION_REQUIRED, "Action required"), tone: "alert" },
    ...WARNING_KINDS.map(ofKind),
    {
      type: "prose",
      id: "also-read",
      title: "Also read",
      remark:
        "These sections describe removals or breaking changes in paragraphs. Read them in the release notes: this report does not include or check their text.",
      items: alsoRead,
    },
    {
      type: "notes",
      id: "known-issues",
      title: `Known issues of ${to}`,
      remark: "Some of these may have been fixed since they were listed.",
      items: knownIssues,
    },
    ...otherKinds.sort(compareKinds).map(ofKind),
  ];
}

function missingSections({ missing, from, to }: DiffAnswer): ReportSection[] {
  const type = "missing";
  const because = (reason: MissingNote["reason"]): MissingNote[] =>
    missing.filter((note) => note.reason === reason);
  return [
    {
      type,
      id: "missing",
      title: `In ${from}, with no counterpart found in ${to}`,
      remark: `${to} may still have these fixes, worded differently or without a note.`,
      tone: "alert",
      items: because("not-found"),
    },
    {
      type,
      id: "missing-possible",
      title: `In ${from}, with a possible counterpart in ${to}`,
      items: because("possible-counterpart"),
    },
    {
      type,
      id: "missing-bumps",
      title: `Version bumps only in ${from}`,
      tone: "folded",
      items: because("version-bump"),
    },
  ];
}

/** The non-empty sections of a report, in reading order. Each change is in exactly one. */
export function reportSections(answer: DiffAnswer, labelOf: KindLabel): ReportSection[] {
  const dependencies: ReportSection = {
    type: "dependencies",
    id: "dependencies",
    title: "Dependencies",
    ...(answer.narrowed && { tone: "folded" }),
    items: answer.dependencies,
  };
  return [
    ...advisorySections(answer),
    ...noteSections(answer, labelOf),
    dependencies,
    ...missingSections(answer),
  ].filter((section) => section.items.length > 0);
}
