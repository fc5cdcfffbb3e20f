// `export --format pages`: an index and a Markdown page for each release, for a docs tool to build.
import type { Catalog, Entry, Release } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";
import { UNRELEASED } from "../../versions/version.js";
import { NO_ADDRESSES } from "../../view/addresses.js";
import { createLinkResolver } from "../site/links.js";
import { mainRepository } from "../site/repository.js";
import { escapeText, type InlineContext } from "./inline.js";
import { toPortableMarkdown } from "./portable.js";

export interface PagesOptions {
  title: string;
  /** A release's Markdown. Null stands for the notes under no version. */
  textOf(release: Release | null): string;
  /** The web address of the repository that a file belongs to, if it is known. */
  repositoryOf(file: string): string | undefined;
}

const NOTICE = "# Written by changelore export. The next export replaces this file.";
const OUTSIDE_LINK = /^(?:https?:\/\/|mailto:)/i;

const addressOf = (path: string | null): string => `./${path ?? "index"}.md`;

function titleOf({ id, version }: Release): string {
  return version === UNRELEASED ? `${id.slice(0, -version.length)}Unreleased` : id;
}

function factsOf({ date, yanked }: Release): string {
  return [date, yanked && "**Yanked**"].filter(Boolean).join(" · ");
}

/** The index has no position, since Docusaurus would take it for that of the whole folder among the user's docs. */
function page(title: string, position: number | null, blocks: readonly string[]): string {
  // MkDocs puts this title into its HTML as it is.
  const name = JSON.stringify(title.replace(/[<>]/g, ""));
  const order = position === null ? [] : [`sidebar_position: ${position}`];
  const frontMatter = ["---", NOTICE, `title: ${name}`, ...order, "---"].join("\n");
  // The script of MkDocs' default theme stops at a heading that starts with a digit.
  const heading = position !== null && /^\d/.test(title) ? `Version ${title}` : title;
  return `${[frontMatter, `# ${escapeText(heading)}`, ...blocks].filter(Boolean).join("\n\n")}\n`;
}

function listReleases(releases: readonly Release[]): string[] {
  const packages = groupBy(releases, (release) => release.package);
  const itemOf = (release: Release): string =>
    [`- [${escapeText(titleOf(release))}](${addressOf(release.path)})`, factsOf(release)]
      .filter(Boolean)
      .join(" · ");
  return [...packages].flatMap(([name, own]) => [
    name !== null && packages.size > 1 ? `## ${escapeText(name)}` : "",
    own.map(itemOf).join("\n"),
  ]);
}

/** The address of each number and login that the notes credit. A number with two addresses gets none. */
function creditsOf(notes: readonly Entry[]): Map<string, string> {
  const all = notes.flatMap(({ prs, issues, authors }) => [
    ...[...prs, ...issues].map(({ number, url }) => ({ label: `#${number}`, url })),
    ...authors.map(({ login, url }) => ({ label: `@${login}`, url })),
  ]);
  return new Map(
    [...groupBy(all, ({ label }) => label)].flatMap(([label, same]): [string, string][] => {
      const [url, other] = unique(same.map((credit) => credit.url));
      return url && other === undefined ? [[label, url]] : [];
    }),
  );
}

/** The pages by their file names. */
export function renderPages(
  catalog: Catalog,
  { title, textOf, repositoryOf }: PagesOptions,
): Map<string, string> {
  const { releases, entries } = catalog;
  const notesOf = groupBy(entries, ({ release }) => release);
  const cited = mainRepository(entries)?.url ?? null;
  const resolverOf = createLinkResolver({
    releases,
    addresses: { ...NO_ADDRESSES, release: addressOf },
    repositoryUrl: (file) => repositoryOf(file) ?? cited,
    // Each tool has its own way to name the anchor of a heading, so no link may lead to one.
    outline: () => ({ groups: [], asides: new Map(), asideIds: new Map(), anchors: new Map() }),
  });

  function bodyOf(release: Release | null): string {
    const source = release?.source ?? entries.find((entry) => entry.release === null)?.source;
    if (!source) return "";
    const redirect = resolverOf(release, source);
    // A tool fails its build on a link to a page that it lacks.
    const resolve: InlineContext["resolve"] = (url) =>
      redirect(url) ?? (OUTSIDE_LINK.test(url) && URL.canParse(url) ? url : null);
    return toPortableMarkdown(textOf(release), resolve, creditsOf(notesOf.get(release?.id ?? null) ?? []));
  }

  return new Map([
    ["index.md", page(title, null, [...listReleases(releases), bodyOf(null)])],
    ...releases.map((release, index): [string, string] => [
      `${release.path}.md`,
      page(titleOf(release), index + 1, [factsOf(release), bodyOf(release)]),
    ]),
  ]);
}
