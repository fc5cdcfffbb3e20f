import type { VersionScheme } from "../../model/index.js";
import { VERSION } from "../../parse/releases/heading.js";

/** The release that is being written. */
export interface NewRelease {
  version: string;
  /** How the package's versions are ordered. */
  scheme: VersionScheme;
  /** YYYY-MM-DD */
  date: string;
  /** The version that its notes are relative to. */
  previous: string | undefined;
}

const END = String.raw`[^\s?#&)>]{1,200}`;
/** Azure DevOps and Bitbucket Server name the ends in the query. */
const END_KEY = "(?:(?:base|target)Version|(?:source|target)Branch)=";
/** What opens a comparison, one end, what joins them, and the other end. Either may be the newer. */
const COMPARISON = new RegExp(
  String.raw`(/compare/|(?<=[?&;])${END_KEY})(${END}?)(\.{2,3}|%0[Dd]|&(?:amp;)?${END_KEY})(${END})`,
);
const TAG_VERSION = new RegExp(String.raw`(?<![\d.])\d+\.(?:${VERSION}|\d+(?:[-+][\w.]+)?)$`, "i");

/** Matches 1.2.3, but not inside 11.2.3 or 1.2.30. */
export function wholeVersion(version: string): RegExp {
  return new RegExp(String.raw`(?<!\d|\d\.)${version.replace(/[.+]/g, "\\$&")}(?!\.?\d)`, "g");
}

export function hasComparison(text: string): boolean {
  return COMPARISON.test(text);
}

/** Points a text's comparison link at other tags. With no version to start from, it links to the tag itself. */
function compare(
  text: string,
  isNewer: (end: string) => boolean,
  from: string | undefined,
  to?: string,
): string {
  return text.replace(COMPARISON, (_, opening: string, first: string, joint: string, second: string) => {
    const isReversed = joint !== "..." && isNewer(first) && !isNewer(second);
    const [oldFrom, oldTo] = isReversed ? [second, first] : [first, second];
    const model = TAG_VERSION.test(oldTo) ? oldTo : oldFrom;
    const tag = (version: string): string =>
      TAG_VERSION.test(model) ? model.replace(TAG_VERSION, version) : version;
    const end = to === undefined ? oldTo : tag(to);
    // Only the forges that write `old...new` have such a page for a tag.
    if (from === undefined && !isReversed && joint.startsWith(".")) return `/releases/tag/${end}`;
    const start = from === undefined ? oldFrom : tag(from);
    return opening + (isReversed ? [end, start] : [start, end]).join(joint);
  });
}

/** Makes the link of Unreleased start at `from`. It still ends at its branch, unless `to` is given. */
export function retargetUnreleased(text: string, from: string | undefined, to?: string): string {
  return compare(text, (end) => !TAG_VERSION.test(end), from, to);
}

/** Rewrites a line about the version `sample` so that it is about the new release. */
export function retarget(text: string, sample: string, { version, previous }: NewRelease): string {
  // "Changes between 1.1.0 and 1.2.0", or the label `1.1.0...1.2.0`.
  const base = new RegExp(
    String.raw`(?<![\d.])(?:(?<=(?:between|from) v?)|(?=\S+ -> |\S+\.\.))${VERSION}(?=(?: and | to | -> |\.{2,3})v?${wholeVersion(version).source})`,
    "gi",
  );
  const renamed = text.replace(wholeVersion(sample), version).replace(base, (old) => previous ?? old);
  return compare(renamed, (end) => end.endsWith(version), previous, version);
}
