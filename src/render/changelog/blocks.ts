import type { Advisory, DependencyChange, Download, Prose, Release } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";
import { versionOfId } from "../../versions/ancestry.js";
import { escapeMarkdown, markdownLink } from "../../view/markdown.js";
import { inlineReferences } from "./references.js";

/** Rows with no heading come first. Anywhere else they would be read as part of the heading above. */
const ACTIONS = [
  ["listed", []],
  ["added", ["#### Added"]],
  ["changed", ["#### Changed"]],
  ["removed", ["#### Removed"]],
] as const;

function section(title: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [title, ...blocks] : [];
}

function list(items: readonly string[]): string[] {
  return items.length > 0 ? [items.map((item) => `- ${item}`).join("\n")] : [];
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Prose goes under "Overview", where bullets are not read as notes. Its own headings become bold lines, to stay inside that section. */
export function proseBlocks(prose: readonly Prose[]): string[] {
  const blocks = prose.flatMap(({ section: titles, markdown }, index) => {
    const title = titles.at(-1);
    const isNew = title !== undefined && title !== prose[index - 1]?.section.at(-1) && title !== "Overview";
    return [...(isNew ? [`**${escapeMarkdown(title)}**`] : []), inlineReferences(markdown)];
  });
  return section("### Overview", blocks);
}

function ratingOf({ cvss }: Advisory): string[] {
  if (!cvss) return [];
  const { rating, score, vector, url } = cvss;
  const parts = [
    rating && escapeMarkdown(rating),
    score !== null && `(${score})`,
    vector && markdownLink(vector, url),
  ];
  return [["**CVSS Rating:**", ...parts].filter(Boolean).join(" ")];
}

function untitled(prose: readonly Prose[]): string[] {
  return prose.map(({ markdown }) => inlineReferences(markdown));
}

export function advisoryBlocks(advisories: readonly Advisory[], prose: readonly Prose[] = []): string[] {
  const blocks = advisories.flatMap((advisory) => [
    `#### ${escapeMarkdown([advisory.id, advisory.title].filter(Boolean).join(": "))}`,
    // A heading of the body must rank below the advisory's own.
    inlineReferences(advisory.markdown).replace(/(?<=^|\n\n)#{1,4}(?= )/g, "#####"),
    ...section("**Affected Versions**:", list(advisory.affected.map(({ text }) => escapeMarkdown(text)))),
    ...section(
      "**Fixed Versions**:",
      // With no list, the release that prints the advisory would be read as its fix.
      list(
        advisory.fixedIn.length > 0
          ? advisory.fixedIn.map((id) => escapeMarkdown(`v${versionOfId(id)}`))
          : ["None"],
      ),
    ),
    ...ratingOf(advisory),
  ]);
  return section("### Important security information", [...untitled(prose), ...blocks]);
}

function dependencyRow({ name, from, to, url }: DependencyChange): string {
  return `${escapeMarkdown(name)}: ${markdownLink([from, to].filter(Boolean).join(" → "), url)}`;
}

export function dependencyBlocks(rows: readonly DependencyChange[]): string[] {
  const blocks = ACTIONS.flatMap(([action, heading]) => {
    const own = list(rows.filter((row) => row.action === action).map(dependencyRow));
    return own.length > 0 ? [...heading, ...own] : [];
  });
  return section("### Dependencies", blocks);
}

function downloadTable(downloads: readonly Download[]): string {
  const algorithms = unique(downloads.flatMap(({ hashes }) => hashes.map(({ algorithm }) => algorithm)));
  const rows = downloads.map(({ name, url, hashes }) => [
    markdownLink(name, url),
    ...algorithms.map((wanted) =>
      escapeMarkdown(hashes.find(({ algorithm }) => algorithm === wanted)?.value ?? ""),
    ),
  ]);
  return table(["filename", ...algorithms.map((name) => `${escapeMarkdown(name)} hash`)], rows);
}

export function downloadBlocks({ downloads, images }: Release, prose: readonly Prose[]): string[] {
  const files = [...groupBy(downloads, ({ group }) => group)].flatMap(([group, own]) =>
    group === null ? [downloadTable(own)] : [`#### ${escapeMarkdown(group)}`, downloadTable(own)],
  );
  const rows = images.map(({ name, url, architectures }) => [
    markdownLink(name, url),
    architectures.map((build) => markdownLink(build.name, build.url)).join(", "),
  ]);
  const containers = rows.length > 0 ? ["#### Container images", table(["name", "architectures"], rows)] : [];
  return section("### Downloads", [...files, ...containers, ...untitled(prose)]);
}
