import { hash } from "node:crypto";
import type { Release, ResolvedConfig } from "../model/index.js";
import { withoutControls } from "../util/controls.js";
import { count } from "../view/labels.js";
import { escapeMarkdown } from "../view/markdown.js";
import { renderRelease } from "./changelog/index.js";
import type { Site } from "./site/index.js";
import { withResolvedLinks } from "./site/relative-links.js";
import { contentOf } from "./site/releases.js";

const SOURCE_LINE = /,"line":\d+/g;

function fileOf({ path }: Release): string {
  return `releases/${path}.md`;
}

function item(name: string, path: string, remark: string, site: Site): string {
  const address = site.absolute(encodeURI(site.addresses.file(path)).replace(/[()]/g, "\\$&"));
  return `- [${escapeMarkdown(name)}](${address}): ${remark}`;
}

function releaseItem(release: Release, site: Site): string {
  const entries = site.entriesOf(release);
  const urgent = entries.filter(site.isUrgent).length;
  const facts = [
    release.date,
    release.yanked && "yanked",
    count(entries.length, "note"),
    urgent > 0 && `${urgent} with action required`,
  ];
  return item(release.id, fileOf(release), facts.filter(Boolean).join(", "), site);
}

/** An index in the form of llmstxt.org, where what stands under "Optional" may be skipped. */
function renderIndex(site: Site): string {
  const { releases } = site.catalog;
  const sections = {
    Releases: releases.filter(({ prerelease }) => !prerelease).map((release) => releaseItem(release, site)),
    Optional: [
      ...releases.filter(({ prerelease }) => prerelease).map((release) => releaseItem(release, site)),
      item("JSON", "api/v1/index.json", "every release and its notes", site),
    ],
  };
  const blocks = [
    `# ${escapeMarkdown(site.title)}`,
    `> ${escapeMarkdown(site.description)}`,
    ...Object.entries(sections).flatMap(([title, items]) =>
      items.length > 0 ? [`## ${title}`, items.join("\n")] : [],
    ),
  ];
  return withoutControls(`${blocks.join("\n\n")}\n`);
}

/** Each release as plain Markdown, and the `llms.txt` that lists them. */
export function markdownFiles(
  site: Site,
  { sections }: Pick<ResolvedConfig, "sections">,
): Map<string, () => string> {
  const files = new Map([["llms.txt", (): string => renderIndex(site)]]);
  const { labels, memory, settings } = site;
  const recall = memory.table<string>(
    `markdown ${labels.lang}`,
    JSON.stringify([settings.vocabulary, sections]),
  );
  for (const release of site.catalog.releases) {
    files.set(fileOf(release), () => {
      const content = contentOf(release, site);
      // A note that is added above a release moves its lines, which the Markdown does not show.
      const key = JSON.stringify(content).replace(SOURCE_LINE, "");
      const markdown = recall(hash("sha256", key), () => renderRelease(content, { labels, sections }));
      return withResolvedLinks(markdown, site.linkResolver(release, release.source));
    });
  }
  return files;
}
