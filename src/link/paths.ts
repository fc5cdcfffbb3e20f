import { groupBy } from "../util/collections.js";
import { isSafeName } from "../util/file-names.js";
import { fingerprint } from "../util/hash.js";

/** Leaves room for a fingerprint and an extension within every disk's limit on a name. */
const MAX_SLUG_LENGTH = 100;

function slugOf(id: string): string {
  const words = id.toLowerCase().match(/[a-z0-9_]+(?:\.[a-z0-9_]+)*/g) ?? [];
  const slug = words.join("-").slice(0, MAX_SLUG_LENGTH).replace(/\.$/, "");
  return isSafeName(slug) ? slug : `release-${slug}`;
}

/**
 * A folder name for each release id: `@scope/cli@2.0.0` → `scope-cli-2.0.0`. Where several ids would share
 * one, they get a fingerprint after a `~`, which no plain name holds.
 */
export function releasePaths(ids: readonly string[]): Map<string, string> {
  const paths = new Map<string, string>();
  for (const [slug, clashing] of groupBy(ids, slugOf)) {
    const taken = new Set<string>();
    for (const id of clashing) {
      let path = clashing.length === 1 || id === slug ? slug : `${slug}~${fingerprint(id)}`;
      while (taken.has(path)) path = `${slug}~${fingerprint(path)}`;
      taken.add(path);
      paths.set(id, path);
    }
  }
  return paths;
}
