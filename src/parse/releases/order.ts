import { once } from "../../util/memoize.js";
import { chooseScheme } from "../../versions/choose-scheme.js";
import { mayBeOlder, versionNumbers } from "../../versions/version.js";
import type { ReleaseTitle } from "./heading.js";

/** Whether a release with the first version may stand above one with the second. */
export type FileOrder = (above: string, below: string) => boolean;

/** The order that a file's releases keep: newest or oldest first, in the scheme that fits them. */
export function orderOf(titles: readonly Pick<ReleaseTitle, "version">[]): FileOrder {
  const habit = once(() => {
    const versions = titles.map(({ version }) => version);
    const scheme = chooseScheme(
      versions.map((version, line) => ({ version, date: null, source: { file: "", line } })),
    );
    const [first = "", last = ""] = [versions[0], versions.at(-1)];
    return { scheme, isOldestFirst: mayBeOlder(first, last, scheme) && !mayBeOlder(last, first, scheme) };
  });
  return (above, below) => {
    const { scheme, isOldestFirst } = habit();
    return isOldestFirst ? mayBeOlder(above, below, scheme) : mayBeOlder(below, above, scheme);
  };
}

export function isInOrder(titles: readonly ReleaseTitle[]): boolean {
  const mayStandAbove = orderOf(titles);
  return titles.slice(1).every(({ version }, index) => mayStandAbove(titles[index]?.version ?? "", version));
}

/** Whether two versions have as many numbers, as those of one project mostly do. */
export function isAlike(version: string, other: string): boolean {
  return versionNumbers(version).length === versionNumbers(other).length;
}
