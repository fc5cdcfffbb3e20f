import { createHash, randomUUID } from "node:crypto";
import type { Project } from "../inputs/index.js";
import { encodeJson } from "../io/cache/codecs.js";
import { codeFingerprint } from "../io/cache/fingerprint.js";
import { createMarkdownParser } from "../markdown/parser.js";
import { catalogJsonSchema } from "../model/catalog.js";
import type { Release } from "../model/index.js";
import { markdownFiles } from "../render/llms.js";
import { feedFiles } from "../render/site/feeds.js";
import { createSite, type Site } from "../render/site/index.js";
import { holdBack } from "../render/site/pending.js";
import type { SiteSettings } from "../render/site/settings.js";
import { once } from "../util/memoize.js";
import { vocabularyOf } from "../view/labels.js";
import { logoOf } from "./theme.js";

/** What the surrounding Astro project decides. */
export interface Host
  extends Pick<SiteSettings, "mount" | "hasPages" | "origin" | "securityPolicy" | "layoutHasTitle"> {
  /** Whether the data files will be deployed, and so need a name that changes only with their content. */
  isPublished: boolean;
}

/** All that is no page, by its path under the root. Each is made when it is asked for. */
export type Files = Map<string, () => string | Uint8Array>;

/** The site as one load of the inputs makes it. */
export interface Edition {
  project: Project;
  site: Site;
  /** Says how many pending notes are left out, if any. */
  heldBack: string | undefined;
  files(): Files;
}

const HASH_LENGTH = 12;

function releaseJson(release: Release, site: Site): Uint8Array {
  return encodeJson({
    schemaVersion: 1,
    release,
    entries: site.entriesOf(release),
    advisories: site.advisoriesOf(release),
    dependencies: site.dependenciesOf(release),
  });
}

function contentHash(settings: object, catalog: Buffer): string {
  return createHash("sha256")
    .update(JSON.stringify([codeFingerprint(), settings]))
    .update(catalog)
    .digest("hex");
}

function settingsOf({ config, json }: Project, { isPublished, ...host }: Host, logo: string): SiteSettings {
  const settings = {
    ...host,
    title: config.title,
    description: config.description,
    vocabulary: vocabularyOf(config),
    logo: host.mount.root + logo,
    links: config.links ?? [],
    editUrl: config.editUrl,
  };
  // A plugin may put anything into the notes' HTML, so nothing tells that the files are the same as before.
  const isNameable = isPublished && config.remarkPlugins.length === 0;
  const name = isNameable ? contentHash(settings, json()) : randomUUID().replaceAll("-", "");
  return { ...settings, dataFolder: `data/${name.slice(0, HASH_LENGTH)}/` };
}

function listFiles({ catalog, config, json }: Project, site: Site): Files {
  const files: Files = new Map([...feedFiles(site), ...markdownFiles(site, config)]);
  files.set("api/v1/catalog.json", json);
  files.set("api/v1/schema.json", () => `${JSON.stringify(catalogJsonSchema(), null, 2)}\n`);
  for (const release of catalog.releases) {
    files.set(`api/v1/releases/${release.path}.json`, () => releaseJson(release, site));
  }
  for (const [name, make] of site.data()) {
    files.set(`${site.settings.dataFolder}${name}.json`, () => JSON.stringify(make()));
  }
  return files;
}

export function makeEdition(whole: Project, host: Host, isDev: boolean): Edition {
  const { config } = whole;
  const held = isDev ? undefined : holdBack(whole.catalog, config);
  const project = held
    ? { ...whole, catalog: held.catalog, json: once(() => encodeJson(held.catalog)) }
    : whole;
  const logo = logoOf(config);
  const parse = createMarkdownParser({ remarkPlugins: config.remarkPlugins });
  const site = createSite(project.catalog, settingsOf(project, host, logo.name), parse);
  const files = once(() => listFiles(project, site).set(logo.name, () => logo.bytes));
  return { project, site, heldBack: held?.message, files };
}
