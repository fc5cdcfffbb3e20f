import { quote } from "../../util/quote.js";
import { cycleOf } from "../../versions/branches.js";
import { compareVersions, UNRELEASED, withoutV } from "../../versions/version.js";
import { type ParseState, reporter } from "../state.js";
import type { ReleaseHeading } from "./choose.js";
import { findDate, type WrittenDate } from "./dates/forms.js";
import { type ReleaseTitle, readReleaseTitle } from "./heading.js";
import { isAlike } from "./order.js";

/** The front matter fields that may hold the date, in order of preference. */
const DATE_FIELDS = [
  "release_date",
  "releasedate",
  "released",
  "date",
  "publishdate",
  "pubdate",
  "published_at",
];
const POST_DATE = /^\d{4}-\d\d-\d\d[-_]/;
const DOTTED = /(?:^|[-_ ])v?(\d+(?:\.\d+)+(?:[-.]?(?:alpha|beta|rc|pre|a|b)[.\d]*)?)(?:$|[-_ ])/i;
/** A blog post's name cannot hold dots: `jekyll-4-4-0-released`. */
const DASHED = /(?:^|[a-z]-)v?(\d+-\d+-\d+)(?:$|-[a-z])/i;

const ONLY_UNDOTTED = /^(?:v|release[-_]v?)(\d{1,3}[-_]\d{1,3}[-_]\d{1,3})$/i;
/** The name of a file or folder that holds one release. With two numbers, it may hold a whole line. */
export const RELEASE_NAME = /^v?(\d+\.\d+\.\d+)$/i;
const ONLY_NUMBERS = /^v?(\d+(?:\.\d+)+)$/i;

function stemOf(file: string): string {
  return (file.split(/[\\/]/).at(-1) ?? "").replace(/\.[a-z]+$/i, "");
}

/** The version of a file that is named for one release and nothing else. */
export function releaseInName(file: string): string | undefined {
  return RELEASE_NAME.exec(stemOf(file))?.[1];
}

function versionInName(state: ParseState): string | undefined {
  const stem = stemOf(state.parsed.file);
  const name = stem.replace(POST_DATE, "");
  const undotted = (name === stem ? ONLY_UNDOTTED : DASHED).exec(name)?.[1]?.replace(/[-_]/g, ".");
  const folder = state.parsed.file.split(/[\\/]/).at(-2) ?? "";
  const version = DOTTED.exec(name)?.[1] ?? undotted ?? RELEASE_NAME.exec(folder)?.[1];
  // krel's draft `release-notes-1.31.md` holds the notes of 1.31.0.
  return version && state.dialect.draftFileNames && /^\d+\.\d+$/.test(version) ? `${version}.0` : version;
}

function versionInFrontMatter({ frontMatter }: ParseState): string | undefined {
  return ["version", "release", "tag", "title"]
    .map((field) => readReleaseTitle(frontMatter.get(field) ?? "")?.version)
    .find((version) => version !== undefined);
}

/** The date of a file that holds one release. */
export function dateOfFile(state: ParseState): WrittenDate | undefined {
  const stated = DATE_FIELDS.map((field) => state.frontMatter.get(field)).find(Boolean);
  const written = state.options.date ?? stated ?? POST_DATE.exec(stemOf(state.parsed.file))?.[0];
  return findDate(written ?? "");
}

/** The release of a text that has no release heading, if the options, its front matter or its name give one. */
export function implicitRelease(state: ParseState): ReleaseTitle | undefined {
  const version = state.options.version ?? versionInFrontMatter(state) ?? versionInName(state);
  return version === undefined ? undefined : titleOf(withoutV(version));
}

function titleOf(version: string): ReleaseTitle {
  return { version, package: null, date: undefined, yanked: false, form: "certain" };
}

/**
 * The release of a file such as `1.2.0.md` whose headings give no such version: they are sections such as "Python 3.12",
 * a line "Unreleased", or one title that was copied from an older file.
 */
export function releaseDespite(
  headings: readonly ReleaseHeading[],
  state: ParseState,
): ReleaseTitle | undefined {
  const stem = stemOf(state.parsed.file);
  const version = ONLY_NUMBERS.exec(stem)?.[1];
  const [first, second] = headings;
  if (!version || !first || state.options.version !== undefined) return undefined;
  const title = titleOf(version);
  if (first.version === UNRELEASED)
    return !second && first.node.type === "paragraph" ? { ...title, announced: true } : undefined;
  if (
    !RELEASE_NAME.test(stem) ||
    headings.some((one) => one.package || cycleOf(one.version) === cycleOf(version))
  )
    return undefined;
  // In plain text, an indented heading is a comment in an example.
  const isOther = ({ form, date, version: own, node }: ReleaseHeading): boolean =>
    !date && ((form !== "certain" && !isAlike(own, version)) || (node.position?.start.column ?? 1) > 1);
  if (headings.every(isOther)) return title;
  if (
    second ||
    first.index > 0 ||
    !isAlike(first.version, version) ||
    compareVersions(first.version, version) > 0
  )
    return undefined;
  reporter(first.node, state)(
    "title-mismatch",
    `Found the title ${quote(first.text)} in a file that is named for ${version}; expected the same version. It is read as ${version}.`,
  );
  return { ...title, date: first.date };
}
