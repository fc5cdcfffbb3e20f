import { chooseDialect } from "../../dialects/index.js";
import type { Catalog, Release } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { versionOfId } from "../../versions/ancestry.js";
import { UNRELEASED } from "../../versions/version.js";
import { escapeMarkdown, markdownLink } from "../../view/markdown.js";
import { contentOf, indexReleases, type ReleaseContent } from "../site/releases.js";
import { advisoryBlocks, dependencyBlocks, downloadBlocks, proseBlocks } from "./blocks.js";
import { entryBlocks, type HeadingNames } from "./entries.js";
import { sanitizeMarkdown } from "./sanitize.js";

function nameOf({ package: name, version }: Release): string {
  if (name !== null) return `${name}@${version}`;
  if (version === UNRELEASED) return "Unreleased";
  // A lone number is a version only with its v.
  return /^\d+$/.test(version) ? `v${version}` : version;
}

function headingOf(release: Release): string {
  const { url, yanked, announced } = release;
  const date = announced ? "Unreleased" : release.date;
  return `## ${markdownLink(nameOf(release), url)}${date ? ` - ${date}` : ""}${yanked ? " [YANKED]" : ""}`;
}

function noteBlocks(
  { entries, dependencies }: Pick<ReleaseContent, "entries" | "dependencies">,
  headings: HeadingNames,
): string[] {
  return [...entryBlocks(entries, headings), ...dependencyBlocks(dependencies)];
}

function releaseBlocks(content: ReleaseContent, headings: HeadingNames, statesBase: boolean): string[] {
  const { release } = content;
  const base = statesBase ? release.previous : null;
  const advisories = content.advisories.filter(({ releases }) => releases.includes(release.id));
  const prose = groupBy(release.prose, ({ role }) =>
    role === "downloads" || (role === "security" && advisories.length > 0) ? role : "other",
  );
  const notes = noteBlocks(content, headings);
  // "Changelog since" tells the parser to read Kubernetes' notes in their own dialect again.
  const isKubernetes =
    chooseDialect(undefined, { headings: [], excerpt: notes.join("\n") }).name === "kubernetes";
  const since = isKubernetes ? "Changelog since" : "Changes since";
  return [
    headingOf(release),
    ...(base === null ? [] : [`### ${since} ${escapeMarkdown(versionOfId(base))}`]),
    ...proseBlocks(prose.get("other") ?? []),
    ...advisoryBlocks(advisories, prose.get("security")),
    ...notes,
    ...downloadBlocks(release, prose.get("downloads") ?? []),
  ];
}

function joined(blocks: readonly string[]): string {
  return `${sanitizeMarkdown(blocks.filter(Boolean).join("\n\n"))}\n`;
}

/** One release as a changelog of its own. */
export function renderRelease(content: ReleaseContent, headings: HeadingNames): string {
  return joined(releaseBlocks(content, headings, true));
}

/** A catalog as one changelog, which is read back to the same entries. */
export function renderChangelog(catalog: Catalog, headings: HeadingNames): string {
  const index = indexReleases(catalog);
  // "Changes since" is needed only if some release does not follow the one printed below it.
  const statesBases = catalog.releases.some((release) => {
    const { older } = index.neighboursOf(release);
    return older !== null && older.id !== release.previous;
  });
  const opening = [
    "# Changelog",
    ...advisoryBlocks(catalog.advisories.filter(({ releases }) => releases.length === 0)),
    ...noteBlocks({ entries: index.entriesOf(null), dependencies: index.dependenciesOf(null) }, headings),
  ];
  const releases = catalog.releases.map((release) => {
    const isOldest = index.neighboursOf(release).older === null;
    return releaseBlocks(contentOf(release, index), headings, statesBases || isOldest);
  });
  return [opening, ...releases].map(joined).join("\n");
}
