import { field, stringField } from "../util/fields.js";
import { readSettings } from "./workspace/settings.js";

/** Where a site is probably published, and what says so. */
export interface SiteAddress {
  url: URL;
  source: string;
}

/** A manifest's `homepage` is often the repository's own page, or a registry's. No site can be published there. */
const NO_SITE =
  /^(?:www\.)?(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org|npmjs\.com|pypi\.org|crates\.io|docs\.rs)$/;

const HOMEPAGES: Record<string, (manifest: unknown) => string | undefined> = {
  "package.json": (manifest) => stringField(manifest, "homepage"),
  "Cargo.toml": (manifest) => stringField(field(manifest, "package"), "homepage"),
  "pyproject.toml": (manifest) => {
    const urls = field(field(manifest, "project"), "urls");
    return stringField(urls, "Homepage") ?? stringField(urls, "homepage");
  },
};

/** `acme/tool` → `https://acme.github.io/tool/`. */
function gitHubPages(repository: string): string | undefined {
  if ((process.env.GITHUB_SERVER_URL ?? "https://github.com") !== "https://github.com") return undefined;
  const [owner = "", name = ""] = repository.split("/");
  const host = `${owner.toLowerCase()}.github.io`;
  return `https://${host}/${name.toLowerCase() === host ? "" : name}`;
}

const CI_VARIABLES: Record<string, (value: string) => string | undefined> = {
  CI_PAGES_URL: String,
  CF_PAGES_URL: String,
  READTHEDOCS_CANONICAL_URL: String,
  GITHUB_REPOSITORY: gitHubPages,
};

function toAddress(text: string | undefined, source: string): SiteAddress | undefined {
  if (!text || !/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  return NO_SITE.test(url.hostname) ? undefined : { url, source };
}

/** For a site whose config gives no address: the manifest's `homepage`, else the address of the CI's Pages. */
export async function findSiteAddress(root: string): Promise<SiteAddress | undefined> {
  for (const [name, homepageOf] of Object.entries(HOMEPAGES)) {
    const manifest = await readSettings(root, name, "omepage").catch(() => undefined);
    const address = toAddress(homepageOf(manifest), `the homepage in ${name}`);
    if (address) return address;
  }
  return Object.entries(CI_VARIABLES)
    .map(([name, read]) => toAddress(process.env[name] && read(process.env[name]), name))
    .find(Boolean);
}

/** What to put before an address of the site, such as `/tool/feed.xml`. A folder that `base` lacks is added. */
export function prefixOf({ url }: SiteAddress, base: string): string {
  const folder = url.pathname.replace(/\/(?:[^/]*\.html?)?$/, "");
  return base === "/" ? url.origin + folder : url.origin;
}
