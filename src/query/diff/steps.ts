import type { ChangedNote, DiffAnswer, ProseWarning, Step } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { memoize, once } from "../../util/memoize.js";
import { type History, positionsIn } from "../history.js";
import type { Side } from "./sides.js";

type Report = Pick<DiffAnswer, "changes" | "alsoRead" | "uses" | "narrowed">;

/** The notes and sections that ask for action or remove something, by release, oldest first. */
export function stepsOf(report: Report, history: History, { own }: Side): Step[] {
  const inRange = new Set<string | undefined>(own.map(({ id }) => id));
  const pressing = report.uses.filter(({ status }) => status !== "mentioned");
  const behindUses = new Set(pressing.flatMap(({ evidence }) => evidence.map(({ id }) => id)));
  const hasFiles = Boolean(report.narrowed?.uses);

  const byFinal = once(() => groupBy(history.releases, ({ id }) => history.finalOf(id)));
  /** Whether a final release repeats at least half of its pre-releases' notes, so that what it leaves out was meant to go. */
  const sumsUp = memoize((final: string | undefined) => {
    const early = byFinal().get(final) ?? [];
    const repeated = early.flatMap(({ repeats }) => positionsIn(repeats));
    const leftOut = early.flatMap(({ notes }) => positionsIn(notes));
    return repeated.length >= leftOut.length;
  });

  function isTask({ change, release, actionRequired, kinds, matched, notInFinal }: ChangedNote): boolean {
    const final = history.finalOf(release ?? "");
    // A final release that asks for no action at all has not replaced its pre-releases' requests.
    const mayReplace = !actionRequired || history.byId.get(final)?.marksBreaking;
    if (notInFinal && inRange.has(final) && sumsUp(final) && mayReplace) return false;
    // A removal that only mentions what the files use, such as the replacement, asks nothing of them.
    return actionRequired || behindUses.has(change) || (kinds.includes("removal") && matched.length === 0);
  }

  const isSectionTask = ({ id, actionRequired, kinds }: ProseWarning): boolean =>
    actionRequired || (hasFiles ? behindUses.has(id) : kinds.includes("removal"));

  /** Nobody stops at a pre-release on the way, so its tasks belong to the final release. */
  function stepOf({ release }: { release: string | null }): string | null | undefined {
    const final = history.finalOf(release ?? "");
    return inRange.has(final) ? final : release;
  }

  const tasks = report.changes
    .filter(isTask)
    .sort((a, b) => Number(b.actionRequired) - Number(a.actionRequired));
  const [notes, sections] = [groupBy(tasks, stepOf), groupBy(report.alsoRead.filter(isSectionTask), stepOf)];
  return own
    .filter(({ id }) => notes.has(id) || sections.has(id))
    .reverse()
    .map(({ id }) => ({
      release: id,
      changes: (notes.get(id) ?? []).map(({ change }) => change),
      prose: (sections.get(id) ?? []).map((section) => section.id),
    }));
}
