// A link or a repeated note can take a release out of the history of the next line, though it seems to have come first.
import type { Catalog, Release } from "../../../model/index.js";
import { groupBy } from "../../../util/collections.js";
import type { Ancestry } from "../../../versions/ancestry.js";
import { cameOutAfter } from "../../../versions/came-out.js";
import { isReleased } from "../../../versions/resolve.js";
import type { NoteIndex } from "../../notes.js";

/** Where more lines than this leave earlier patches out, and most lines do, the project means it. */
const MAX_SLIPS = 2;

function skippedIn(newestFirst: readonly Release[], { contains }: Ancestry): Release[] {
  const finals = newestFirst.filter((release) => !release.prerelease && isReleased(release));
  const lines = [...groupBy(finals, ({ line }) => line).values()];
  const patched = lines.flatMap((line, index) => {
    const next = lines[index - 1]?.at(-1);
    const earlier = next ? line.slice(0, -1).filter((release) => cameOutAfter(next, release)) : [];
    return next && earlier.length > 0 ? [earlier.filter(({ id }) => !contains(next.id, id))] : [];
  });
  const slips = patched.filter(({ length }) => length > 0);
  const openers = lines.flatMap((line, index) => {
    const [next, opener] = [lines[index - 1]?.at(-1), line.at(-1)];
    return next && opener && cameOutAfter(next, opener) && !contains(next.id, opener.id) ? opener : [];
  });
  return [...openers, ...(slips.length > MAX_SLIPS && slips.length * 2 > patched.length ? [] : slips.flat())];
}

/** The ids of such releases, if they have a note that requires action or removes something, and that no other line repeats. */
export function skippedBreaks(catalog: Catalog, ancestry: Ancestry, notes: NoteIndex): Set<string> {
  const histories = [...groupBy(catalog.releases, (release) => release.package).values()];
  const skipped = new Set<string | null>(
    histories.flatMap((history) => skippedIn(history, ancestry)).map(({ id }) => id),
  );
  const lines = new Map<string | null, string | null>(catalog.releases.map(({ id, line }) => [id, line]));
  const breaks = catalog.entries.filter(
    ({ release, change, actionRequired, inferredActionRequired, kind, inferredKinds }) =>
      (actionRequired || inferredActionRequired || [kind, ...inferredKinds].includes("removal")) &&
      skipped.has(release) &&
      notes.copies(change).every((copy) => lines.get(copy.release) === lines.get(release)),
  );
  return new Set(breaks.flatMap(({ release }) => release ?? []));
}
