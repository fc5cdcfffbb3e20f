import type { Entry, Release } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import type { Site } from "./index.js";

// Astro bundles the pages with their own copy of this module, and runs them in the integration's process.
// Both copies find this table on `globalThis`, so no catalog has to pass through the bundler.
const KEY = Symbol.for("changelore.sites");
const shared: typeof globalThis & { [KEY]?: Map<string, Promise<Site>> } = globalThis;
shared[KEY] ??= new Map();
const sites = shared[KEY];

/** Files a site under the route patterns of its pages or, if it has no pages, under any name of its own. */
export function registerSite(keys: readonly string[], site: Promise<Site>): void {
  for (const key of keys) sites.set(key.toLowerCase(), site);
}

/** A content collection hands out copies, and two changelogs may both have a release 1.0.0. */
function holds(site: Site, item: Entry | Release): boolean {
  const keyOf = ({ id, source }: Entry | Release): string => `${id} ${source.file}:${source.line}`;
  if ("change" in item)
    return site.entriesOf(site.release(item.release)).some((own) => keyOf(own) === keyOf(item));
  const own = site.release(item.id);
  return own !== null && keyOf(own) === keyOf(item) && own.package === item.package && own.date === item.date;
}

/**
 * The site that a page belongs to. `page` is `Astro`, or the argument of `getStaticPaths`. On a user's own page, it
 * is the site that has `item`, and of several the one with pages to link to.
 */
export async function getSite(page: { routePattern: string }, item?: Entry | Release | null): Promise<Site> {
  const mounted = sites.get(page.routePattern.toLowerCase());
  if (mounted) return mounted;
  const all = await Promise.all(unique([...sites.values()]));
  all.sort((a, b) => Number(b.settings.hasPages) - Number(a.settings.hasPages));
  const site = all.find((one) => item && holds(one, item)) ?? all[0];
  if (site) return site;
  throw new Error(
    "changelore's components need its integration or its content loader, and a prerendered page.",
  );
}
