import type { IgnoredFile } from "../../inputs/found.js";
import { displayPath } from "../../io/disk.js";
import type { Diagnostic } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { count } from "../../view/labels.js";
import { paint, plain, withoutCommands } from "./terminal.js";

type Severity = Diagnostic["severity"];

export type SeverityCounts = Record<Severity, number>;

const COLOURS = { error: "red", warning: "yellow", info: "dim" } as const;
const COMMANDS = { error: "error", warning: "warning", info: "notice" } as const;

export function countBySeverity(diagnostics: readonly Diagnostic[]): SeverityCounts {
  const count = (wanted: Severity): number =>
    diagnostics.filter(({ severity }) => severity === wanted).length;
  return { error: count("error"), warning: count("warning"), info: count("info") };
}

/** One line that no CI runner obeys. A file name that starts like a command stays a path. */
function safeLine(text: string): string {
  return withoutCommands(plain(text).replace(/\s+/g, " ").replace(/^ ?::/, "./::"));
}

/** One line for each diagnostic, in the form that editors and terminals turn into a link. */
export function checkText(diagnostics: readonly Diagnostic[]): string[] {
  return diagnostics.map(({ source, severity, message, rule }) =>
    [
      safeLine(`${source.file}:${source.line}:`),
      paint(COLOURS[severity], `${severity}:`),
      safeLine(message),
      paint("dim", safeLine(`[${rule}]`)),
    ].join(" "),
  );
}

function escapeData(text: string): string {
  return plain(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}

/** Workflow commands that GitHub shows beside the lines. `pathOf` gives a file's path in the repository. */
export function checkAnnotations(
  diagnostics: readonly Diagnostic[],
  pathOf: (file: string) => string,
): string[] {
  return diagnostics.map(({ source, severity, message, rule }) => {
    const place = `file=${escapeProperty(pathOf(source.file))},line=${source.line}`;
    return `::${COMMANDS[severity]} ${place},title=${escapeProperty(rule)}::${escapeData(message)}`;
  });
}

/** A line for each reason why files were not read, such as `Skipped changelog.d/TODO, because git ignores it.` */
export function checkSkipped(ignored: readonly IgnoredFile[]): string[] {
  // Every command names the guides that it could not read.
  const skipped = ignored.filter(({ guideName }) => !guideName);
  return [...groupBy(skipped, ({ reason }) => reason)].map(([reason, [first, ...others]]) => {
    const more = others.length > 0 ? ` and ${others.length} more like it` : "";
    return safeLine(`Skipped ${displayPath(first?.path ?? "")}${more}, because ${reason}.`);
  });
}

/** `1 error, 3 warnings: placeholder-note 3, invalid-fragment 1`. */
export function checkSummary(diagnostics: readonly Diagnostic[]): string {
  const { error, warning, info } = countBySeverity(diagnostics);
  const totals = [count(error, "error"), count(warning, "warning")];
  if (info > 0) totals.push(`${info} info`);
  const rules = [...groupBy(diagnostics, ({ rule }) => rule)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([rule, { length }]) => `${rule} ${length}`);
  return safeLine(`${totals.join(", ")}: ${rules.join(", ")}`);
}
