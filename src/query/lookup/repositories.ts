// Notes cite the numbers of other repositories too, and each repository counts from 1.
import type { Catalog, Entry, Reference } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { projectOf } from "../../util/repositories.js";

/** `former`: the package was there before it moved, or has a part there. `foreign`: it is another project's. */
export type Standing = "former" | "foreign";

/** A repository with a smaller share of a package's pull requests, and with fewer than these, is only referred to. */
const MIN_SHARE = 0.1;
const ENOUGH_PULLS = 20;

/** Returns a function that tells whose number a note cites. It gives nothing for the package's own repository. */
export function createStandingFinder({
  releases,
  entries,
}: Catalog): (reference: Reference, entry: Entry) => Standing | undefined {
  const ages = new Map<string | null, number>(releases.map(({ id }, age) => [id, age]));
  const packageOf = ({ release }: Entry): string | null => releases[ages.get(release) ?? -1]?.package ?? null;
  const byPackage = groupBy(entries, packageOf);

  /** The repositories that a package is developed in, the present one first. */
  const homesOf = memoize((name: string | null): string[] => {
    const newestFirst = (byPackage.get(name) ?? []).toSorted(
      (a, b) => (ages.get(a.release) ?? 0) - (ages.get(b.release) ?? 0),
    );
    const linked = (field: "prs" | "issues"): string[] =>
      newestFirst.flatMap((entry) =>
        entry[field].flatMap(({ repository }) => repository?.toLowerCase() ?? []),
      );
    const [pulls, issues] = [linked("prs"), linked("issues")];
    const cited = pulls.length < ENOUGH_PULLS ? [...pulls, ...issues] : pulls;
    return [...groupBy(cited, (repository) => repository)]
      .filter(([, { length }]) => length >= Math.min(ENOUGH_PULLS, cited.length * MIN_SHARE))
      .map(([repository]) => repository);
  });

  return ({ repository }, entry) => {
    const homes = homesOf(packageOf(entry));
    if (repository === null || homes.length === 0 || repository.toLowerCase() === homes[0]) return undefined;
    return homes.some((home) => projectOf(home) === projectOf(repository)) ? "former" : "foreign";
  };
}
