import { groupBy } from "../../util/collections.js";

/** The value that occurs most often. A tie goes to the first. */
export function mostCommon<T>(values: Iterable<T>): T | undefined {
  const groups = [...groupBy(values, (value) => value)];
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
