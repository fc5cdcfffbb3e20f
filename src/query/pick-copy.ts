import type { Release } from "../model/index.js";
import { opensLine } from "../versions/version.js";

/** Picks the copy of a change to show: that of the newest x.y.0 release, or else the newest. Pass them newest first. */
export type PickCopy = <Copy extends { release: string | null }>(copies: readonly Copy[]) => Copy;

export function createCopyPicker(releases: readonly Pick<Release, "id" | "version">[]): PickCopy {
  const minors = new Set<string | null>(
    releases.filter(({ version }) => opensLine(version)).map(({ id }) => id),
  );
  return (copies) => {
    const chosen = copies.find(({ release }) => minors.has(release)) ?? copies[0];
    if (!chosen) throw new Error("A change has no entries");
    return chosen;
  };
}
