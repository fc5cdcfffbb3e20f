import { groupBy } from "../../util/collections.js";
import type { History } from "../history.js";
import type { Side } from "./sides.js";

/** A sentence for each release between FROM and TO that is not in the inputs. One that both build on does not matter. */
export function missingBaseGaps(history: History, { own, other }: Side): string[] {
  const sharedBases = new Set(
    history.releases.filter(({ id }) => history.contains(other.id, id)).map((release) => release.previous),
  );
  const cutOff = own.filter(
    ({ previous }) => previous !== null && !history.byId.has(previous) && !sharedBases.has(previous),
  );
  return [...groupBy(cutOff, (release) => release.previous)].map(([base, releases]) => {
    const ids = releases.map((release) => release.id).join(" and ");
    return `The inputs lack ${base}, which comes before ${ids}, so its notes are not in this report.`;
  });
}
