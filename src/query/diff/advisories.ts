import type { Advisory, DiffAnswer, MissingNote } from "../../model/index.js";
import { KNOWN_ISSUE } from "../../model/kinds.js";
import { findAdvisoryIds, mergedIdsOf } from "../../util/advisory-ids.js";
import { unique } from "../../util/collections.js";
import type { RevertedFix, StoredNote } from "../answer-format.js";
import type { History, KnownRelease } from "../history.js";
import { type Accepted, idsOfAdvisory } from "./accept.js";
import { fixOnLineOf, judgeRelease, revertOfLastFix } from "./affected.js";
import type { End } from "./ends.js";
import { type Message, message } from "./messages.js";

type Outcome = keyof DiffAnswer["advisories"] | "unknown" | "unaffected";

/** Says why an advisory's version lists cannot be trusted, if an older export merged them with another's. */
function mergedListsMessage(advisory: Advisory): Message | null {
  const merged = mergedIdsOf(advisory);
  if (merged.length === 0) return null;
  return message("advisory-merged", { ids: [advisory.id, ...merged].join(" and ") }, ["advisory"]);
}

function outcomeOf(advisory: Advisory, from: End, to: End, history: History): Outcome {
  const before = judgeRelease(advisory, from.id, history).affected;
  const after = judgeRelease(advisory, to.id, history).affected;
  if (after) return before ? "open" : "introduced";
  if (before) return after === false ? "fixed" : "unknown";
  // No advisory speaks of the pre-releases of later lines, so only a final release can be seen to lose the fix.
  if (before === false && after === null && !to.release.prerelease) return "unknown";
  // Without affected versions, we only know whether the upgrade gains or loses the fix.
  if (before === after || advisory.affected.some((range) => range.from ?? range.to)) return "unaffected";
  return after === false ? "fixed" : "unknown";
}

/** Sorts advisories into fixed, open and introduced. One that does not say whether TO is affected is reported as a gap. */
export function compareAdvisories(
  all: readonly Advisory[],
  [from, to]: readonly [End, End],
  history: History,
  accepted: Accepted,
): { advisories: DiffAnswer["advisories"]; gaps: Message[] } {
  const advisories: DiffAnswer["advisories"] = { fixed: [], open: [], introduced: [] };
  const gaps = all.flatMap((advisory) => mergedListsMessage(advisory) ?? []);
  for (const advisory of all) {
    const outcome = outcomeOf(advisory, from, to, history);
    if (outcome === "unaffected") continue;
    const isAccepted = accepted.has(idsOfAdvisory(advisory));
    if (outcome === "unknown")
      gaps.push(
        message(
          "advisory-silent",
          { id: advisory.id, release: to.id },
          isAccepted ? undefined : ["advisory"],
        ),
      );
    else
      advisories[outcome].push({
        ...advisory,
        fixedOnLine: fixOnLineOf(advisory, to.id, history),
        accepted: isAccepted,
      });
  }
  return { advisories, gaps };
}

const NEEDS_NO_FIX =
  /^(?:\w+ (?:is|are) )?(?:not |un)affected by \S+$|^(?:ignore|suppress)\b.*\bfalse positive/i;

/** An id that only notes name has no ranges to judge by. An upgrade that loses its fix is then no all-clear. */
export function lostFixGaps(
  { missing, gained }: { missing: readonly MissingNote[]; gained: readonly StoredNote[] },
  all: readonly Advisory[],
  to: End,
  own: readonly KnownRelease[],
  accepted: Accepted,
): Message[] {
  // Where the new releases list their modules, the report's table says what became of a bump.
  const listsModules = own.some(({ modules }) => modules === "listed");
  // A note that only seems to mention an id may be its fix all the same.
  const lost = missing.filter(
    ({ kinds, reason, text }) =>
      !kinds.includes(KNOWN_ISSUE) &&
      (kinds.includes("security") || !NEEDS_NO_FIX.test(text)) &&
      !(listsModules && reason === "version-bump"),
  );
  const idsIn = ({ text }: { text: string }): string[] => findAdvisoryIds(text);
  if (lost.length === 0) return [];
  const settled = new Set([...all.flatMap(idsOfAdvisory), ...gained.flatMap(({ note }) => idsIn(note))]);
  return unique(lost.flatMap(idsIn))
    .filter((id) => !settled.has(id))
    .map((id) => message("fix-lost", { id, release: to.id }, accepted.has([id]) ? undefined : ["advisory"]));
}

/** Nor is an upgrade that brings the revert of such a fix. */
export function revertedFixGaps(
  reverted: readonly RevertedFix[],
  [from, to]: readonly [End, End],
  history: History,
  accepted: Accepted,
): Message[] {
  return reverted.flatMap(({ id, ...stated }) => {
    const release = revertOfLastFix(stated, to.release.id, history);
    if (release === undefined || revertOfLastFix(stated, from.release.id, history)) return [];
    return message("fix-reverted", { id, release }, accepted.has([id]) ? undefined : ["advisory"]);
  });
}
