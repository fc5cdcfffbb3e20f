import { UNRELEASED } from "../../versions/version.js";
import { findDate, WEEKDAY, type WrittenDate } from "./dates.js";

/** A title, read as the heading of a release. */
export interface ReleaseTitle {
  version: string;
  package: string | null;
  date: WrittenDate | undefined;
  yanked: boolean;
  /**
   * `certain`: only a version, date and tags. `titled`: other words follow. `named`: a name comes first, as in "kiln
   * 1.2".
   */
  form: "certain" | "titled" | "named";
  /** The name that comes first, in lower case. */
  name?: string | undefined;
}

/** Two or more numbers, then any pre-release and build parts: `1.2`, `21.12b0`, `1.15.0.pre.rc`, `3.0.0+build.7`. */
export const VERSION = String.raw`\d+(?:\.\d+)+(?:(?:[-.+_]?[a-z]|[-+]\d)[a-z\d]*(?:[-.+_][a-z\d]+)*)?`;

const PACKAGE = String.raw`(?<package>(?:@[\w.-]+/)?[a-z][\w./-]*?)`;
const SORT_OF_RELEASE = "(?:supported|stable|major|minor|patch|bugfix|security|maintenance) releases?";
const VERSION_WORD = String.raw`(?:version|ver\.?|${SORT_OF_RELEASE}|release(?: notes)?(?: for)?|change(?:s|log) (?:in|for)|what's new in|版本|версия)`;
const VERSION_THEN_REST = String.raw`\[?v?\.?(?<version>${VERSION})\]?(?<rest>.*)$`;

const FORMS: [string, ReleaseTitle["form"]][] = [
  [`(?:${VERSION_WORD}:? ?){0,2}${VERSION_THEN_REST}`, "certain"],
  [String.raw`\[?${PACKAGE}(?:@|: v|[-/]v)${VERSION_THEN_REST}`, "certain"],
  [String.raw`(?:major )?changes between .{1,40} and (?:\w+ )?${VERSION_THEN_REST}`, "titled"],
  [String.raw`(?<package>@[\w.-]+/[\w.-]+) ${VERSION_THEN_REST}`, "certain"],
  [String.raw`\[?(?:v|version |release )(?<version>\d+)\]?(?<rest>(?: .*)?)$`, "titled"],
  [
    String.raw`\[?(?:${VERSION_WORD} )?(?!.*\b(?:since|to|from|for|in|before|with)\s+v?\d)(?<name>(?:[\w.@/-]+:? ){0,2}?[\w.@/-]+:?[ -])${VERSION_THEN_REST}`,
    "named",
  ],
];
const PATTERNS = FORMS.map(([pattern, form]) => ({ pattern: new RegExp(`^${pattern}`, "i"), form }));

const PENDING_WORDS = [
  "unreleased|not(?: yet)? released|upcoming|in development|development version",
  "尚?未(?:发布|發布|發佈)|未リリース|미배포|미출시",
  "(?:un|(?:noch )?nicht )veröffentlicht|niet uitgebracht|onuitgebracht",
  "non publiée?s?|non (?:rilasciato|pubblicato)|sin (?:publicar|lanzar)|no publicado|não (?:publicado|lançado)",
  "не ?(?:выпущен|опубликован)(?:о|ное)|не ?(?:випущено|опубліковано)|niewydane|nieopublikowane|nevydan[éo]|yayı[mn]lanmadı",
].join("|");
const PENDING = new RegExp(
  String.raw`^(?:(?:master|main|next|head|[vxy\d.]*[xz]) ?[-/( ] ?)?[[(]?(?:${PENDING_WORDS})(?: changes| release| version)?(?![\p{L}]| \p{L})` +
    String.raw`|^\S+ \(development version\)$|^\[?(?:latest changes|next(?: release| version)?|vnext|master|main|head)\]?$`,
  "iu",
);
const PENDING_PACKAGE = new RegExp(`^${PACKAGE}@${UNRELEASED}$`, "i");
const YANKED = /\b(?:yanked|withdrawn|retracted)\b/i;
/** What may follow a version without making the heading a sentence. */
const MARKS =
  /\([^()]*\)|\[[^[\]]*\]|\b(?:yanked|withdrawn|retracted|unreleased|released?|notes|on|tb[acd]|lts|stable|[xy]+|mm|dd)\b|:\w+:|[^\p{L}]/giu;
const SPACED_PRERELEASE = /^ (alpha|beta|rc)[ .]?(\d*)\b/i;
const DECORATION = /^(?::[a-z_]+:|[^\p{L}\p{N}[(@])+/u;
const BEFORE_DATE = new RegExp(`^.?(?:${WEEKDAY}[.,]{0,2} )?$`, "i");
const ABOUT_A_VERSION = /^(?:downloads|known issues|change(?:s|log) since|upgrad|migrat)/i;
const MAX_TITLE_LENGTH = 200;

function versionFirst(title: string, dateBefore?: WrittenDate): ReleaseTitle | undefined {
  for (const { pattern, form } of PATTERNS) {
    const { version, package: packageName, name, rest = "" } = pattern.exec(title)?.groups ?? {};
    // `2.x` and `1.2.x` stand over a group of releases.
    if (version === undefined || /\.x\b/i.test(version)) continue;
    const [spaced = "", label, number] = SPACED_PRERELEASE.exec(rest) ?? [];
    const date = dateBefore ?? findDate(rest);
    const hasWords =
      rest
        .slice(spaced.length)
        .replace(date?.text ?? "", "")
        .replace(MARKS, "") !== "";
    if (form === "named" && hasWords && !date) return undefined;
    return {
      version: label ? `${version}-${label.toLowerCase()}${number ? `.${number}` : ""}` : version,
      package: packageName ?? null,
      name: name?.replace(/:?[ -]$/, "").toLowerCase(),
      date,
      yanked: YANKED.test(rest),
      form: form === "certain" && hasWords ? "titled" : form,
    };
  }
  return undefined;
}

/** `2024-05-01, Version 1.2.0`, `Wed, 01 May 2024 - v1.2.0`. */
function dateFirst(title: string): ReleaseTitle | undefined {
  const date = findDate(title);
  if (!date) return undefined;
  const start = title.indexOf(date.text);
  if (!BEFORE_DATE.test(title.slice(0, start))) return undefined;
  return versionFirst(title.slice(start + date.text.length).replace(/^[\s,:()[\]/|–—-]+/, ""), date);
}

export function readReleaseTitle(written: string): ReleaseTitle | undefined {
  if (written.length > MAX_TITLE_LENGTH || ABOUT_A_VERSION.test(written)) return undefined;
  const title = written.replace(DECORATION, "");
  const name = PENDING_PACKAGE.exec(title)?.groups?.package;
  if (name || PENDING.test(title)) {
    const isCertain = new RegExp(PENDING_WORDS, "i").test(title);
    return {
      version: UNRELEASED,
      package: name ?? null,
      date: undefined,
      yanked: false,
      form: isCertain ? "certain" : "titled",
    };
  }
  return /\d/.test(title) ? (dateFirst(title) ?? versionFirst(title)) : undefined;
}
