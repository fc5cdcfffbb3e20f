import { createHash, randomUUID } from "node:crypto";
import { basename } from "node:path";
import type { Project } from "../inputs/index.js";
import { loadLifecycle } from "../inputs/lifecycle.js";
import { encodeJson } from "../io/cache/codecs.js";
import { codeFingerprint } from "../io/cache/fingerprint.js";
import { createMarkdownParser } from "../markdown/parser.js";
import { listSiteFiles, type SiteFiles } from "../render/site/files.js";
import { createSite, type Site } from "../render/site/index.js";
import { holdBack } from "../render/site/pending.js";
import { listLocalPictures } from "../render/site/pictures.js";
import type { SiteSettings } from "../render/site/settings.js";
import { once } from "../util/memoize.js";
import { vocabularyOf } from "../view/vocabulary.js";
import { type CopiedPictures, copyPictures } from "./pictures.js";
import { logoOf } from "./theme.js";

/** What the surrounding Astro project decides. */
export interface HostSettings
  extends Pick<
    SiteSettings,
    "mount" | "hasPages" | "origin" | "feedPrefix" | "securityPolicy" | "layoutHasTitle"
  > {
  /** A dev server shows every pending note. */
  isDev: boolean;
}

/** All that one reading of the inputs gives: what the pages show, and the files beside them. */
export interface SiteBuild {
  project: Project;
  site: Site;
  /** What the user should know: how many pending notes are left out, and which pictures. */
  messages: string[];
  files(): SiteFiles;
}

/** For a site of changelore's own. The user's styles and components may load pictures, fonts and styles from anywhere, but no script. */
export const SECURITY_POLICY =
  "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline' https:; img-src 'self' data: https:; " +
  "font-src 'self' data: https:; object-src 'none'; base-uri 'none'; form-action 'self'";

const HASH_LENGTH = 12;

function settingsOf(
  { config, json }: Project,
  { isDev, ...host }: HostSettings,
  logo: string,
  { local }: CopiedPictures,
): SiteSettings {
  const settings = {
    ...host,
    title: config.title,
    description: config.description,
    vocabulary: vocabularyOf(config),
    logo: host.mount.root + logo,
    links: config.links ?? [],
    editUrl: config.editUrl,
    // A published site must not tell where its files lay.
    lifecycle: loadLifecycle(config).map((table) => ({ ...table, file: basename(table.file) })),
    pictures: { local, hosts: config.pictureHosts ?? [] },
  };
  // Deployed data files are named after their content. A plugin may put anything into them, so then the name is random.
  const name =
    !isDev && host.hasPages && config.remarkPlugins.length === 0
      ? createHash("sha256")
          .update(JSON.stringify([codeFingerprint(), settings]))
          .update(json())
          .digest("hex")
      : randomUUID().replaceAll("-", "");
  return { ...settings, dataFolder: `data/${name.slice(0, HASH_LENGTH)}/` };
}

export function createSiteBuild(whole: Project, host: HostSettings): SiteBuild {
  const { config } = whole;
  const held = host.isDev ? undefined : holdBack(whole.catalog, config);
  const project = held
    ? { ...whole, catalog: held.catalog, json: once(() => encodeJson(held.catalog)) }
    : whole;
  const logo = logoOf(config);
  const parse = createMarkdownParser({ remarkPlugins: config.remarkPlugins });
  // The content loader alone writes no files, so it has nowhere to copy a picture to.
  const uses = host.hasPages ? listLocalPictures(project.catalog, parse) : [];
  const pictures = copyPictures(uses, project, host.mount.root);
  const site = createSite(
    project.catalog,
    settingsOf(project, host, logo.name, pictures),
    parse,
    project.memory,
  );
  const files = once(() => {
    const all = listSiteFiles(site, config, project.json).set(logo.name, () => logo.bytes);
    for (const [name, bytes] of pictures.files) all.set(name, () => bytes);
    return all;
  });
  return { project, site, messages: [...(held ? [held.message] : []), ...pictures.messages], files };
}
