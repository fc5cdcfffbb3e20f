import type { DependencyChange, DiffAnswer } from "../../model/index.js";
import { append, compareText, groupBy, unique } from "../../util/collections.js";
import { rowsFile } from "../answer-format.js";
import type { History, KnownRelease } from "../history.js";
import type { Store } from "../store.js";
import type { Side } from "./sides.js";
import { type Step, stepOf } from "./version-change.js";

/** By module, oldest first. */
type Steps = Map<string, Step[]>;

/** Rows are relative to a release's base, so they add up along bases: from where the two ends part. */
function pathTo({ release, other }: Side, history: History): KnownRelease[] {
  const shared = new Set(history.basesFrom(other.id));
  return [...history.basesFrom(release.id)].filter((base) => !shared.has(base)).reverse();
}

async function readSteps(store: Store, path: readonly KnownRelease[]): Promise<Steps> {
  const files = path.filter((release) => release.modules === "rows").map(({ age }) => rowsFile(age));
  const steps: Steps = new Map();
  for (const rows of await Promise.all(files.map((file) => store.read<DependencyChange[]>(file)))) {
    await store.pause?.();
    for (const [name, own] of groupBy(rows, (row) => row.name)) append(steps, name, stepOf(own));
  }
  return steps;
}

/** The releases that both ends build on, oldest first, as far back as their rows can be trusted. */
function sharedPath({ release, other }: Side, history: History): KnownRelease[] {
  const others = new Set(history.basesFrom(other.id));
  const shared = [...history.basesFrom(release.id)].filter((base) => others.has(base));
  const untold = shared.findIndex(({ modules }) => modules === "untold");
  return (untold < 0 ? shared : shared.slice(0, untold)).reverse();
}

/** Whether a module may have changed on the way with no row to show it. */
function hasBreak(path: readonly KnownRelease[], { byId }: History): boolean {
  return path.some(
    ({ modules, previous }) => modules === "untold" || (previous !== null && !byId.has(previous)),
  );
}

/** The net change of each module between the two ends. */
export async function compareDependencies(
  store: Store,
  history: History,
  from: Side,
  to: Side,
): Promise<Pick<DiffAnswer, "dependencies" | "gaps">> {
  const paths = [pathTo(from, history), pathTo(to, history)] as const;
  const [isFromBroken, isToBroken] = paths.map((path) => hasBreak(path, history));
  const [left, right, shared] = await Promise.all([
    readSteps(store, paths[0]),
    readSteps(store, paths[1]),
    readSteps(store, isFromBroken === isToBroken ? [] : sharedPath(from, history)),
  ]);

  /**
   * An end that never moved a module has the version from which the other end first moved it. If only the other's
   * path has a break, the rows from before the two parted are surer.
   */
  function versionAt(name: string, own: Steps, others: Steps, isBroken: boolean | undefined): string | null {
    const steps = own.get(name) ?? (isBroken ? undefined : shared.get(name));
    return (steps ? steps.at(-1)?.to : others.get(name)?.[0]?.from) ?? null;
  }

  const dependencies = unique([...left.keys(), ...right.keys()])
    .sort(compareText)
    .map((name) => ({
      name,
      from: versionAt(name, left, right, isFromBroken),
      to: versionAt(name, right, left, isToBroken),
    }))
    .filter((change) => change.from !== change.to);
  const untold = paths.flat().flatMap((release) => (release.modules === "untold" ? release.id : []));
  // Before a project began to list its modules, their absence is no gap.
  const listsModules = [from, to].some(({ release }) =>
    [...history.basesFrom(release.id)].some((base) => base.modules === "rows"),
  );
  const gaps =
    listsModules && untold.length > 0 ? [`No dependency changes are listed for ${untold.join(", ")}.`] : [];
  return { dependencies, gaps };
}
