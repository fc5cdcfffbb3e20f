import type { AnswerNote, DiffAnswer, ReportedAdvisory, Stage } from "../../model/index.js";

type GateFinding = AnswerNote | ReportedAdvisory;

function ofKind(kind: string): (answer: DiffAnswer) => GateFinding[] {
  return ({ changes }) => changes.filter((note) => note.kinds.includes(kind));
}

/** What `--fail-on` takes, and what in a report trips each. */
export const GATES = {
  "action-required": ({ changes }) => changes.filter((note) => note.actionRequired),
  removal: ofKind("removal"),
  deprecation: ofKind("deprecation"),
  advisory: ({ advisories }) => [...advisories.introduced, ...advisories.open],
  missing: ({ missing }) => missing.filter((note) => note.reason === "not-found"),
} satisfies Record<string, (answer: DiffAnswer) => GateFinding[]>;

export type Gate = keyof typeof GATES;

const STAGES: Partial<Record<Gate, Stage>> = { removal: "removed", deprecation: "deprecated" };

/** Notes such as "Removed --port" that are filed under another kind, and so do not trip `--fail-on removal`. */
export function unfiledMatches(gate: Gate, { changes }: DiffAnswer): AnswerNote[] {
  return changes.filter(
    ({ kinds, topics }) => !kinds.includes(gate) && topics.some(({ stage }) => stage === STAGES[gate]),
  );
}
