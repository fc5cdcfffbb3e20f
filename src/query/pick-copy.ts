import type { Release } from "../model/index.js";
import { opensLine } from "../versions/version.js";

/** Picks the copy of a change to show, from some that stand newest first: the newest x.y.0's, else the newest. */
export type Choose = <Copy extends { release: string | null }>(copies: readonly Copy[]) => Copy;

export function createChooser(releases: readonly Pick<Release, "id" | "version">[]): Choose {
  const minors = new Set<string | null>(
    releases.filter(({ version }) => opensLine(version)).map(({ id }) => id),
  );
  return (copies) => {
    const chosen = copies.find(({ release }) => minors.has(release)) ?? copies[0];
    if (!chosen) throw new Error("A change has no entries");
    return chosen;
  };
}
