import type { Advisory, DiffAnswer } from "../../model/index.js";
import { fixOnLineOf, judgeRelease, mergedListsWarning } from "./affected.js";

type Outcome = keyof DiffAnswer["advisories"] | "unknown" | "unaffected";

function outcomeOf(advisory: Advisory, from: string, to: string): Outcome {
  const before = judgeRelease(advisory, from).affected;
  const after = judgeRelease(advisory, to).affected;
  if (after) return before ? "open" : "introduced";
  if (before) return after === false ? "fixed" : "unknown";
  // Without affected versions, we only know whether the upgrade gains or loses the fix.
  if (before === after || advisory.affected.some((range) => range.from ?? range.to)) return "unaffected";
  return after === false ? "fixed" : "unknown";
}

/** Sorts advisories into fixed, open and introduced. One that does not say whether TO is affected is reported as a gap. */
export function compareAdvisories(
  all: readonly Advisory[],
  from: string,
  to: string,
): Pick<DiffAnswer, "advisories" | "gaps"> {
  const advisories: DiffAnswer["advisories"] = { fixed: [], open: [], introduced: [] };
  const gaps = all.flatMap((advisory) => mergedListsWarning(advisory) ?? []);
  for (const advisory of all) {
    const outcome = outcomeOf(advisory, from, to);
    if (outcome === "unknown") gaps.push(`${advisory.id} does not say whether ${to} is affected.`);
    else if (outcome !== "unaffected") {
      advisories[outcome].push({ ...advisory, fixedOnLine: fixOnLineOf(advisory, to) });
    }
  }
  return { advisories, gaps };
}
