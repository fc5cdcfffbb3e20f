import { FIRST_URGENT_BULLET, NEXT_URGENT_BULLET } from "../../dialects/kubernetes/urgent-notes.js";
import { splitTrailer } from "./fences.js";
import { HEADING, isBlank, type RepairState } from "./state.js";

/** Moves the bullet of each of krel's urgent notes to the margin. */
export function alignUrgentNote(state: RepairState, line: string): string {
  if (HEADING.test(line)) state.inUrgentList = false;
  if (FIRST_URGENT_BULLET.pattern.test(line)) {
    state.inUrgentList = true;
    return line.trimStart();
  }
  if (!state.inUrgentList || !NEXT_URGENT_BULLET.pattern.test(line)) return line;
  const [, trailer] = splitTrailer(state.output.findLast((above) => !isBlank(above)) ?? "");
  return /[)\]]\s*$/.test(trailer) ? line.trimStart() : line;
}
