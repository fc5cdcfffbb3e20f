import {
  type AdvisoryRole,
  advisoryRoles,
  callsFixIncomplete,
  isFlaggedTitle,
  isOpenIssue,
  isUnderReverts,
  readText,
} from "../../meaning/index.js";
import type { Advisory, Catalog, Entry, Source } from "../../model/index.js";
import {
  advisoryIdsIn,
  advisoryIdsOf,
  aliasesOf,
  findAdvisoryIds,
  mergedIdsOf,
} from "../../util/advisory-ids.js";
import { append, groupBy, unique } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { createAncestry, versionOfId } from "../../versions/ancestry.js";
import { compareVersions, isPrerelease, isSameMajor } from "../../versions/version.js";
import { type NoteIndex, revertsByChange } from "../notes.js";

/** A run of a release's prose. */
export interface Passage {
  release: string;
  source: Source;
}

/** An id that has an advisory, or that notes or prose name. */
export interface Vulnerability {
  id: string;
  advisory: Advisory | null;
  /** The advisory's fixed versions, or else the first release of each line whose notes state a fix. Oldest first. */
  fixedIn: string[];
  /** The first release of each line whose notes state a mitigation, oldest first. */
  mitigatedIn: string[];
  /**
   * Every release with a note that states a fix, a mitigation, a fix in other words than one before it, or the revert
   * of a fix. Oldest first.
   */
  statedIn: Record<"fixes" | "mitigates" | "fixesFurther" | "reverts", string[]>;
  /** One entry for each change that names it or reverts its fix, newest release first. */
  entries: Entry[];
  /** The first prose that names it in each release, newest first. Empty if it has an advisory. */
  passages: Passage[];
}

/** Of the notes that state a fix for one id. Each is compared with every other. */
const MAX_COMPARED = 50;

/** The other version in such a note is a dependency's, or that of another line. */
const FIXES_HERE = /^\W*(?:deps: )?(?:bump|updat|upgrad|backport(?:ed)? |fix.* \(?also fixed in )/i;

const SAYS_FIXED = /^(?:this \w+ )?(?:fix|patch|address|resolv|prevent|updat|upgrad|bump)|\bfix(?:es|ed)\b/i;

/** A note that was edited afterwards may name the release with the fix: "… is fixed in 1.2.0". */
function isFixedLater(text: string, ids: readonly string[], version: string): boolean {
  if (!/(?:fixed|patched|addressed) in v?\d/.test(text)) return false;
  const isOnOthers = (sentence: string): boolean => {
    const named = findAdvisoryIds(sentence);
    return named.length > 0 && !/\bit is\b/i.test(sentence) && !named.some((id) => ids.includes(id));
  };
  const own = text
    .split(/(?<=[.;]) /)
    .filter((sentence) => !isOnOthers(sentence))
    .join(" ");
  const [, fixed] = /\b(?:fixed|patched|addressed) in v?(\d+\.\d+\.\d+)(?:\.?$|\. |\))/.exec(own) ?? [];
  if (fixed === undefined || FIXES_HERE.test(own)) return false;
  return isSameMajor(fixed, version) && compareVersions(fixed, version) > 0 && !isPrerelease(version);
}

/** What a note's own words say. It is read once, since one note may name hundreds of ids. */
interface NoteReading {
  reading: ReturnType<typeof readText>;
  roles: ReadonlyMap<string, AdvisoryRole>;
}

function readNote({ markdown, kind }: Entry): NoteReading {
  const reading = readText(markdown);
  return { reading, roles: new Map(advisoryRoles(reading, kind).map(({ id, role }) => [id, role])) };
}

/** What a note does about an advisory with these ids. An id in the heading above a note is read as its first word. */
function roleOf(entry: Entry, { roles }: NoteReading, ids: readonly string[]): AdvisoryRole {
  const { markdown, text, kind, release } = entry;
  if (isFixedLater(text, ids, versionOfId(release ?? ""))) return "mentions";
  const role =
    ids.map((id) => roles.get(id)).find(Boolean) ??
    advisoryRoles(readText(`${ids[0]}: ${markdown}`), kind).find(({ id }) => ids.includes(id))?.role ??
    "mentions";
  if (role !== "fixes") return role;
  if (isUnderReverts(entry)) return "reverts";
  // A warning that only names an id tells of a hole.
  const isWarning = isFlaggedTitle(entry.section.at(-1) ?? "") && !SAYS_FIXED.test(text);
  return isWarning || isOpenIssue(entry) ? "mentions" : role;
}

