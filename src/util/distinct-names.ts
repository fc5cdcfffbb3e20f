import { groupBy } from "./collections.js";

/**
 * Names for paths. Where two would share one, each gains the folders above it until they differ:
 * `a/CHANGELOG.md` and `b/CHANGELOG.md`.
 */
export function distinctNames(wanted: readonly { name: string; path: string | null }[]): string[] {
  const items = wanted.map(({ name, path }) => ({
    name,
    above: path?.split(/[\\/]/).filter(Boolean).slice(0, -name.split("/").length) ?? [],
  }));
  for (;;) {
    const clashes = [...groupBy(items, (item) => item.name).values()].filter((same) => same.length > 1);
    const growing = clashes.flat().filter((item) => item.above.length > 0);
    if (growing.length === 0) return items.map((item) => item.name);
    for (const item of growing) item.name = `${item.above.pop()}/${item.name}`;
  }
}
