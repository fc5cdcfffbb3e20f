import { FIRST_URGENT_BULLET, NEXT_URGENT_BULLET } from "../../dialects/kubernetes/urgent-notes.js";
import { splitTrailer } from "./fences.js";
import { HEADING, isBlank, type Mender } from "./mender.js";

/** Moves the bullet of each of krel's urgent notes to the margin. */
export function alignUrgentNote(mender: Mender, line: string): string {
  if (HEADING.test(line)) mender.inUrgentList = false;
  if (FIRST_URGENT_BULLET.pattern.test(line)) {
    mender.inUrgentList = true;
    return line.trimStart();
  }
  if (!mender.inUrgentList || !NEXT_URGENT_BULLET.pattern.test(line)) return line;
  const [, trailer] = splitTrailer(mender.output.findLast((above) => !isBlank(above)) ?? "");
  return /[)\]]\s*$/.test(trailer) ? line.trimStart() : line;
}
