import { emit, type RepairState, report } from "./state.js";

/** The lines that git puts around the sides of a merge, and above their common base. */
const MARKER = /^(?:([<|>])\1{6}(?: |$)|={7}\s*$)/;

/** Blanks the current line if it is a merge conflict marker, so that both sides are read. Each conflict is reported once. */
export function repairConflict(state: RepairState, line: string): boolean {
  if (!MARKER.test(line) || (state.inHtml && state.conflictSide === undefined)) return false;
  const [mark] = line;
  // Anywhere else, these underline a heading or draw a table.
  if ((mark === "=" || mark === "|") && state.conflictSide !== "ours") return false;
  if (mark === "<" || state.conflictSide === undefined) {
    const message = "Found the marker of a merge conflict; expected the conflict to be resolved.";
    report(state, "merge-conflict", message);
  }
  if (mark === ">") state.conflictSide = undefined;
  else state.conflictSide = mark === "=" ? "theirs" : "ours";
  emit(state, "");
  return true;
}
