import { catalogJsonSchema } from "../../model/catalog.js";
import type { Release, ResolvedConfig } from "../../model/index.js";
import { escapeControls } from "../../util/json.js";
import { markdownFiles } from "../llms.js";
import { feedFiles } from "./feeds.js";
import type { Site } from "./index.js";

/** Files by their paths under the site's root. Each is made when it is asked for. */
export type SiteFiles = Map<string, () => string | Uint8Array>;

function releaseJson(release: Release, site: Site): string {
  const content = {
    schemaVersion: 1,
    release,
    entries: site.entriesOf(release),
    advisories: site.advisoriesOf(release),
    dependencies: site.dependenciesOf(release),
  };
  return `${escapeControls(JSON.stringify(content))}\n`;
}

/** Every file of a site but its pages, its logo and what Astro bundles. */
export function listSiteFiles(site: Site, config: ResolvedConfig, catalogJson: () => Uint8Array): SiteFiles {
  const files: SiteFiles = new Map([...feedFiles(site), ...markdownFiles(site, config)]);
  files.set("api/v1/catalog.json", catalogJson);
  files.set("api/v1/schema.json", () => `${JSON.stringify(catalogJsonSchema(), null, 2)}\n`);
  for (const release of site.catalog.releases) {
    files.set(`api/v1/releases/${release.path}.json`, () => releaseJson(release, site));
  }
  for (const [name, make] of site.data()) {
    files.set(`${site.settings.dataFolder}${name}.json`, () => JSON.stringify(make()));
  }
  return files;
}
