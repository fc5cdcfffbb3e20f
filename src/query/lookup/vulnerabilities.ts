import type { Advisory, Catalog, Entry } from "../../model/index.js";
import { KNOWN_ISSUE } from "../../model/kinds.js";
import { advisoryIdsOf, aliasesOf, mergedIdsOf } from "../../util/advisory-ids.js";
import { append, groupBy, unique } from "../../util/collections.js";
import { createAncestry } from "../../versions/ancestry.js";
import type { NoteIndex } from "../notes.js";

/** A note that starts with an id or has one of these verbs claims a fix. Any other only mentions the id. */
const CLAIMS_FIX =
  /^(?:CVE|GHSA|GO|RUSTSEC|PYSEC)-[\w-]+ ?[:(]|\b(?:fix|patch|address|resolv|mitigat|remediat|bump|updat|upgrad)/i;
const DENIES = /\bnot (?:affect|impact|vulnerable)/i;

/** An id that has an advisory, or that notes name, or both. */
export interface Vulnerability {
  id: string;
  advisory: Advisory | null;
  /** Release ids, oldest first. */
  fixedIn: string[];
  /** One entry for each change that names it, newest release first. */
  entries: Entry[];
}

function claimsFix(entry: Entry): boolean {
  if (DENIES.test(entry.text)) return false;
  return entry.kind === "security" || (entry.kind !== KNOWN_ISSUE && CLAIMS_FIX.test(entry.text));
}

/** Each advisory under all of its ids. An id with a block of its own is no other advisory's alias. */
function advisoriesById(advisories: readonly Advisory[]): Map<string, Advisory> {
  const byId = new Map(advisories.map((advisory) => [advisory.id, advisory]));
  for (const advisory of advisories) {
    for (const id of [...aliasesOf(advisory), ...mergedIdsOf(advisory)])
      if (!byId.has(id)) byId.set(id, advisory);
  }
  return byId;
}

export function gatherVulnerabilities(catalog: Catalog, notes: NoteIndex): Vulnerability[] {
  const advisories = advisoriesById(catalog.advisories);
  const releases = new Map(catalog.releases.map((release, age) => [release.id, { ...release, age }]));
  const { contains } = createAncestry(catalog.releases);
  const lineOfId = (id: string | null): unknown => releases.get(id ?? "")?.line;
  const entriesById = new Map<string, Entry[]>([...advisories.keys()].map((id) => [id, []]));
  for (const entry of catalog.entries) for (const id of advisoryIdsOf(entry)) append(entriesById, id, entry);

  /** Whether an earlier line that this release builds on has the same note. Then the fix is not new here. */
  function isRepeat({ release, change }: Entry): boolean {
    const others = notes
      .copies(change)
      .flatMap((copy) => (copy.release === release ? [] : (copy.release ?? [])));
    return others.some((other) => contains(release ?? "", other) && lineOfId(other) !== lineOfId(release));
  }

  /** The first release of each line, and a pre-release only where no other has it. */
  function firstReleases(entries: readonly Entry[]): string[] {
    const all = entries.flatMap((entry) => releases.get(entry.release ?? "") ?? []);
    all.sort((a, b) => Number(a.prerelease) - Number(b.prerelease) || b.age - a.age);
    const firsts = unique(all, (release) => `${release.package} ${release.line}`);
    return firsts.sort((a, b) => b.age - a.age).map((release) => release.id);
  }

  const idsOf = groupBy([...advisories.keys()], (id) => advisories.get(id));
  return [...entriesById.keys()].map((id) => {
    const advisory = advisories.get(id) ?? null;
    const ids = (advisory && idsOf.get(advisory)) ?? [id];
    const entries = ids.flatMap((one) => entriesById.get(one) ?? []);
    const named = new Set(entries);
    const shown = unique(entries.map((entry) => entry.change)).map((change) =>
      notes.choose(notes.copies(change).filter((copy) => named.has(copy))),
    );
    return {
      id,
      advisory,
      fixedIn:
        advisory?.fixedIn ?? firstReleases(entries.filter((entry) => claimsFix(entry) && !isRepeat(entry))),
      entries: shown.sort((a, b) => notes.ageOf(a) - notes.ageOf(b)),
    };
  });
}
