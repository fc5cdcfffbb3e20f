import { splitTrailer } from "./fences.js";
import { HEADING, isBlank, type Mender } from "./mender.js";

const FIRST_BULLET = /^ [-*+](?: |$)/;
const NEXT_BULLET = /^ {2}[-*+] /;

/**
 * krel indents an urgent note's bullet by one space, and its body by two, which is then outside it. Or it indents
 * only the first bullet so, and all that follows by two: only a trailer then tells where the next note starts.
 * This moves each note's bullet to the margin.
 */
export function alignUrgentNote(mender: Mender, line: string): string {
  if (HEADING.test(line)) mender.inUrgentList = false;
  if (FIRST_BULLET.test(line)) {
    mender.inUrgentList = true;
    return line.trimStart();
  }
  if (!mender.inUrgentList || !NEXT_BULLET.test(line)) return line;
  const [, trailer] = splitTrailer(mender.output.findLast((above) => !isBlank(above)) ?? "");
  return /[)\]]\s*$/.test(trailer) ? line.trimStart() : line;
}
