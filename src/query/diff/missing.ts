import type { AnswerNote, ChangedNote, MissingNote } from "../../model/index.js";
import { once } from "../../util/memoize.js";
import type { StoredNote } from "../answer-format.js";
import type { History, KnownRelease } from "../history.js";
import { flatMapWithPauses, type Store } from "../store.js";
import { createCounterpartFinder, isVersionBump } from "./counterpart.js";

const STATES_FIX = /\b(?:to (?:fix|address|resolve)|fix(?:es|ing))\b/i;

/** The same first line under the same number is one note, whatever follows it. */
const headOf = ({ prs, text }: AnswerNote): string => `${prs[0]?.number} ${text.split("\n", 1)[0]}`;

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
  const reprints = once(
    () => new Map(gained.flatMap(({ note }) => (note.prs[0] ? [[headOf(note), note]] : []))),
  );
  const finder = once(() => createCounterpartFinder(gained.map((stored) => stored.note)));

  function explain(note: ChangedNote): MissingNote {
    const availableIn =
      later.find(({ id }) => note.releases.some((own) => history.contains(id, own)))?.id ?? null;
    // Nothing else would tell that a fix is lost with the bump.
    const losesFix = !listsModules && STATES_FIX.test(note.text);
    if (isVersionBump(note) && !losesFix)
      return { ...note, reason: "version-bump", availableIn, counterpart: null };
    // A note that TO's line gets later is known to be absent, whatever resembles it.
    const counterpart = availableIn === null ? (reprints().get(headOf(note)) ?? finder()(note)) : null;
    return { ...note, reason: counterpart ? "possible-counterpart" : "not-found", availableIn, counterpart };
  }

  return flatMapWithPauses(store, missing, (note) => [explain(note)]);
}
