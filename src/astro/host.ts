// What the surrounding Astro project decides about the pages.
import type { AstroConfig } from "astro";
import { findSiteAddress, prefixOf } from "../inputs/site-address.js";
import { rootOf } from "../view/addresses.js";
import type { HostSettings } from "./site-build.js";

export function hasStarlight({ integrations }: AstroConfig): boolean {
  return integrations.some(({ name }) => name === "@astrojs/starlight");
}

/** Only the `directory` format writes `compare/index.html`. The others write `compare.html`, which `/compare/` misses. */
export function mountOf(config: AstroConfig, route: string, isDev: boolean): HostSettings["mount"] {
  const hasFolders = config.build.format === "directory" && config.trailingSlash !== "never";
  return {
    root: rootOf(config.base, route),
    trailingSlash: hasFolders || (isDev && config.trailingSlash === "always"),
  };
}

/** The locales that have a folder of their own, such as `/de/`, by that folder. */
export function localesOf({ i18n }: AstroConfig): { folder: string; lang: string }[] {
  if (!i18n) return [];
  const prefixesDefault = typeof i18n.routing === "object" && i18n.routing.prefixDefaultLocale;
  return i18n.locales
    .map((locale) => (typeof locale === "string" ? { path: locale, codes: [locale] } : locale))
    .filter(({ path, codes }) => prefixesDefault || ![path, ...codes].includes(i18n.defaultLocale))
    .map(({ path, codes }) => ({ folder: path, lang: codes[0] ?? path }));
}

/** RSS needs absolute links. `message` says where their start was found, or that none was. */
export async function feedPrefixOf(
  config: { site?: string | undefined; base: string },
  projectRoot: string,
): Promise<{ prefix: string; message?: string }> {
  if (config.site) return { prefix: new URL(config.site).origin };
  const address = await findSiteAddress(projectRoot);
  if (!address) {
    return {
      prefix: "",
      message:
        "The feeds have relative links, which feed readers may not follow. Set `site` to the site's address.",
    };
  }
  const prefix = prefixOf(address, rootOf(config.base));
  return {
    prefix,
    message: `The feeds link to ${prefix}${rootOf(config.base)}, from ${address.source}. Set \`site\` for another address.`,
  };
}
