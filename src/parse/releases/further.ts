// One heading may stand for several releases: a fix that went into two lines, or packages that came out together.
import { isSameMajor, versionNumbers } from "../../versions/version.js";
import { dateAlone } from "./dates/forms.js";
import { VERSION } from "./forms.js";

export interface FurtherVersion {
  version: string;
  /** The name before it, in lower case. */
  name: string | undefined;
  /** Whether a dash leads to it within one major version, so that the heading covers all releases between the two. */
  endsRange?: boolean;
}

const NEXT_VERSION = new RegExp(
  String.raw`^(?:,? (?:and|&|\+) |, | ?/ ?| [-–] | (?=v?\d|\S{1,60}?[@-]v?\d+\.\d))(?:(?<name>(?:@[\w.-]+/)?[a-z][\w-]*?)(?<glue>[ @-]))?\[?v?(?<version>${VERSION})\]?(?=$|[ ,/:])`,
  "i",
);
/** `1.2.0-1.2.3`, which is no pre-release of 1.2.0. */
const RANGE = /^(\d+\.\d+\.\d+)-(v?\d+\.\d+\.\d+)$/;
/** `6.5.{10,11,12}`. */
const BRACES = /^\.\{(\d+(?:, ?\d+)+)\}/;

/** Further apart, the second may be the version of something that the release is built for, as in 1.2.0-5.4.1. */
function isNear(from: string, to: string): boolean {
  const [[major, minor = 0], [otherMajor, otherMinor = 0]] = [
    versionNumbers(from),
    versionNumbers(to.replace("v", "")),
  ];
  return major === otherMajor && Math.abs(otherMinor - minor) <= 1;
}

function shapeOf(version: string): number | undefined {
  return /^[\d.]*\d/.exec(version)?.[0].split(".").length;
}

/**
 * Takes the versions that follow the first one off the rest of a heading. They may have names only if the first has
 * one, and after a tag such as `kiln@1.2.0` they must be tags, since "1.2.0 - Python 3.12" is a title.
 * Without a name they must have as many numbers as the first.
 */
export function takeFurtherVersions(
  first: string,
  afterFirst: string,
  naming: "name" | "tag" | undefined,
): { version: string; further: FurtherVersion[]; rest: string } {
  const [, from, to] = RANGE.exec(first) ?? [];
  if (from && to && isNear(from, to)) return takeFurtherVersions(from, ` - ${to}${afterFirst}`, naming);
  const [braces = "", numbers] = BRACES.exec(afterFirst) ?? [];
  const [version = first, ...others] = numbers?.split(/, ?/).map((number) => `${first}.${number}`) ?? [];
  const further: FurtherVersion[] = others.map((other) => ({ version: other, name: undefined }));
  let rest = afterFirst.slice(braces.length);
  for (let match = NEXT_VERSION.exec(rest); match; match = NEXT_VERSION.exec(rest)) {
    const { name, glue, version: next = "" } = match.groups ?? {};
    const isAlike = shapeOf(next) === shapeOf(version);
    const followsDash = /^ [-–] /.test(match[0]);
    // "TLS-1.3" or "openssl-3.0.1" after a dash opens a title.
    const isBeforeWords = followsDash && /^ \p{L}+(?: |$)/u.test(rest.slice(match[0].length));
    const isTag =
      (naming === "tag" && glue === "@" && !isBeforeWords) ||
      (naming !== undefined && isAlike && !followsDash);
    const fits = name ? (glue === " " ? naming === "name" : isTag) : isAlike;
    if (!fits || next === version || dateAlone(next) || /^\d\d\.\d\d\.\d\d$|^\d{4}\./.test(next)) break;
    further.push({
      version: next,
      name: name?.toLowerCase(),
      endsRange: !name && followsDash && isSameMajor(next, version),
    });
    rest = rest.slice(match[0].length);
  }
  return { version, further, rest };
}
