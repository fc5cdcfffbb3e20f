import type {
  Advisory,
  AnswerNote,
  ChangedNote,
  MissingNote,
  NetDependency,
  ReportedAdvisory,
  Source,
} from "../../model/index.js";
import { UNCATEGORIZED } from "../../model/kinds.js";
import type { Labels } from "../labels.js";
import type { UsedThing } from "./plan.js";

/* The report's phrases as plain text, so that the terminal, the Markdown and the page say the same. */

/** A note goes under one of these if it has that kind at all. */
const WARNING_KINDS = ["removal", "deprecation"];
/** A thing may be used in a thousand places. JSON lists them all. */
const MAX_PLACES = 5;

/** The kind that a note is listed under: a removal or deprecation, else as it is filed, else what its wording says. */
export function leadingKind({ kinds }: AnswerNote): string {
  const warning = WARNING_KINDS.find((kind) => kinds.includes(kind));
  return warning ?? kinds.find((kind) => kind !== UNCATEGORIZED) ?? UNCATEGORIZED;
}

/** Why a note stands where it does. Outside the steps, its section's title has said all but what is inferred. */
export function noteMarks(note: AnswerNote, isTask: boolean, labels: Labels): string[] {
  const { text } = labels;
  if (note.actionRequired) {
    const what = text("report.urgent");
    return [note.inferredActionRequired ? text("report.inferred", { what }) : what];
  }
  const kind = leadingKind(note);
  const what = labels.kind(kind).toLowerCase();
  if (note.inferredKinds?.includes(kind)) return [text("report.inferred", { what })];
  return isTask ? [what] : [];
}

/** Short remarks to print after a note, such as "available in 1.25.3". */
export function noteRemarks(note: ChangedNote | MissingNote, { text }: Labels): string[] {
  const remarks = [
    note.matched.length > 0 && text("report.youUse", { names: note.matched.join(", ") }),
    note.notInFinal && text("report.notInFinal"),
    "availableIn" in note &&
      note.availableIn !== null &&
      text("report.availableIn", { release: note.availableIn }),
    note.accepted && text("report.accepted"),
  ];
  return remarks.filter((remark) => typeof remark === "string");
}

/** `Medium 6.5`, or nothing where the advisory has no rating. */
export function severityOf({ cvss }: Pick<Advisory, "cvss">): string {
  return [cvss?.rating, cvss?.score?.toFixed(1)].filter(Boolean).join(" ");
}

/** The releases to go to for a fix: the one on TO's line, if there is one. */
export function fixesOf({ fixedOnLine, fixedIn }: ReportedAdvisory): string[] {
  return fixedOnLine ? [fixedOnLine] : fixedIn;
}

/** `Medium 6.5`, `fixed in 1.27.3` and `accepted`, as far as they apply. */
export function advisoryRemarks(advisory: ReportedAdvisory, { text }: Labels): string[] {
  const releases = fixesOf(advisory).join(", ");
  const advice = releases ? text("report.fixedIn", { releases }) : text("report.noFix");
  return [severityOf(advisory), advice, advisory.accepted ? text("report.accepted") : ""].filter(Boolean);
}

export function dependencyMove({ from, to }: Pick<NetDependency, "from" | "to">, { text }: Labels): string {
  if (from === null) return text("report.added", { version: to ?? "" });
  return to === null ? text("report.dropped", { version: from }) : `${from} → ${to}`;
}

export function placeOf({ file, line }: Source): string {
  return `${file}:${line}`;
}

/** `batch/v1beta1 CronJob` or `kubelet --port`. */
export function thingName({ name, kind, component }: UsedThing): string {
  return [component, name, kind].filter(Boolean).join(" ");
}

export function thingPlaces({ places }: UsedThing, { text }: Labels): string {
  const shown = places.slice(0, MAX_PLACES).map(placeOf).join(", ");
  return places.length > MAX_PLACES
    ? `${shown} ${text("report.more", { count: places.length - MAX_PLACES })}`
    : shown;
}
