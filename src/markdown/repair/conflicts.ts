import { emit, type Mender, report } from "./mender.js";

/** The lines that git puts around the sides of a merge, and above their common base. */
const MARKER = /^(?:([<|>])\1{6}(?: |$)|={7}\s*$)/;

/** Blanks the current line if it is a merge conflict marker, so that both sides are read. Each conflict is reported once. */
export function mendConflict(mender: Mender, line: string): boolean {
  if (!MARKER.test(line) || (mender.inHtml && mender.conflictSide === undefined)) return false;
  const [mark] = line;
  // Anywhere else, these underline a heading or draw a table.
  if ((mark === "=" || mark === "|") && mender.conflictSide !== "ours") return false;
  if (mark === "<" || mender.conflictSide === undefined) {
    const message = "Found the marker of a merge conflict; expected the conflict to be resolved.";
    report(mender, "merge-conflict", message);
  }
  if (mark === ">") mender.conflictSide = undefined;
  else mender.conflictSide = mark === "=" ? "theirs" : "ours";
  emit(mender, "");
  return true;
}
