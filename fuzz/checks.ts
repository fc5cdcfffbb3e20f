import assert from "node:assert/strict";
import { readCatalog } from "../lib/formats/catalog.js";
import { detectFormat, isChangelog } from "../lib/formats/index.js";
import { parseInput } from "../lib/formats/parse-input.js";
import { type Catalog, ChangeloreError, catalogSchema, parseChangelog } from "../lib/index.js";
import { linkCatalog } from "../lib/link/index.js";
import { createMarkdownParser } from "../lib/markdown/parser.js";
import { repair } from "../lib/markdown/repair/index.js";
import { createSearch, diffReleases, lookUp } from "../lib/query/index.js";
import { feedFiles } from "../lib/render/site/feeds/index.js";
import { createSite } from "../lib/render/site/index.js";
import type { SiteSettings } from "../lib/render/site/settings.js";
import { versionOfId } from "../lib/versions/ancestry.js";
import { vocabularyOf } from "../lib/view/vocabulary.js";
import { type Mutant, PLANTED } from "./mutate.js";

const SETTINGS: SiteSettings = {
  mount: { root: "/", trailingSlash: true },
  hasPages: true,
  origin: null,
  feedPrefix: "",
  title: undefined,
  description: undefined,
  vocabulary: vocabularyOf({}),
  logo: "/logo.svg",
  links: [],
  editUrl: undefined,
  dataFolder: "data/",
  securityPolicy: null,
  layoutHasTitle: false,
};

/** Attribute values are matched whole, so that a tag inside one is seen as the text that it is. */
const TAG = /<\w+(?: [\w-]+(?:="[^"]*")?)*/g;
const ACTIVE = /^<(?:script|iframe|style|img)|" on\w+=|^<\w+ on\w+=| href="\s*(?:javascript|data):/i;

/** One such diagnostic stands for a whole run of text, which ends at the next release at the latest. */
const RULES_OF_RUNS = new Set(["stray-text", "repeated-advisory"]);

const parse = createMarkdownParser({});

export async function checkChangelog({ name, text }: Mutant, query: string): Promise<void> {
  const catalog = parseChangelog(text, { file: name });
  // The rest of a pull request's description is no note, whatever bullets it has.
  if (detectFormat({ name, text, path: null, named: true })?.name !== "release-note")
    checkBullets(text, catalog);
  await checkCatalog(catalog, query);
}

export async function checkFragment({ name, text }: Mutant, query: string): Promise<void> {
  const file = { name, text, path: null, named: true, folder: { path: "" } };
  if (isChangelog(file)) return checkChangelog({ name, text }, query);
  await checkCatalog(linkCatalog(parseInput({ ...file, options: {} })), query);
}

async function checkCatalog(catalog: Catalog, query: string): Promise<void> {
  assert.deepEqual(catalogSchema.parse(catalog), catalog, "The catalog has what its schema lacks");
  readCatalog({ name: "catalog.json", text: JSON.stringify(catalog), path: null, named: true });
  checkRendering(catalog);
  await checkSearch(catalog, query);
  await checkAnswers(catalog, query);
}

/** Each planted line that Markdown takes for a top-level bullet must be in the catalog, or be reported. */
function checkBullets(text: string, catalog: Catalog): void {
  const { text: repaired, origins } = repair(text, {
    isLabel: () => false,
    namesKind: () => false,
    releaseVersion: () => undefined,
    mayBeRelease: () => false,
  });
  const json = JSON.stringify(catalog);
  const items = parse(repaired).children.flatMap((block) => (block.type === "list" ? block.children : []));
  for (const { position, children } of items) {
    const bullet = repaired.slice(position?.start.offset, position?.end.offset);
    // Of a row of fixed versions, only the versions are kept.
    if (catalog.advisories.some(({ fixedIn }) => fixedIn.some((id) => bullet.includes(versionOfId(id)))))
      continue;
    const [opening = ""] = bullet.split("\n", 1);
    const [word] = opening.match(PLANTED) ?? [];
    // A bullet that labels a nested list is reported with that.
    const starts = [position, children.find(({ type }) => type === "list")?.position];
    const lines = starts.flatMap((place) => (place ? (origins[place.start.line - 1] ?? 1) : []));
    const isKept = !word || json.includes(word) || lines.some((line) => isReported(line, catalog));
    assert(isKept, "A bullet was lost");
  }
}

function isReported(line: number, { diagnostics, releases }: Catalog): boolean {
  const headings = releases.map(({ source }) => source.line);
  const reaches = (from: number): boolean => from < line && !headings.some((at) => from < at && at < line);
  return diagnostics.some(
    ({ rule, source }) => source.line === line || (RULES_OF_RUNS.has(rule) && reaches(source.line)),
  );
}

function checkRendering(catalog: Catalog): void {
  const site = createSite(catalog, SETTINGS, parse);
  const pieces = [
    ...catalog.entries.map((entry) => site.cards.atHome(entry)),
    ...catalog.advisories.map((advisory) => site.render(advisory, null)),
    ...catalog.releases.flatMap((release) => release.prose.map((prose) => site.render(prose, release))),
  ];
  const tags = pieces.flatMap(({ markup }) => markup.match(TAG) ?? []);
  assert(!tags.some((tag) => ACTIVE.test(tag)), "A note's text became active markup");
  for (const release of [...catalog.releases, null]) site.outline(release);
  for (const [, write] of feedFiles(site)) write();
}

/** An unknown version or thing is refused in plain words. Any other error is a finding. */
async function allowRefusal(answer: Promise<unknown>): Promise<void> {
  await answer.catch((error) => {
    if (!(error instanceof ChangeloreError)) throw error;
  });
}

async function checkSearch(catalog: Catalog, query: string): Promise<void> {
  const search = createSearch(catalog);
  await allowRefusal(search.query(query));
  const { total } = await search.query("");
  assert.equal(total, catalog.changes.length, "The empty query does not find every change");
  const cited = catalog.entries.find(({ prs }) => prs.length > 0);
  if (!cited) return;
  const { results } = await search.query(`#${cited.prs[0]?.number}`, { limit: total });
  assert(
    results.some(({ change }) => change === cited.change),
    "A note is not found by its pull request",
  );
}

async function checkAnswers(catalog: Catalog, query: string): Promise<void> {
  const { releases, entries, advisories, dependencies } = catalog;
  const [newest, oldest] = [releases[0]?.id, releases.at(-1)?.id];
  if (newest && oldest) {
    const { changes } = await diffReleases(catalog, newest, newest);
    assert.equal(changes.length, 0, "A release differs from itself");
    await allowRefusal(diffReleases(catalog, oldest, newest, { query, uses: [query] }));
    await allowRefusal(diffReleases(catalog, newest, oldest));
    await allowRefusal(diffReleases(catalog, query, newest));
  }
  const things = [
    query,
    entries.flatMap(({ prs }) => prs)[0]?.number,
    entries.flatMap(({ topics }) => topics)[0]?.name,
    advisories[0]?.id,
    dependencies[0]?.name,
  ];
  for (const thing of things) if (thing) await allowRefusal(lookUp(catalog, thing, { at: newest }));
}
