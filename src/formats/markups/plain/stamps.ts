// A GNU ChangeLog, or an RPM's, has an entry for each day's work, and names its releases within those entries.
import { findDate, WEEKDAY } from "../../../parse/releases/dates/forms.js";
import { readDateTitle } from "../../../parse/releases/unversioned.js";
import { type Line, skipBlank } from "../lines.js";
import { DOTTED, MAX_LENGTH, type ReleaseLine, tidy, titleOf, wordsIn } from "./title-line.js";

/** The line that opens an entry: a date, a name and an address. */
const STAMP = /^(?:\* )?(?:\d{4}-\d\d-\d\d|[A-Z][a-z]{2} [A-Z][a-z]{2} [\d :A-Z]{6,24})\s[^@]{1,80}@\S+$/;
/** Without an address, it takes a full name after the date. */
const NAME =
  /^(?: \d\d:\d\d)?:? (?!.*\b(?:Release|Version|Fix))\p{Lu}[\p{L}.-]+(?: \p{Lu}[\p{L}.'-]+){1,2}$/u;
const BEFORE_DATE = new RegExp(`^(?:${WEEKDAY},? )?$`, "i");
const STAMPED_RELEASE = /^(?:[-*] )?(?:=+ |[\w-]+: )?(?:released?|version)(?: version)? v?\d\S*(?: |$)/i;

export function isStamp({ text, indent }: Line): boolean {
  if (indent > 0 || text.length > MAX_LENGTH || !/^.{0,16}\d/.test(text)) return false;
  if (STAMP.test(text)) return true;
  const line = tidy(text);
  const [before = "", after = ""] = line.split(findDate(line)?.text ?? line);
  return BEFORE_DATE.test(before) && NAME.test(after);
}

/** An entry whose first line is "Release 1.2" opens that release. */
export function stampedRelease(lines: readonly Line[], index: number): ReleaseLine | undefined {
  const below = skipBlank(lines, index + 1);
  const text = lines[below]?.text ?? "";
  const version = STAMPED_RELEASE.test(text) ? DOTTED.exec(text)?.[1] : undefined;
  const title = version && titleOf(version, lines[index]?.text ?? "");
  if (!title) return undefined;
  const saysMore = wordsIn(text).length > 2;
  return { index, end: saysMore ? index + 1 : below + 1, title };
}

/** A ChangeLog that names no version has a release for each day, as a Markdown file with dates for headings does. */
export function releasesByDay(lines: readonly Line[]): ReleaseLine[] {
  const days: ReleaseLine[] = [];
  for (const [index, line] of lines.entries()) {
    const title = isStamp(line) ? readDateTitle(findDate(tidy(line.text))?.text ?? "") : undefined;
    if (title && title.version !== days.at(-1)?.title.version) days.push({ index, end: index + 1, title });
  }
  return days;
}
