// The titles of releases in projects without dotted version numbers.
import type { RootContent } from "mdast";
import type { MarkdownDocument } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import type { ReleaseHeading } from "./choose.js";
import { dateAlone, findDate, type WrittenDate } from "./dates/forms.js";
import { type ReleaseTitle, VERSION } from "./heading.js";

const MONTH_AND_YEAR = /^(?:\p{L}{3,10},? \d{4}|\d{4}-\d\d)$/u;
const NUMBERED =
  /^(?:(?:build|rev(?:ision)?|changes with) |r|(?<name>[a-z][\w-]{1,40}) )?(?<number>\d{1,6})(?:(?<=with \d+):)?(?<rest>(?:,? .{1,60})?)$/i;
const COMING =
  /^(?:coming in )?build (\d{1,6})[ ,(-]+(?:as yet |currently )?(?:unreleased|not yet released)\)?$/i;

const OPENING_VERSION = new RegExp(
  `^(?:v|(?:change summary for )?version )?(?<version>${VERSION})(?<rest>$|:| [-–—] )`,
  "i",
);

function titleOf(version: string, date?: WrittenDate): ReleaseTitle {
  return { version, package: null, date, yanked: false, form: "certain" };
}

/** `2024-05-01` is the version 2024.05.01. `20240501` is a version as it stands. */
export function readDateTitle(title: string): ReleaseTitle | undefined {
  const date = dateAlone(title);
  if (!date?.dayFirst || date.dayFirst !== date.monthFirst) return undefined;
  return titleOf(/^\[?(\d{8})\]?$/.exec(title)?.[1] ?? date.dayFirst.replaceAll("-", "."), date);
}

/** Where most dates have a version on the line below them, those are the releases' versions. */
export function withVersionsBelow(
  dated: ReleaseHeading[],
  blocks: readonly RootContent[],
  document: MarkdownDocument,
): ReleaseHeading[] {
  const below = dated.map(({ index }) => {
    const block = blocks[index + 1];
    return block?.type === "paragraph" ? OPENING_VERSION.exec(textOf(block, document))?.groups : undefined;
  });
  if (below.filter(Boolean).length * 2 <= dated.length) return dated;
  return dated.map((heading, place) => {
    const { version = heading.version, rest } = below[place] ?? {};
    return { ...heading, version, isRepeated: rest === "" };
  });
}

/** `May 2024` is the version 2024.05, which has no date. */
export function readMonthTitle(title: string): ReleaseTitle | undefined {
  if (!MONTH_AND_YEAR.test(title)) return undefined;
  const firstDay = (findDate(`1 ${title}`) ?? findDate(`${title}-01`))?.dayFirst;
  return firstDay ? titleOf(firstDay.slice(0, "YYYY-MM".length).replace("-", ".")) : undefined;
}

/** `12`, `r12`, `Build 12`, `Changes with 12:` or `kiln 12`, and perhaps a date or "unreleased". */
export function readNumberTitle(title: string): ReleaseTitle | undefined {
  const coming = COMING.exec(title)?.[1];
  if (coming) return { ...titleOf(coming), announced: true };
  const { name, number, rest = "" } = NUMBERED.exec(title)?.groups ?? {};
  const date = dateAlone(rest);
  if (number === undefined || (rest !== "" && !date)) return undefined;
  return name ? { ...titleOf(number, date), form: "named", name: name.toLowerCase() } : titleOf(number, date);
}
