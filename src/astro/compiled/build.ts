import { pathToFileURL } from "node:url";
import type { Project } from "../../inputs/index.js";
import { statOf } from "../../io/disk.js";
import { addFiles } from "../../io/folders.js";
import { sizeWarning } from "../../render/site/files.js";
import type { CompiledPages } from "../../render/site/pages.js";
import { sitemapFile } from "../../render/site/sitemap.js";
import { feedPrefixOf } from "../host.js";
import { createSiteBuild, SECURITY_POLICY } from "../site-build.js";
import { assetsFor } from "./assets.js";
import { COMPILED_ENTRY } from "./folder.js";

/** False in a checkout where only `tsc` has run. */
export function hasCompiledPages(): boolean {
  return statOf(COMPILED_ENTRY) !== undefined;
}

/** Builds the site into an empty folder, without loading Astro. */
export async function buildWithCompiledPages(
  project: Project,
  folder: string,
  inform: (message: string) => void,
): Promise<void> {
  const { config } = project;
  const feeds = await feedPrefixOf(config, config.cwd);
  if (feeds.message) inform(feeds.message);
  const { site, files, messages } = createSiteBuild(project, {
    mount: { root: config.base, trailingSlash: true },
    hasPages: true,
    origin: config.site ? new URL(config.site).origin : null,
    feedPrefix: feeds.prefix,
    securityPolicy: SECURITY_POLICY,
    layoutHasTitle: false,
    isDev: false,
  });
  for (const message of messages) inform(message);

  const { renderPages }: CompiledPages = await import(pathToFileURL(COMPILED_ENTRY).href);
  const assets = assetsFor(config);
  const paths: string[] = [];
  for await (const { path, html } of renderPages(site)) {
    const address = path && `${path}/`;
    paths.push(address);
    await addFiles(folder, [[path === "404" ? "404.html" : `${address}index.html`, () => assets.link(html)]]);
  }
  await addFiles(folder, [...assets.files, ...files(), ...sitemapFile(paths, site)]);
  await project.memory.keep();
  const warning = await sizeWarning(files());
  if (warning) inform(warning);
}
