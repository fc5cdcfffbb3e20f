import { UNRELEASED } from "../../versions/version.js";
import { findDate, WEEKDAY, type WrittenDate } from "./dates/forms.js";
import { HEADING_FORMS, type HeadingForm, PACKAGE, RESPELLINGS } from "./forms.js";
import { type FurtherVersion, takeFurtherVersions } from "./further.js";
import { PENDING, SAYS_PENDING, statusInHeading } from "./status.js";

export { VERSION } from "./forms.js";

/** A title, read as the heading of a release. */
export interface ReleaseTitle {
  version: string;
  package: string | null;
  date: WrittenDate | undefined;
  yanked: boolean;
  /** Whether it says that this version is not out yet. */
  announced?: boolean | undefined;
  form: HeadingForm["form"];
  /** The name that comes first, in lower case. */
  name?: string | undefined;
  /** The other versions of a heading such as "4.3.3 and 3.12.4". */
  further?: FurtherVersion[] | undefined;
  /** The rest of its line, where a markup leaves only the version in the heading. */
  remark?: string | undefined;
}

const PENDING_PACKAGE = new RegExp(`^${PACKAGE}@${UNRELEASED}$`, "i");
/** Clojure's libraries head their pending notes "1.4.next in progress". */
const NEXT_OF_LINE = /^(?:release )?[\d.]+\.next(?: in progress)?$/i;
/** What may follow a version without making the heading a sentence. */
const MARKS =
  /\([^()]*\)|\[[^[\]]*\]|"[^"]{1,30}"|\b(?:yanked|withdrawn|retracted|unreleased|(?:pre-?)?released?|notes|on|tb[acd]|lts|stable|ga|final|[xy]+|mm|dd)\b|:\w+:|[^\p{L}]/giu;
/** `2.0 beta` and `2.0 (RC 1)` are pre-releases of 2.0. In `0.3 (beta)` the word only describes 0.3. */
const SPACED_PRERELEASES = [
  /^ (alpha|beta|rc|release candidate)[ .]?(\d{0,3})\b(?![-/.]\d)/i,
  /^ (?:[-–] |[([])?(alpha|beta|rc|cr|release candidate|preview|milestone|m)(?: release)?[ .]?(\d\d?)\b(?![-/.]\d)[)\]]?/i,
  /^ (alpha|beta|rc)()\b/i,
  /^ \[(rc)()\]/i,
  /^@(alpha|beta|rc)[-.]?(\d{0,3})\b/i,
];
const DECORATION = /^(?!~~\[?v?\d[^~]*~~$)(?::[a-z_]+:|[^\p{L}\p{N}[(@])+/u;
const BEFORE_DATE = new RegExp(`^.?(?:released?(?: on)?:? )?(?:${WEEKDAY}[.,]{0,2} )?$`, "i");
export const ABOUT_A_VERSION =
  /^(?:downloads|known issues|change(?:s|log) since(?!.*\(a\.?k\.?a)|upgrad|migrat)/i;
export const MAX_TITLE_LENGTH = 200;

/** Moves a pre-release label that follows the version after a space into the version. */
function joinPrerelease(version: string, rest: string): [version: string, rest: string] {
  const [afterLabel, count] = /-(?:alpha|beta|rc)$/i.test(version)
    ? (/^ (\d\d?)(?=$| [-–([])/.exec(rest) ?? [])
    : [];
  if (afterLabel) return [`${version}.${count}`, rest.slice(afterLabel.length)];
  const [spaced = "", label, number] = SPACED_PRERELEASES.map((form) => form.exec(rest)).find(Boolean) ?? [];
  if (!label) return [version, rest];
  const word = label.toLowerCase().replace("release candidate", "rc");
  return [`${version}-${word}${number ? `.${number}` : ""}`, rest.slice(spaced.length)];
}

function versionFirst(title: string, dateBefore?: WrittenDate): ReleaseTitle | undefined {
  for (const { pattern, form } of HEADING_FORMS) {
    const groups = pattern.exec(title)?.groups ?? {};
    // `2.x` and `1.2.x` stand over a group of releases.
    if (groups.version === undefined || /\.x\b/i.test(groups.version)) continue;
    const name = groups.name?.replace(/:?(?: [-–—|] |[ -])$/, "").toLowerCase();
    const [first, afterFirst] = joinPrerelease(groups.version, groups.rest ?? "");
    const tag = groups.package === undefined ? undefined : "tag";
    const naming = name === undefined ? tag : "name";
    const { version, further, rest } = takeFurtherVersions(first, afterFirst, naming);
    const date = dateBefore ?? findDate(rest);
    const hasWords = rest.replace(date?.text ?? "", "").replace(MARKS, "") !== "";
    if (form === "named" && hasWords && !date) return undefined;
    return {
      version,
      package: groups.package ?? null,
      name,
      date,
      ...statusInHeading(rest),
      ...(further.length > 0 && { further }),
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

export function pendingTitle(form: ReleaseTitle["form"], name: string | null = null): ReleaseTitle {
  return { version: UNRELEASED, package: name, date: undefined, yanked: false, form };
}

export function readReleaseTitle(written: string): ReleaseTitle | undefined {
  if (written.length > MAX_TITLE_LENGTH || ABOUT_A_VERSION.test(written)) return undefined;
  const title = RESPELLINGS.reduce(
    (text, { pattern, respell }) => text.replace(pattern, respell),
    written.replace(DECORATION, ""),
  );
  if (NEXT_OF_LINE.test(title)) return pendingTitle("certain");
  const name = PENDING_PACKAGE.exec(title)?.groups?.package;
  if (name || PENDING.test(title)) return pendingTitle(SAYS_PENDING.test(title) ? "certain" : "titled", name);
  return /\d/.test(title) ? (dateFirst(title) ?? versionFirst(title)) : undefined;
}
