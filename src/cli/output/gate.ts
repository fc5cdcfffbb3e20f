import type { ReportedUse } from "../../model/index.js";
import type { GateFinding, GateVerdict } from "../../query/diff/gate.js";
import { groupBy } from "../../util/collections.js";
import { oneLine } from "./note-text.js";
import { paint } from "./terminal.js";

const MAX_FINDING_LENGTH = 80;

function shorten(text: string): string {
  const letters = [...oneLine(text)];
  return letters.slice(0, MAX_FINDING_LENGTH).join("") + (letters.length > MAX_FINDING_LENGTH ? "…" : "");
}

function useSubject({ name, type, kind, component, status }: ReportedUse): string {
  const doubt = type === "gate" ? "may be removed or locked" : "may be removed";
  const subject = [component, name, kind].filter(Boolean).join(" ");
  return `${subject} ${status === "unknown" ? doubt : `is ${status}`}`;
}

/** Each line ends with what `--accept` takes for it. Many places that use the same thing share a line. */
function findingLine([finding, ...others]: GateFinding[]): string {
  if (finding === undefined) return "";
  if ("status" in finding) {
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    const grounds = finding.evidence
      .filter(({ accepted }) => !accepted)
      .map(({ source, id }) => [`${source.file}:${source.line}`, id].filter(Boolean).join(", "));
    return `${finding.file}:${finding.line}${more}: ${useSubject(finding)} (${grounds.join("; ")})`;
  }
  if ("fixedOnLine" in finding) {
    const fixes = finding.fixedOnLine ?? finding.fixedIn.join(", ");
    return `${finding.id} (${fixes ? `fixed in ${fixes}` : "no fix is listed"})`;
  }
  if ("sentence" in finding)
    return `${shorten(finding.sentence ?? finding.title)} (${finding.release}, ${finding.id})`;
  const id = finding.prs[0] ? `#${finding.prs[0].number}` : finding.change;
  return `${shorten(finding.text)} (${[finding.release, id].filter(Boolean).join(", ")})`;
}

function block(title: string, lines: readonly string[]): string {
  return [paint(["red", "bold"], title, process.stderr), ...lines.map((line) => `  ${oneLine(line)}`)].join(
    "\n",
  );
}

/** What tripped each gate, and why the gates cannot judge, for standard error. */
export function gateText({ tripped, reasons }: GateVerdict): string[] {
  const failures = tripped.map(({ gate, findings }) => {
    const groups = groupBy(findings, (finding) => ("status" in finding ? useSubject(finding) : finding));
    return block(`--fail-on ${gate} failed (${groups.size}):`, [...groups.values()].map(findingLine));
  });
  return reasons.length > 0
    ? [...failures, block("--fail-on cannot judge this upgrade:", reasons)]
    : failures;
}
