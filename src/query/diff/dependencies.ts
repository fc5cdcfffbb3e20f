import type { DependencyChange, NetDependency } from "../../model/index.js";
import { append, compareText, groupBy, unique } from "../../util/collections.js";
import { dependenciesFile } from "../answer-format.js";
import type { History, KnownRelease } from "../history.js";
import type { Store } from "../store.js";
import { type Message, message } from "./messages.js";
import type { Side } from "./sides.js";
import { type VersionChange, versionChangeOf } from "./version-change.js";

/** By module, oldest first. */
type ChangesByModule = Map<string, VersionChange[]>;

/** The releases from the last common ancestor up to this end, oldest first. Each lists its changes since the one before. */
function pathTo({ release, other }: Side, history: History): KnownRelease[] {
  const shared = new Set(history.basesFrom(other.id));
  return [...history.basesFrom(release.id)].filter((base) => !shared.has(base)).reverse();
}

async function readChanges(store: Store, path: readonly KnownRelease[]): Promise<ChangesByModule> {
  const files = path
    .filter((release) => release.modules === "listed")
    .map(({ age }) => dependenciesFile(age));
  const changes: ChangesByModule = new Map();
  for (const rows of await Promise.all(files.map((file) => store.read<DependencyChange[]>(file)))) {
    await store.pause?.();
    for (const [name, own] of groupBy(rows, (row) => row.name)) append(changes, name, versionChangeOf(own));
  }
  return changes;
}

/** The releases that both ends build on, oldest first, as far back as their rows can be trusted. */
function sharedPath({ release, other }: Side, history: History): KnownRelease[] {
  const others = new Set(history.basesFrom(other.id));
  const shared = [...history.basesFrom(release.id)].filter((base) => others.has(base));
  const unlisted = shared.findIndex(({ modules }) => modules === "unlisted");
  return (unlisted < 0 ? shared : shared.slice(0, unlisted)).reverse();
}

/** Whether a module may have changed on the way with no row to show it. */
function hasGap(path: readonly KnownRelease[], { byId }: History): boolean {
  return path.some(
    ({ modules, previous }) => modules === "unlisted" || (previous !== null && !byId.has(previous)),
  );
}

/** The net change of each module between the two ends. */
export async function compareDependencies(
  store: Store,
  history: History,
  from: Side,
  to: Side,
): Promise<{ dependencies: NetDependency[]; gaps: Message[] }> {
  const paths = [pathTo(from, history), pathTo(to, history)] as const;
  const [fromHasGap, toHasGap] = paths.map((path) => hasGap(path, history));
  const [left, right, shared] = await Promise.all([
    readChanges(store, paths[0]),
    readChanges(store, paths[1]),
    readChanges(store, fromHasGap === toHasGap ? [] : sharedPath(from, history)),
  ]);

  /**
   * If only the other end changed a module, this end has the version that the other started from. If the other's
   * history has a gap, the last change that both ends share is more reliable.
   */
  function versionAt(
    name: string,
    own: ChangesByModule,
    others: ChangesByModule,
    ownHasGap: boolean | undefined,
  ): string | null {
    const changes = own.get(name) ?? (ownHasGap ? undefined : shared.get(name));
    return (changes ? changes.at(-1)?.to : others.get(name)?.[0]?.from) ?? null;
  }

  const dependencies = unique([...left.keys(), ...right.keys()])
    .sort(compareText)
    .map((name) => ({
      name,
      from: versionAt(name, left, right, fromHasGap),
      to: versionAt(name, right, left, toHasGap),
    }))
    .filter((change) => change.from !== change.to);
  const unlisted = paths.flat().flatMap((release) => (release.modules === "unlisted" ? release.id : []));
  // Before a project began to list its modules, their absence is no gap.
  const listsModules = [from, to].some(({ release }) =>
    [...history.basesFrom(release.id)].some((base) => base.modules === "listed"),
  );
  const gaps =
    listsModules && unlisted.length > 0
      ? [message("dependencies-unlisted", { releases: unlisted.join(", ") })]
      : [];
  return { dependencies, gaps };
}
