import type {
  ChangedNote,
  DiffAnswer,
  GateName,
  ProseWarning,
  ReportedAdvisory,
  ReportedUse,
  UseStatus,
} from "../../model/index.js";
import { unique } from "../../util/collections.js";

export type GateFinding = ChangedNote | ProseWarning | ReportedAdvisory | ReportedUse;
type Finder = (answer: DiffAnswer) => GateFinding[];

/** With the user's files, what they use decides. Without them, every note and section of the kind does. */
function ofKind(kind: string, statuses: readonly UseStatus[]): Finder {
  return ({ changes, alsoRead, uses, narrowed }) =>
    narrowed?.uses
      ? uses.filter(({ status }) => statuses.includes(status))
      : [...changes, ...alsoRead].filter(({ kinds }) => kinds.includes(kind));
}

/** What `--fail-on` takes, and what in a report trips each. */
export const GATES: Readonly<Record<GateName, Finder>> = {
  "action-required": ({ changes, alsoRead }) =>
    [...changes, ...alsoRead].filter(({ actionRequired }) => actionRequired),
  removal: ofKind("removal", ["removed", "unknown"]),
  // Whoever stops for a deprecation of what they use would not go on once it is gone, or may be.
  deprecation: ofKind("deprecation", ["deprecated", "removed", "unknown"]),
  advisory: ({ advisories }) => [...advisories.introduced, ...advisories.open],
  missing: ({ missing }) => missing.filter((note) => note.reason === "not-found"),
};

export interface GateVerdict {
  /** A report that cannot be judged in full is never called clear, nor merely tripped. */
  outcome: "clear" | "tripped" | "cannot-judge";
  tripped: { gate: GateName; findings: GateFinding[] }[];
  /** Why it cannot judge. */
  reasons: string[];
}

/** Judges a report as `--fail-on` does. What is accepted trips nothing. */
export function judgeGates(answer: DiffAnswer, gates: readonly GateName[]): GateVerdict {
  const tripped = gates
    .map((gate) => ({ gate, findings: GATES[gate](answer).filter(({ accepted }) => !accepted) }))
    .filter(({ findings }) => findings.length > 0);
  const blocking = answer.cannotJudge.filter((gap) =>
    gates.some((gate) => gap.gates?.includes(gate) ?? true),
  );
  const reasons = unique(blocking.map(({ reason }) => reason));
  const outcome = reasons.length > 0 ? "cannot-judge" : tripped.length > 0 ? "tripped" : "clear";
  return { outcome, tripped, reasons };
}
