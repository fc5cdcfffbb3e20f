import type { Entry, Release, Stage } from "../model/index.js";
import { append, groupBy } from "../util/collections.js";
import { compareLines } from "./statements/timing.js";

interface Level {
  entry: Entry;
  name: string;
  stage: Stage;
  line: string;
  /** Later lines descend from x.y.0, and not from its patches. */
  isInherited: boolean;
}

/**
 * "The beta gate `X` is still needed" is no news if the line before made `X` beta. Such a topic becomes a
 * mention, so that a timeline shows each level where it was reached.
 */
export function demoteRepeatedLevels(placed: readonly { entry: Entry; release: Release | null }[]): void {
  const byGate = new Map<string, Level[]>();
  for (const { entry, release } of placed) {
    if (!release?.line) continue;
    for (const { name, type, stage } of entry.topics) {
      if (type !== "gate" || (stage !== "alpha" && stage !== "beta" && stage !== "ga")) continue;
      const isInherited = release.version.startsWith(`${release.line}.0`);
      append(byGate, `${release.package} ${name}`, { entry, name, stage, line: release.line, isInherited });
    }
  }
  for (const levels of byGate.values()) {
    levels.sort((a, b) => compareLines(a.line, b.line));
    let reached: Stage | undefined;
    for (const onLine of groupBy(levels, ({ line }) => line).values()) {
      const [{ stage }] = onLine as [Level];
      const areAlike = onLine.every((level) => level.stage === stage);
      if (areAlike && stage === reached) {
        for (const { entry, name } of onLine)
          entry.topics = entry.topics.map((topic) =>
            topic.name === name ? { ...topic, stage: "mentioned" } : topic,
          );
      } else reached = areAlike && onLine.some(({ isInherited }) => isInherited) ? stage : undefined;
    }
  }
}
