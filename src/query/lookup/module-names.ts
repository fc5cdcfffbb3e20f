import type { DependencyChange } from "../../model/index.js";
import { append, compareText, unique } from "../../util/collections.js";

/** `github.com/spf13/cobra` also answers to `spf13/cobra` and `cobra`, with or without a `/v2` at its end. */
export function shortNamesOf(name: string): string[] {
  const paths = unique([name, name.replace(/\/v\d+$/, "")]).map((path) => path.split("/"));
  const tails = paths.flatMap((parts) => parts.map((_, start) => parts.slice(start).join("/")));
  return unique(tails).filter((tail) => tail !== name && !/^v?\d*$/.test(tail));
}

/** `go.etcd.io/etcd/server/v3` gives `etcd` and `server`. */
function partsOf(name: string): string[] {
  const parts = name.toLowerCase().replace(/^@/, "").split("/");
  return parts.filter((part, index) => !(index === 0 && part.includes(".")) && !/^v\d+$/.test(part));
}

/**
 * The modules of each project that has several, by its name in lower case. A word names a project if a module lies
 * below it, so unrelated modules that only end alike are none.
 */
export function familiesOf(rows: readonly DependencyChange[]): Map<string, string[]> {
  const byWord = new Map<string, string[]>();
  const parents = new Set<string>();
  for (const name of unique(rows.map((row) => row.name)).sort(compareText)) {
    const parts = partsOf(name);
    for (const part of unique(parts)) append(byWord, part, name);
    for (const part of parts.slice(0, -1)) parents.add(part);
  }
  return new Map([...byWord].filter(([word, members]) => parents.has(word) && members.length > 1));
}
