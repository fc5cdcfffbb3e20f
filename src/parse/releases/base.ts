import type { ParsedRelease } from "../../model/index.js";
import { lineOf, opensLine, UNRELEASED } from "../../versions/version.js";
import { VERSION } from "./heading.js";

const SINCE = new RegExp(String.raw`^change(?:s|log) since v?(${VERSION})\W*$`, "i");
const COMPARISON = /\/compare\/([^\s?#]{1,200}?)\.{2,3}([^\s?#]{1,200})/;
const TAGGED = new RegExp(`(?:^|[-@/_v])(${VERSION})$`, "i");

/** Whether a version names a whole line, as `1.9` does in a project whose releases have three numbers. */
function isLine(base: string, { version }: ParsedRelease): boolean {
  return /^\d+\.\d+$/.test(base) && /^\d+\.\d+\.\d/.test(version);
}

/**
 * Takes the base from a title such as "Changelog since v1.2.0", and tells whether it is one. `1.9` under 1.10.0 means
 * 1.9.0, and under 1.9.4 says nothing.
 */
export function takeBaseFromTitle(title: string, release: ParsedRelease | undefined): boolean {
  const named = SINCE.exec(title)?.[1];
  if (named === undefined) return false;
  if (!release) return true;
  const base = isLine(named, release) ? `${named}.0` : named;
  const isOwnLine = base !== named && named === lineOf(release.version);
  if (!isOwnLine && base !== release.version) release.base = base;
  return true;
}

function versionOfTag(tag: string): string | undefined {
  return TAGGED.exec(tag.replace(/%40|%2F/gi, "@").replace(/%2B/gi, "+"))?.[1];
}

/** The name in a tag such as `kiln-cli-v1.2.0`, or an empty string. */
function nameInTag(tag: string): string {
  return /^(.*?)(?:[-@/_]|%40|%2F)v?\d+\.\d/i.exec(tag)?.[1] ?? "";
}

/** A tool that compares with the repository's last tag may get that of a sibling package, whose version says nothing. */
function isOfSibling(from: string, to: string, { package: own }: ParsedRelease): boolean {
  return own !== null && nameInTag(from) !== "" && nameInTag(to) !== "" && nameInTag(from) !== nameInTag(to);
}

/** Takes the base from a link that compares an earlier tag with this release, unless it has one already. */
export function takeBaseFromLinks(release: ParsedRelease, links: readonly { url: string }[]): void {
  for (const { url } of links) {
    const [, from, to] = COMPARISON.exec(url) ?? [];
    if (from === undefined || to === undefined || isOfSibling(from, to, release)) continue;
    const base = versionOfTag(from);
    const isOwn = (versionOfTag(to) ?? UNRELEASED) === release.version;
    if (!isOwn || !base || base === release.version) continue;
    // In `1.9...2.0.0`, the first is a branch, and may since have gone on.
    if (!(isLine(base, release) && opensLine(release.version))) release.base ??= base;
  }
}
