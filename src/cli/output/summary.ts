import type { Catalog } from "../../model/index.js";
import { count } from "../../view/labels.js";
import { inform, paint, plain } from "./terminal.js";

const MAX_SHOWN = 5;

/** `545 releases, 19,204 entries, 10 advisories`. */
export function describeCatalog({ releases, entries, advisories }: Catalog): string {
  const parts = [count(releases.length, "release"), count(entries.length, "entry", "entries")];
  if (advisories.length > 0) parts.push(count(advisories.length, "advisory", "advisories"));
  return parts.join(", ");
}

/** Prints the first few errors and warnings, since they may mean that a note is missing from the result. */
export function reportDiagnostics({ diagnostics }: Catalog): void {
  const problems = ["error", "warning"].flatMap((level) =>
    diagnostics.filter(({ severity }) => severity === level),
  );
  for (const { severity, source, message } of problems.slice(0, MAX_SHOWN)) {
    const label = paint(severity === "error" ? "red" : "yellow", `${severity}:`, process.stderr);
    inform(`${label} ${plain(`${source.file}:${source.line}: ${message}`).replaceAll("\n", " ")}`);
  }
  if (problems.length > MAX_SHOWN) {
    inform(`… and ${problems.length - MAX_SHOWN} more; "changelore check" lists them.`);
  }
}
