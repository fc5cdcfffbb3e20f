import { compareText } from "../../util/collections.js";
import { html } from "../../view/html.js";
import type { Site } from "./index.js";

function renderSitemap(paths: readonly string[], site: Site): string {
  const urls = paths
    .filter((path) => !/^404\/?$/.test(path))
    .sort(compareText)
    .map((path) => html`<url><loc>${site.absolute(site.addresses.file(path))}</loc></url>\n`);
  return html`<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${urls}</urlset>
`.markup;
}

/** A sitemap of the built pages, given by their paths under the root. It needs absolute addresses. */
export function sitemapFile(paths: readonly string[], site: Site): [string, () => string][] {
  return paths.length > 0 && site.settings.origin ? [["sitemap.xml", () => renderSitemap(paths, site)]] : [];
}
