import { groupBy } from "../../util/collections.js";
import type { Ancestry } from "../../versions/ancestry.js";
import type { Copy } from "./copy.js";

/** Unless it states an earlier base than its pre-releases, a final release is a full list only if it repeats this share. */
const MIN_REPEATED_SHARE = 0.5;

/** Marks the notes of pre-releases that their final release should have repeated, and did not. */
export function markNotInFinal(copies: readonly Copy[], ancestry: Ancestry): void {
  const byRelease = groupBy(copies, (copy) => copy.entry.release);
  const byFinal = groupBy(copies, ({ release }) => (release ? ancestry.finalOf(release.id) : undefined));
  for (const [final, early] of byFinal) {
    if (final === undefined) continue;
    const kept = new Set((byRelease.get(final) ?? []).flatMap((copy) => [copy.entry.change, ...copy.prs]));
    const dropped = early.filter(
      (copy) => !kept.has(copy.entry.change) && !copy.prs.some((pr) => kept.has(pr)),
    );
    const base = ancestry.baseOf(final);
    const followsPrerelease = base !== undefined && ancestry.finalOf(base) === final;
    const mayOnlyAdd = followsPrerelease || byRelease.get(final)?.[0]?.release?.previousInferred;
    if (mayOnlyAdd && 1 - dropped.length / early.length < MIN_REPEATED_SHARE) continue;
    for (const { entry } of dropped) entry.notInFinal = true;
  }
}
