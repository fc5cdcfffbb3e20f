import { advisoryIdsIn, advisoryIdsOf } from "../../util/advisory-ids.js";
import type { Site } from "./index.js";
import type { Link } from "./settings.js";
import { paginate } from "./timeline/pages.js";

export interface PageKind {
  /** Its Astro route under the root. */
  route: string;
  /** Its file in `site/pages`, without the extension. */
  file: string;
  /** Whether the catalog has anything to put on it. */
  hasContent(site: Site): boolean;
  /** Its name in the navigation, if it stands there. */
  label?(site: Site): string;
}

const hasReleases = ({ catalog }: Site): boolean => catalog.releases.length > 0;
const hasVulnerabilities = ({ catalog }: Site): boolean =>
  catalog.advisories.length > 0 ||
  catalog.entries.some((entry) => advisoryIdsOf(entry).length > 0) ||
  catalog.releases.some(({ prose }) =>
    prose.some(({ markdown, section }) => advisoryIdsIn(markdown, section).length > 0),
  );
const hasSigs = ({ sigs }: Site): boolean => sigs.size > 0;

/** Every kind of page, in the order of the navigation. */
export const PAGES: readonly PageKind[] = [
  { route: "", file: "index", hasContent: () => true },
  {
    route: "page/[number]",
    file: "page/[number]",
    hasContent: ({ timeline }) => paginate(timeline, "").length > 1,
  },
  {
    route: "packages/[...path]",
    file: "packages/[...path]",
    hasContent: ({ packagePages }) => packagePages.length > 0,
  },
  {
    route: "releases",
    file: "releases/index",
    hasContent: hasReleases,
    label: ({ labels }) => labels.text("page.nav.releases"),
  },
  { route: "releases/[path]", file: "releases/[path]", hasContent: hasReleases },
  {
    route: "notes",
    file: "notes",
    hasContent: (site) => site.entriesOf(null).length + site.dependenciesOf(null).length > 0,
  },
  { route: "lines/[line]", file: "lines/[line]", hasContent: ({ hasLines }) => hasLines },
  {
    route: "compare",
    file: "compare",
    hasContent: ({ catalog }) => catalog.releases.length > 1,
    label: ({ labels }) => labels.text("page.nav.upgrade"),
  },
  {
    route: "security",
    file: "security/index",
    hasContent: hasVulnerabilities,
    label: ({ labels }) => labels.text("security"),
  },
  { route: "security/[id]", file: "security/[id]", hasContent: hasVulnerabilities },
  {
    route: "dependencies",
    file: "dependencies",
    hasContent: ({ catalog }) => catalog.dependencies.length > 0,
    label: ({ labels }) => labels.text("dependencies"),
  },
  {
    route: "topics",
    file: "topics",
    hasContent: ({ catalog }) => catalog.entries.some(({ topics }) => topics.length > 0),
    label: ({ labels }) => labels.text("page.nav.topics"),
  },
  {
    route: "sigs",
    file: "sigs/index",
    hasContent: hasSigs,
    label: ({ labels }) => labels.text("page.nav.groups", { group: labels.group.replace(/s$/, "") }),
  },
  { route: "sigs/[sig]", file: "sigs/[sig]", hasContent: hasSigs },
];

interface PageChoice {
  /** Only a site of changelore's own has its 404 page. */
  has404: boolean;
  /** In dev an edit may give any page something to show, so all are there. */
  isDev?: boolean;
}

/** The kinds of page that a site has. */
export function pagesOf(site: Site, { has404, isDev }: PageChoice): Pick<PageKind, "route" | "file">[] {
  const pages = PAGES.filter(({ hasContent }) => isDev || hasContent(site));
  return has404 ? [...pages, { route: "404", file: "404" }] : pages;
}

/** The pages as `npm run compile` leaves them, which need no bundler. */
export interface CompiledPages {
  /** Every page of a site, with its address under the root, which has no slash at either end. */
  renderPages(site: Site): AsyncGenerator<{ path: string; html: Uint8Array }>;
}

/** Every page has the navigation, and `hasContent` may read every entry, so it is made once for a site. */
const navigations = new WeakMap<Site, Link[]>();

export function navigationOf(site: Site): Link[] {
  const links = navigations.get(site) ?? [
    ...PAGES.flatMap(({ route, hasContent, label }) =>
      label && hasContent(site) ? { label: label(site), href: site.addresses.page(route) } : [],
    ),
    ...site.settings.links,
  ];
  navigations.set(site, links);
  return links;
}
