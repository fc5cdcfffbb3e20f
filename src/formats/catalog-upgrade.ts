import type { Advisory, Catalog, Entry } from "../model/index.js";
import { LIST_LABEL, readFixedVersions, readRange } from "../parse/blocks/ranges.js";
import { splitLeadingIds } from "../util/advisory-ids.js";
import { groupBy, unique } from "../util/collections.js";
import { packagePrefixOf } from "../versions/ancestry.js";
import { compareVersions } from "../versions/version.js";

const headingOf = ({ section }: Entry): string => section.at(-2) ?? "";
const listOf = ({ section }: Entry): string | undefined =>
  LIST_LABEL.exec(section.at(-1) ?? "")?.[1]?.toLowerCase();

function toAdvisory(id: string, rows: readonly Entry[], first: Entry): Advisory {
  const inList = (name: string): string[] =>
    unique(rows.filter((row) => listOf(row) === name).map(({ text }) => text));
  const releases = unique(rows.flatMap(({ release }) => release ?? []));
  const fixes = unique(inList("fixed").flatMap(readFixedVersions)).sort(compareVersions);
  return {
    id,
    fixedIn:
      fixes.length > 0
        ? fixes.map((version) => packagePrefixOf(first.release ?? "") + version)
        : releases.toReversed(),
    source: first.source,
    title: splitLeadingIds(headingOf(first)).title,
    affected: inList("affected").map(readRange),
    cvss: null,
    markdown: "",
    releases,
  };
}

/**
 * changelore 0.1 knew only CVE ids, so it stored the version lists under `### GHSA-…` as ordinary notes.
 * This adds the advisories that those notes describe, and leaves the notes as they are.
 */
export function withRecoveredAdvisories(catalog: Catalog): Catalog {
  const rows = groupBy(catalog.entries.filter(listOf), (row) => splitLeadingIds(headingOf(row)).ids[0]);
  for (const { id } of catalog.advisories) rows.delete(id);
  const recovered = [...rows].flatMap(([id, own]) => (id && own[0] ? toAdvisory(id, own, own[0]) : []));
  return { ...catalog, advisories: [...catalog.advisories, ...recovered] };
}
