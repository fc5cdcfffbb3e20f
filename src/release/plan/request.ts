import { findDate } from "../../parse/releases/dates/forms.js";
import { VERSION } from "../../parse/releases/heading.js";
import { ChangeloreError } from "../../util/errors.js";
import { quote } from "../../util/quote.js";
import { formatDate } from "../style/dates.js";
import { BUMPS, type Bump } from "./next-version.js";

/** A word in place of a version, from which the version is worked out. */
export type Keyword = Bump | "next";

const KEYWORDS: readonly string[] = ["next", ...BUMPS];
const VERSION_ARGUMENT = new RegExp(
  String.raw`^(?:(?<name>@?[^@\s]+)@)?(?:v?(?<version>${VERSION})|(?<keyword>${KEYWORDS.join("|")}))$`,
  "i",
);
const MAX_VERSION_LENGTH = 200;

export interface RequestedVersion {
  /** The package, if one was given. */
  name: string | undefined;
  /** A version or a keyword. */
  version: string;
}

export function isKeyword(version: string): version is Keyword {
  return KEYWORDS.includes(version);
}

/** Parses `1.2.0`, `v1.2.0`, `name@1.2.0`, `next` or `name@next`. */
export function readVersion(typed: string): RequestedVersion {
  const { name, version, keyword } =
    (typed.length <= MAX_VERSION_LENGTH && VERSION_ARGUMENT.exec(typed)?.groups) || {};
  if (keyword) return { name, version: keyword.toLowerCase() };
  if (version && !/\.x\b/i.test(version)) return { name, version };
  throw new ChangeloreError(
    `Found the version ${quote(typed)}; expected one such as 1.2.0 or v2.0.0-rc.1, or next, major, minor or patch.`,
  );
}

/** Validates `--date`. The default is today in the local time zone. */
export function readDate(typed: string | undefined, now = new Date()): string {
  if (typed === undefined)
    return formatDate(`${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`, "YYYY-MM-DD");
  if (findDate(typed)?.dayFirst === typed) return typed;
  throw new ChangeloreError(`Found the date ${quote(typed)}; expected a real day as YYYY-MM-DD.`);
}
