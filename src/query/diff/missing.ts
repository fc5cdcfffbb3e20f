import type { ChangedNote, MissingNote } from "../../model/index.js";
import { once } from "../../util/memoize.js";
import type { StoredNote } from "../answer-format.js";
import type { History, KnownRelease } from "../history.js";
import { flatMapWithPauses, type Store } from "../store.js";
import { createCounterpartFinder, isVersionBump } from "./counterpart.js";

const STATES_FIX = /\b(?:to (?:fix|address|resolve)|fix(?:es|ing))\b/i;

/** For each note that only FROM has: whether TO has a similar one, and which later release on TO's line includes it. */
export function explainMissing(
  store: Store,
  history: History,
  to: KnownRelease,
  { missing, gained }: { missing: readonly ChangedNote[]; gained: readonly StoredNote[] },
): Promise<MissingNote[]> {
  const later = history.releases
    .filter((release) => release.package === to.package && release.line === to.line && release.age < to.age)
    .reverse();
  const listsModules = [...history.basesFrom(to.id)].some(({ modules }) => modules !== undefined);
  const finder = once(() => createCounterpartFinder(gained.map((stored) => stored.note)));

  function explain(note: ChangedNote): MissingNote {
    const availableIn =
      later.find(({ id }) => note.releases.some((own) => history.contains(id, own)))?.id ?? null;
    // Nothing else would tell that a fix is lost with the bump.
    const losesFix = !listsModules && STATES_FIX.test(note.text);
    if (isVersionBump(note) && !losesFix)
      return { ...note, reason: "version-bump", availableIn, counterpart: null };
    // A note that TO's line gets later is known to be absent, whatever resembles it.
    const counterpart = availableIn === null ? finder()(note) : null;
    return { ...note, reason: counterpart ? "possible-counterpart" : "not-found", availableIn, counterpart };
  }

  return flatMapWithPauses(store, missing, (note) => [explain(note)]);
}
