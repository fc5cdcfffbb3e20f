import { groupBy } from "../../util/collections.js";
import type { History } from "../history.js";
import type { Side } from "./sides.js";

/** The absent bases between the two ends. One that both build on hides no difference. */
export function absentBases(history: History, { own, other }: Side): string[] {
  const sharedBases = new Set(
    history.releases.filter(({ id }) => history.contains(other.id, id)).map((release) => release.previous),
  );
  const cutOff = own.filter(
    ({ previous }) => previous !== null && !history.byId.has(previous) && !sharedBases.has(previous),
  );
  return [...groupBy(cutOff, (release) => release.previous)].map(([base, releases]) => {
    const ids = releases.map((release) => release.id).join(" and ");
    return `The inputs lack ${base}, the base of ${ids}, so notes printed only there are not in this report.`;
  });
}
