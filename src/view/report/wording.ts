import type {
  Advisory,
  ChangedNote,
  DiffAnswer,
  MissingNote,
  NetDependency,
  ReportedAdvisory,
  Stage,
  TopicMention,
} from "../../model/index.js";
import { count, formatNumber } from "../labels.js";

/* The report's sentences as plain text, so that the terminal, the Markdown and the page say the same. */

export const STAGE_LABELS: Readonly<Record<Stage, string>> = {
  alpha: "alpha",
  beta: "beta",
  ga: "GA",
  deprecated: "deprecated",
  removed: "removed",
  mentioned: "mentioned",
};

export const TOPIC_LABELS: Readonly<Record<TopicMention["type"], string>> = {
  gate: "feature gate",
  flag: "flag",
  api: "API version",
  metric: "metric",
};

export function reportTitle({ from, to, downgrade }: DiffAnswer): string {
  return `${downgrade ? "Downgrade" : "Upgrade"} from ${from} to ${to}`;
}

/** `812 changes, 5 with action required, 3 advisories fixed, 12 notes of 1.2.9 not found in 1.3.0.` */
export function reportSummary({ changes, missing, advisories, from, to }: DiffAnswer): string {
  const urgent = changes.filter((note) => note.actionRequired).length;
  const notFound = missing.filter((note) => note.reason === "not-found").length;
  const affecting = advisories.open.length + advisories.introduced.length;
  const parts = [
    count(changes.length, "change"),
    urgent > 0 && `${formatNumber(urgent)} with action required`,
    advisories.fixed.length > 0 && `${count(advisories.fixed.length, "advisory", "advisories")} fixed`,
    affecting > 0 && `${count(affecting, "advisory", "advisories")} affecting ${to}`,
    notFound > 0 && `${count(notFound, "note")} of ${from} not found in ${to}`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** What the reader should know before trusting the report: how it was narrowed, and its gaps. */
export function reportCaveats({ narrowed, gaps }: DiffAnswer): string[] {
  if (!narrowed) return gaps;
  const { query, uses, hidden } = narrowed;
  const conditions = [
    query && `match "${query}"`,
    uses && `mention something in your files (${count(uses.length, "name")} found)`,
  ];
  return [
    `Only notes that ${conditions.filter(Boolean).join(" and ")} are shown; ${formatNumber(hidden)} left out.`,
    ...gaps,
  ];
}

/** `Medium 6.5`, or nothing where the advisory has no rating. */
export function severityOf({ cvss }: Pick<Advisory, "cvss">): string {
  return [cvss?.rating, cvss?.score?.toFixed(1)].filter(Boolean).join(" ");
}

export function advisoryAdvice({ fixedOnLine, fixedIn }: ReportedAdvisory): string {
  if (fixedOnLine) return `fixed in ${fixedOnLine}`;
  return fixedIn.length > 0 ? `fixed in ${fixedIn.join(", ")}` : "no fix is listed";
}

/** Short remarks to print after a note, such as "available in 1.25.3". */
export function noteRemarks(note: ChangedNote | MissingNote): string[] {
  const remarks = [
    note.matched.length > 0 && `you use ${note.matched.join(", ")}`,
    note.notInFinal && "not in the final release's notes",
    "availableIn" in note && note.availableIn !== null && `available in ${note.availableIn}`,
  ];
  return remarks.filter((remark) => remark !== false);
}

export function dependencyMove({ from, to }: Pick<NetDependency, "from" | "to">): string {
  if (from === null) return `added at ${to}`;
  return to === null ? `removed (was ${from})` : `${from} → ${to}`;
}
