import { findAdvisoryIds } from "../util/advisory-ids.js";
import { isSafeName } from "../util/file-names.js";
import { fingerprint } from "../util/hash.js";
import { memoize } from "../util/memoize.js";

const MAX_SEGMENT = 80;

type Parameters = Readonly<Record<string, string | null | undefined>>;

/** Where the site is served. */
export interface Mount {
  /** With a slash at each end. */
  root: string;
  /** A host site may want its pages' addresses without one. */
  trailingSlash: boolean;
}

export interface Addresses {
  /** A page by its path under the root: `compare`, or nothing for the home. Empty parameters are left out. */
  page(path: string, parameters?: Parameters): string;
  file(path: string): string;
  search(query: string): string;
  filter(field: string, value: string): string;
  /** A release's page, or the page of notes with no version. */
  release(path: string | null, anchor?: string): string;
  sig(slug: string): string;
  advisory(id: string): string;
  topic(name: string): string;
  dependency(name: string, at?: string): string;
}

/** `/docs` and `changelog/` → `/docs/changelog/`. */
export function rootOf(...parts: readonly string[]): string {
  const names = parts.flatMap((part) => part.split("/")).filter(Boolean);
  return `/${names.map((name) => `${name}/`).join("")}`;
}

/** A name as a URL path segment. One with capitals or special characters gets a hash, so that no two names collide. */
export function segment(name: string): string {
  const isPlain = name.length <= MAX_SEGMENT && /^[a-z0-9]+(?:[.-][a-z0-9]+)*$/.test(name);
  return isPlain && isSafeName(name) ? name : withFingerprint(name);
}

function withFingerprint(name: string): string {
  const plain = (name.toLowerCase().match(/[a-z0-9]+(?:\.[a-z0-9]+)*/g) ?? [])
    .join("-")
    .slice(0, MAX_SEGMENT);
  const hashed = `${plain}_${fingerprint(name)}`;
  return isSafeName(hashed) ? hashed : `_${hashed}`;
}

export function queryString(parameters: Parameters): string {
  const given = Object.entries(parameters).filter((pair): pair is [string, string] => Boolean(pair[1]));
  // A colon is legal in a query string, and `?q=kind:bug` is easier to read.
  return given.length === 0 ? "" : `?${new URLSearchParams(given)}`.replaceAll("%3A", ":");
}

const emptyAddress = (): string => "";

/** For components that are used on someone's own pages, with none of the site's to link to. */
export const NO_ADDRESSES: Addresses = {
  page: emptyAddress,
  file: emptyAddress,
  search: emptyAddress,
  filter: emptyAddress,
  release: emptyAddress,
  sig: emptyAddress,
  advisory: emptyAddress,
  topic: emptyAddress,
  dependency: emptyAddress,
};

export function createAddresses({ root, trailingSlash }: Mount): Addresses {
  const page: Addresses["page"] = (path, parameters) => {
    const folder = path === "" ? root : `${root}${path}/`;
    return (
      (trailingSlash ? folder : folder.slice(0, -1) || "/") + (parameters ? queryString(parameters) : "")
    );
  };
  const search: Addresses["search"] = (q) => page("", { q });
  return {
    page,
    search,
    file: (path) => root + path,
    filter: (field, value) => search(/\s/.test(value) ? `${field}:"${value}"` : `${field}:${value}`),
    release: (path, anchor) =>
      page(path === null ? "notes" : `releases/${path}`) + (anchor ? `#${anchor}` : ""),
    sig: (slug) => page(`sigs/${segment(slug)}`),
    advisory: (id) => page(`security/${advisorySegment(id)}`),
    // Each card that names a topic asks for its address again.
    topic: memoize((name) => page("topics", { name })),
    dependency: (name, at) => page("dependencies", { name, at }),
  };
}

/** An id in its usual spelling is its own folder name. Any other gets a fingerprint, as some disks ignore letter case. */
export function advisorySegment(id: string): string {
  return id.length <= MAX_SEGMENT && findAdvisoryIds(id)[0] === id ? id : withFingerprint(id);
}

/**
 * The anchor of a text on its release's page, from the headings above it: "Themes" and "Warm pools" give
 * `s-themes--warm-pools`. Several texts under the same headings share it.
 */
export function proseAnchor({ section }: { section: readonly string[] }): string {
  if (section.length === 0) return "overview";
  const words = section.join("  ").toLowerCase();
  return `s-${words.replace(/[^\p{L}\p{M}\p{Nd} _-]/gu, "").replaceAll(" ", "-")}`;
}

/** Where a package's releases stand on the page of all releases. */
export function packageAnchor(name: string): string {
  return `package-${segment(name)}`;
}
