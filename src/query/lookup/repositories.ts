// Notes cite the numbers of other repositories too, and each repository counts from 1.
import { numbersInWords } from "../../meaning/index.js";
import type { Catalog, Entry, Reference } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { projectOf } from "../../util/repositories.js";

/** `former`: the package was there before it moved, or has a part there. `foreign`: it is another project's. */
export type Standing = "former" | "foreign";

/** A repository with a smaller share of a package's numbers is only referred to, unless it has many or the newest. */
const MIN_SHARE = 0.1;
const MANY = 20;
/** So many of the newest pull requests show where a package is now. */
const NEWEST = 3;
const COMMIT_ADDRESS = /^https?:\/\/[^/]+\/(.+?)(?:\/-)?\/commits?\//;

/** The repositories that a package is developed in, the present one first. */
function homesIn(newestFirst: readonly Entry[]): string[] {
  // An issue `owner/name#1` with no link is how notes refer to another project, and so is a number in mid-sentence.
  const linked = (field: "prs" | "issues", onlyCredits: boolean): string[] =>
    newestFirst.flatMap((entry) => {
      const mentioned = onlyCredits && entry[field].length > 0 ? numbersInWords(entry) : undefined;
      return entry[field].flatMap(({ repository, url, number }) =>
        (url || field === "prs") && repository && !mentioned?.has(number) ? repository.toLowerCase() : [],
      );
    });
  const commits = newestFirst.flatMap((entry) =>
    entry.commits.flatMap(({ url }) => COMMIT_ADDRESS.exec(url?.toLowerCase() ?? "")?.[1] ?? []),
  );
  const unlinked = newestFirst.flatMap(({ prs, issues }) => [...prs, ...issues].filter(({ url }) => !url));
  const credits = [[...linked("prs", true), ...commits], linked("issues", true)].find(
    ({ length }) => length > 0,
  );
  const all = credits ?? [...linked("prs", false), ...linked("issues", false)];
  const newest = unlinked.length > all.length ? [] : all.slice(0, NEWEST);
  const enough = Math.min(MANY, Math.max(credits ? 1 : NEWEST, (all.length + unlinked.length) * MIN_SHARE));
  return [...groupBy(all, (repository) => repository)].flatMap(([repository, { length }]) =>
    length >= enough || newest.filter((one) => one === repository).length === NEWEST ? repository : [],
  );
}

/** Returns a function that tells whose number a note cites. It gives nothing for the package's own repository. */
export function createStandingFinder({
  releases,
  entries,
}: Catalog): (reference: Reference, entry: Entry) => Standing | undefined {
  const ages = new Map<string | null, number>(releases.map(({ id }, age) => [id, age]));
  const packageOf = ({ release }: Entry): string | null => releases[ages.get(release) ?? -1]?.package ?? null;
  const byPackage = groupBy(entries, packageOf);

  const ageOf = ({ release }: Entry): number => ages.get(release) ?? 0;
  const homesOf = memoize((name: string | null) =>
    homesIn((byPackage.get(name) ?? []).toSorted((a, b) => ageOf(a) - ageOf(b))),
  );

  return ({ repository }, entry) => {
    const homes = homesOf(packageOf(entry));
    if (repository === null || repository.toLowerCase() === homes[0]) return undefined;
    return homes.some((home) => projectOf(home) === projectOf(repository)) ? "former" : "foreign";
  };
}
