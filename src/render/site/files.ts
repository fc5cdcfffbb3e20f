import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { catalogJsonSchema } from "../../model/catalog.js";
import type { Release, ResolvedConfig } from "../../model/index.js";
import { escapeControls } from "../../util/json.js";
import { dataFile } from "../../view/card-files.js";
import { markdownFiles } from "../llms.js";
import { feedFiles } from "./feeds/index.js";
import type { Site } from "./index.js";
import { contentOf } from "./releases.js";

/** Files by their paths under the site's root. Each is made when it is asked for. */
export type SiteFiles = Map<string, () => string | Uint8Array | Promise<Uint8Array>>;

const CATALOG_FILE = "api/v1/catalog.json";
const MAX_FILE_BYTES = 25 * 2 ** 20;

/** It runs on another thread, while the next files are made. */
const compress = promisify(gzip);

function releaseJson(release: Release, site: Site): string {
  return `${escapeControls(JSON.stringify({ schemaVersion: 1, ...contentOf(release, site) }))}\n`;
}

/** Lists the JSON files, so that a program can fetch the releases that it needs. Paths start at this file. */
function indexJson({ catalog, entriesOf }: Site, hasCatalog: boolean): string {
  const releases = catalog.releases.map((release) => {
    const { prose, downloads, images, source, ...facts } = release;
    return { ...facts, entries: entriesOf(release).length, file: `releases/${release.path}.json` };
  });
  const content = {
    schemaVersion: 1,
    catalog: hasCatalog ? "catalog.json" : null,
    schema: "schema.json",
    releases,
  };
  return `${escapeControls(JSON.stringify(content))}\n`;
}

/** Says how to leave out a catalog that some hosts would refuse. */
export async function sizeWarning(files: SiteFiles): Promise<string | undefined> {
  const size = (await files.get(CATALOG_FILE)?.())?.length ?? 0;
  if (size <= MAX_FILE_BYTES) return undefined;
  return (
    `${CATALOG_FILE} is ${(size / 2 ** 20).toFixed(1)} MiB, and Cloudflare Pages refuses a file over 25 MiB. ` +
    "Set `catalogJson: false` to leave it out; api/v1/index.json lists a file for each release."
  );
}

/** Every file of a site but its pages, its logo and what Astro bundles. */
export function listSiteFiles(site: Site, config: ResolvedConfig, catalogJson: () => Uint8Array): SiteFiles {
  const files: SiteFiles = new Map([...feedFiles(site), ...markdownFiles(site, config)]);
  const hasCatalog = config.catalogJson ?? true;
  if (hasCatalog) files.set(CATALOG_FILE, catalogJson);
  files.set("api/v1/index.json", () => indexJson(site, hasCatalog));
  files.set("api/v1/schema.json", () => `${JSON.stringify(catalogJsonSchema(), null, 2)}\n`);
  for (const release of site.catalog.releases) {
    files.set(`api/v1/releases/${release.path}.json`, () => releaseJson(release, site));
  }
  for (const [name, make] of site.data()) {
    files.set(site.settings.dataFolder + dataFile(name), () => compress(JSON.stringify(make())));
  }
  return files;
}