function releasesOf(entries: readonly Entry[]): string[] {
  return unique(entries.flatMap(({ release }) => release ?? []));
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

function passagesById({ releases }: Catalog): Map<string, Passage[]> {
  const byId = new Map<string, Passage[]>();
  for (const { id: release, prose } of releases)
    for (const run of prose)
      for (const id of advisoryIdsIn(run.markdown, run.section))
        append(byId, id, { release, source: run.source });
  return byId;
}

function gather(catalog: Catalog, notes: NoteIndex): Vulnerability[] {
  const advisories = advisoriesById(catalog.advisories);
  const releases = new Map(catalog.releases.map((release, age) => [release.id, { ...release, age }]));
  const { contains } = createAncestry(catalog.releases);
  const lineOfId = (id: string | null): unknown => releases.get(id ?? "")?.line;
  const passages = passagesById(catalog);
  const entriesById = new Map<string, Entry[]>();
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
    const all = entries.flatMap((entry) =>
      isRepeat(entry) ? [] : (releases.get(entry.release ?? "") ?? []),
    );
    all.sort((a, b) => Number(a.prerelease) - Number(b.prerelease) || b.age - a.age);
    const firsts = unique(all, (release) => `${release.package} ${release.line}`);
    return firsts.sort((a, b) => b.age - a.age).map((release) => release.id);
  }

  /** The fixes that follow another, and do not only repeat one. */
  function furtherFixes(fixes: readonly Entry[]): Entry[] {
    const compared = fixes.slice(0, MAX_COMPARED);
    return compared.filter(({ release, change, text, prs }) => {
      const earlier = compared.filter(
        (other) => other.release !== release && contains(release ?? "", other.release ?? ""),
      );
      return (
        earlier.length > 0 &&
        earlier.every(
          (other) =>
            other.change !== change &&
            other.text !== text &&
            !other.prs.some(({ number }) => number === prs[0]?.number),
        )
      );
    });
  }

  const read = memoize(readNote);
  const revertsOf = revertsByChange(catalog);
  const idsOf = groupBy([...advisories.keys()], (id) => advisories.get(id));
  return unique([...advisories.keys(), ...entriesById.keys(), ...passages.keys()]).map((id) => {
    const advisory = advisories.get(id) ?? null;
    const ids = (advisory && idsOf.get(advisory)) ?? [id];
    const entries = ids.flatMap((one) => entriesById.get(one) ?? []);
    const byRole = groupBy(entries, (entry) => roleOf(entry, read(entry), ids));
    const oldestFirst = (role: AdvisoryRole): Entry[] =>
      (byRole.get(role) ?? []).sort((a, b) => notes.ageOf(b) - notes.ageOf(a));
    const [fixes, mitigations] = [oldestFirst("fixes"), oldestFirst("mitigates")];
    const reverts = [
      ...(byRole.get("reverts") ?? []),
      ...unique(fixes.flatMap(({ change }) => revertsOf.get(change) ?? [])).flatMap(notes.copies),
    ].sort((a, b) => notes.ageOf(b) - notes.ageOf(a));
    const completions = entries.filter((entry) =>
      ids.some((one) => callsFixIncomplete(read(entry).reading, one)),
    );
    const further = [...furtherFixes(fixes), ...completions].sort((a, b) => notes.ageOf(b) - notes.ageOf(a));
    const named = new Set([...entries, ...reverts]);
    const shown = unique([...named].map((entry) => entry.change)).map((change) =>
      notes.choose(notes.copies(change).filter((copy) => named.has(copy))),
    );
    return {
      id,
      advisory,
      fixedIn: advisory?.fixedIn ?? firstReleases(fixes),
      mitigatedIn: firstReleases(mitigations),
      statedIn: {
        fixes: releasesOf(fixes),
        mitigates: releasesOf(mitigations),
        fixesFurther: releasesOf(further),
        reverts: releasesOf(reverts),
      },
      entries: shown.sort((a, b) => notes.ageOf(a) - notes.ageOf(b)),
      passages: advisory ? [] : unique(passages.get(id) ?? [], ({ release }) => release),
    };
  });
}

/** A site asks for them for its reports, its look-ups and its security pages. */
const gathered = new WeakMap<NoteIndex, readonly Vulnerability[]>();

export function gatherVulnerabilities(catalog: Catalog, notes: NoteIndex): readonly Vulnerability[] {
  const all = gathered.get(notes) ?? gather(catalog, notes);
  gathered.set(notes, all);
  return all;
}
