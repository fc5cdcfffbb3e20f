import { groupBy } from "../../util/collections.js";

/** The value that occurs most often; of equals, the first. */
export function usual<T>(values: Iterable<T>): T | undefined {
  const groups = [...groupBy(values, (value) => value)];
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
