import { advisoryIdsOf } from "../../util/advisory-ids.js";
import type { Site } from "./index.js";
import type { Link } from "./settings.js";

export interface PageKind {
  /** Its Astro route under the root. */
  route: string;
  /** Its file in `site/pages`, without the extension. */
  file: string;
  /** Whether the catalog has anything to put on it. */
  wanted(site: Site): boolean;
  /** Its name in the navigation, if it stands there. */
  label?(site: Site): string;
}

const hasReleases = ({ catalog }: Site): boolean => catalog.releases.length > 0;
const hasVulnerabilities = ({ catalog }: Site): boolean =>
  catalog.advisories.length > 0 || catalog.entries.some((entry) => advisoryIdsOf(entry).length > 0);
const hasSigs = ({ sigs }: Site): boolean => sigs.size > 0;

/** Every kind of page, in the order of the navigation. */
export const PAGES: readonly PageKind[] = [
  { route: "", file: "index", wanted: () => true },
  { route: "releases", file: "releases/index", wanted: hasReleases, label: () => "Releases" },
  { route: "releases/[path]", file: "releases/[path]", wanted: hasReleases },
  {
    route: "notes",
    file: "notes",
    wanted: (site) => site.entriesOf(null).length + site.dependenciesOf(null).length > 0,
  },
  { route: "lines/[line]", file: "lines/[line]", wanted: ({ hasLines }) => hasLines },
  {
    route: "compare",
    file: "compare",
    wanted: ({ catalog }) => catalog.releases.length > 1,
    label: () => "Upgrade",
  },
  { route: "security", file: "security/index", wanted: hasVulnerabilities, label: () => "Security" },
  { route: "security/[id]", file: "security/[id]", wanted: hasVulnerabilities },
  {
    route: "dependencies",
    file: "dependencies",
    wanted: ({ catalog }) => catalog.dependencies.length > 0,
    label: () => "Dependencies",
  },
  {
    route: "topics",
    file: "topics",
    wanted: ({ catalog }) => catalog.entries.some(({ topics }) => topics.length > 0),
    label: () => "Topics",
  },
  {
    route: "sigs",
    file: "sigs/index",
    wanted: hasSigs,
    label: ({ labels }) => labels.group.replace(/s?$/, "s"),
  },
  { route: "sigs/[sig]", file: "sigs/[sig]", wanted: hasSigs },
];

const navigations = new WeakMap<Site, Link[]>();

export function navigationOf(site: Site): Link[] {
  const known = navigations.get(site);
  if (known) return known;
  const own = PAGES.flatMap(({ route, wanted, label }) =>
    label && wanted(site) ? { label: label(site), href: site.addresses.page(route) } : [],
  );
  const links = [...own, ...site.settings.links];
  navigations.set(site, links);
  return links;
}
