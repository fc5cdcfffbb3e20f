import type { Entry, ParsedEntry, Release } from "../model/index.js";
import { fingerprint } from "../util/hash.js";

/** Gives entries ids that depend only on their own words and release. Exact twins are numbered. */
export function createEntryMaker(): (parsed: ParsedEntry, release: Release | null) => Entry {
  const uses = new Map<string, number>();

  function idOf({ kind, actionRequired, prs, text }: ParsedEntry, release: Release | null): string {
    const numbers = prs.map((pr) => pr.number).join();
    const id = `e-${fingerprint([release?.id, kind, actionRequired, numbers, text].join("\n"))}`;
    const count = (uses.get(id) ?? 0) + 1;
    uses.set(id, count);
    return count === 1 ? id : `${id}-${count}`;
  }

  // Fields are named one by one so that the export has one key order, whoever made the input.
  return (parsed, release) => ({
    id: idOf(parsed, release),
    release: release?.id ?? null,
    change: "",
    kind: parsed.kind,
    inferredKinds: [],
    text: parsed.text,
    markdown: parsed.markdown,
    prs: parsed.prs,
    authors: parsed.authors,
    sigs: parsed.sigs,
    actionRequired: parsed.actionRequired,
    inferredActionRequired: false,
    source: parsed.source,
    section: parsed.section,
    scope: parsed.scope,
    issues: parsed.issues,
    commits: parsed.commits,
    cves: parsed.cves,
    areas: parsed.areas,
    links: parsed.links,
    topics: [],
    notInFinal: false,
  });
}
