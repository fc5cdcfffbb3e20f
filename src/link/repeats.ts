import type { ParsedFile } from "../model/index.js";
import { findAdvisoryIds } from "../util/advisory-ids.js";
import { groupBy } from "../util/collections.js";
import { compareVersions } from "../versions/version.js";
import type { Naming } from "./naming.js";

const SAYS_BACKPORT = /^\W?backport(?:ed)?\W{1,3}| [([]backport(?:ed)?\b[^()[\]]{0,40}[)\]]/g;

/** A backport may say that it is one, and leave out the paragraphs that explain its original. */
function wordsOf(text: string): string {
  return (text.split("\n", 1)[0] ?? "").toLowerCase().replace(SAYS_BACKPORT, "");
}

/**
 * By release id, the highest version of its package that has one of its notes word for word, under the same pull
 * request or advisory. Where dates are missing, this shows that a patch is a backport: the two came out at about the same time.
 */
export function highestRepeats(files: readonly ParsedFile[], naming: Naming): Map<string, string> {
  const notes = files.flatMap(({ entries, releases }) =>
    entries.flatMap(({ release, prs: [pr], text }) => {
      const heading = releases[release ?? -1];
      const mark = findAdvisoryIds(text)[0] ?? pr?.number;
      return heading && mark ? { heading, key: `${naming.packageOf(heading)} ${mark} ${wordsOf(text)}` } : [];
    }),
  );
  const highest = new Map<string, string>();
  const higher = (a: string, b: string): string => (compareVersions(a, b) < 0 ? b : a);
  for (const copies of groupBy(notes, ({ key }) => key).values()) {
    if (copies.length < 2) continue;
    const top = copies.map(({ heading }) => heading.version).reduce(higher);
    for (const id of copies.map(({ heading }) => naming.idOfHeading(heading)))
      highest.set(id, higher(highest.get(id) ?? top, top));
  }
  return highest;
}
