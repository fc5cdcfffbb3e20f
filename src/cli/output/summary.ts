import type { Catalog } from "../../model/index.js";
import { count } from "../../view/labels.js";
import { inform, paint, plain } from "./terminal.js";

const MOST_SHOWN = 5;

/** `545 releases, 19,204 entries, 10 advisories`. */
export function describeCatalog({ releases, entries, advisories }: Catalog): string {
  const parts = [count(releases.length, "release"), count(entries.length, "entry", "entries")];
  if (advisories.length > 0) parts.push(count(advisories.length, "advisory", "advisories"));
  return parts.join(", ");
}

/** Tells of the first few errors and warnings, so that nothing is left out of a result unnoticed. */
export function reportDiagnostics({ diagnostics }: Catalog): void {
  const faults = ["error", "warning"].flatMap((level) =>
    diagnostics.filter(({ severity }) => severity === level),
  );
  for (const { severity, source, message } of faults.slice(0, MOST_SHOWN)) {
    const label = paint(severity === "error" ? "red" : "yellow", `${severity}:`, process.stderr);
    inform(`${label} ${plain(`${source.file}:${source.line}: ${message}`).replaceAll("\n", " ")}`);
  }
  if (faults.length > MOST_SHOWN) {
    inform(`… and ${faults.length - MOST_SHOWN} more; "changelore check" lists them.`);
  }
}
