import type { Step } from "../query/lookup/topics/step.js";
import type { Labels } from "./labels.js";

/** What narrows a step of a timeline: "for kubelet", "only the gate", "removal announced for 1.25". */
export function stepRemarks({ scope, feature, announces = [] }: Step, { text }: Labels): string[] {
  const lines = new Set(announces.map(({ line }) => line));
  return [
    ...(scope.length > 0 ? [text("answer.forScope", { scope: scope.join(", ") })] : []),
    ...(feature === "stays" ? [text("answer.gateOnly")] : []),
    ...[...lines].map((line) => text("answer.removalIn", { line })),
  ];
}
