import type { DiffAnswer } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { requireVersion } from "../../versions/resolve.js";
import { type History, type KnownRelease, readAdvisories, readHistory } from "../history.js";
import type { Store } from "../store.js";
import { compareAdvisories } from "./advisories.js";
import { compareDependencies } from "./dependencies.js";
import { missingBaseGaps } from "./gaps.js";
import { explainMissing } from "./missing.js";
import { createNoteFilter, type DiffOptions } from "./note-filter.js";
import { readKnownIssues, readOwnChanges, sideOf } from "./sides.js";

export type { DiffOptions } from "./note-filter.js";

/** Among several packages, a bare version at one end is of the package that the other end names. */
function resolveEnds({ releases }: History, from: string, to: string): [KnownRelease, KnownRelease] {
  const qualified = [from, to].find((typed) => typed.includes("@"));
  const name = qualified === undefined ? undefined : requireVersion(releases, qualified).package;
  const resolve = (typed: string): KnownRelease =>
    requireVersion(releases, name && !typed.includes("@") ? `${name}@${typed}` : typed);
  const ends: [KnownRelease, KnownRelease] = [resolve(from), resolve(to)];
  if (ends[0].package === ends[1].package) return ends;
  throw new ChangeloreError(`${ends[0].id} and ${ends[1].id} are releases of different packages.`);
}

/** What an upgrade from one release to another adds and loses. An unknown version is a `ChangeloreError`. */
export async function diffInStore(
  store: Store,
  typedFrom: string,
  typedTo: string,
  options: DiffOptions = {},
): Promise<DiffAnswer> {
  const history = await readHistory(store);
  await store.pause?.();
  const [from, to] = resolveEnds(history, typedFrom, typedTo);
  const [fromSide, toSide] = [sideOf(history, from, to), sideOf(history, to, from)];
  const [gained, lost, issues, modules, allAdvisories, filter] = await Promise.all([
    readOwnChanges(store, history, toSide),
    readOwnChanges(store, history, fromSide),
    readKnownIssues(store, history, to),
    compareDependencies(store, history, fromSide, toSide),
    readAdvisories(store),
    createNoteFilter(store, options),
  ]);
  const security = compareAdvisories(allAdvisories, from.id, to.id);
  const changes = await filter.keep(gained);
  const missing = await explainMissing(store, history, to, { missing: await filter.keep(lost), gained });
  const knownIssues = await filter.keep(issues);
  const hidden =
    gained.length + lost.length + issues.length - changes.length - missing.length - knownIssues.length;
  return {
    schemaVersion: 1,
    from: from.id,
    to: to.id,
    changes,
    missing,
    knownIssues,
    alsoRead: toSide.own.flatMap(({ id, warnings = [] }) => warnings.map((one) => ({ release: id, ...one }))),
    advisories: security.advisories,
    dependencies: modules.dependencies,
    gaps: [
      ...(to.yanked ? [`The changelog marks ${to.id} as yanked.`] : []),
      ...missingBaseGaps(history, toSide),
      ...missingBaseGaps(history, fromSide),
      ...security.gaps,
      ...modules.gaps,
      ...filter.gaps,
    ],
    downgrade: to.age > from.age,
    narrowed: (filter.query ?? filter.uses) ? { query: filter.query, uses: filter.uses, hidden } : null,
  };
}
