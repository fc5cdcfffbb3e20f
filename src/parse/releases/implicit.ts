import { withoutV } from "../../versions/version.js";
import type { ParseState } from "../state.js";
import { findDate, type WrittenDate } from "./dates/forms.js";
import { type ReleaseTitle, readReleaseTitle } from "./heading.js";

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

function stemOf(file: string): string {
  return (file.split(/[\\/]/).at(-1) ?? "").replace(/\.[a-z]+$/i, "");
}

function versionInName(state: ParseState): string | undefined {
  const stem = stemOf(state.parsed.file);
  const name = stem.replace(POST_DATE, "");
  const version =
    DOTTED.exec(name)?.[1] ?? (name === stem ? undefined : DASHED.exec(name)?.[1]?.replaceAll("-", "."));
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
  if (version === undefined) return undefined;
  return { version: withoutV(version), package: null, date: undefined, yanked: false, form: "certain" };
}
