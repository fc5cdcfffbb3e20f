// The ways in which a heading can give a version. The tests read every example.
import { compareVersions } from "../../versions/version.js";

/** Two or more numbers, with any epoch, pre-release and build: `1.2`, `21.12b0`, `1!1.0`, `1:2.0~rc1-1`, `3.0.0+7`. */
export const VERSION = String.raw`(?:\d\d?[!:])?\d+(?:\.\d+)+(?:(?:[-.+_~]?[a-z]|[-+_]\d|~\d{4})[a-z\d]*(?:[-.+_~][a-z\d]+)*)?`;
export const PACKAGE = String.raw`(?<package>(?:@[\w.-]+/)?[a-z][\w./-]*?)`;

const SORT_OF_RELEASE = "(?:supported|stable|major|minor|patch|bugfix|security|maintenance) releases?";
const VERSION_WORD = String.raw`(?:version|ver\.?|${SORT_OF_RELEASE}|released?(?: notes)?(?: for)?|rel\.?|(?:noteworthy |notable )?change(?:s|log) (?:in|for)|changelog|(?:what['’]s )?(?:new|changed) in|new for|版本|версия)`;
const VERSION_THEN_REST = String.raw`\[?(?:v\.? ?|\.)?(?<version>${VERSION})\]?(?<rest>.*)$`;
const NAME = String.raw`(?<name>(?:[\w.@/-]+:? ){0,2}?[\w.@/-]+:?(?: [–—|] |[ -]))`;

export interface HeadingForm {
  pattern: RegExp;
  /**
   * `certain`: only a version, date and tags. `titled`: other words follow. `named`: a name comes first, as in "kiln
   * 1.2".
   */
  form: "certain" | "titled" | "named";
  /** Headings, each with the version that it gives. */
  examples: Record<string, string>;
}

function row(form: HeadingForm["form"], pattern: string, examples: HeadingForm["examples"]): HeadingForm {
  return { form, pattern: new RegExp(`^${pattern}`, "i"), examples };
}

/** The first form that matches wins. */
export const HEADING_FORMS: readonly HeadingForm[] = [
  row(
    "certain",
    String.raw`(?:(?:from )?v?\d+(?:\.\d+)+|v?\d+\.\d+\.x)(?:-\w+)?(?: \([\d-]{10}\))?(?: ?(?:(?:--?|=)>|→|\.{2,3}) ?| to )${VERSION_THEN_REST}`,
    {
      "1.1.0 -> 1.2.0": "1.2.0",
      "1.1.0 --> 1.2.0": "1.2.0",
      "v1.1.0...v1.2.0": "1.2.0",
      "From 1.1 to 1.2": "1.2",
      "1.1.x to 1.2.0": "1.2.0",
      "1.1 (2023-01-05) to 1.2": "1.2",
      "1.2-7 -> 1.2-8": "1.2-8",
    },
  ),
  row("certain", String.raw`changes since \S+ \(a\.?k\.?a\.?,? ${VERSION_THEN_REST}`, {
    "Changes since v1.1.0 (a.k.a., v1.2.0)": "1.2.0",
  }),
  row("certain", `r${VERSION_THEN_REST}`, { "r1.2.0": "1.2.0" }),
  row("certain", `(?:${VERSION_WORD}:? ?){0,2}${VERSION_THEN_REST}`, {
    "[v1.2.0] - 2024-05-01": "1.2.0",
    "Release notes for 1.2": "1.2",
    "New in version 1.2": "1.2",
    "New for 1.2:": "1.2",
    "V 1.2": "1.2",
    "Noteworthy changes in release 1.2 (2024-05-01)": "1.2",
    "2.0-beta 2": "2.0-beta.2",
    "1!1.0": "1!1.0",
    "1:2.0-1": "1:2.0-1",
    "1.0~rc1": "1.0~rc1",
    "1.23_01": "1.23_01",
    "5.0.0.SR1": "5.0.0.SR1",
    "1.1.1b": "1.1.1b",
    "0.8.4+10": "0.8.4+10",
    "2.0.0 GA": "2.0.0",
    "2.0 RC1": "2.0-rc.1",
    "2.0 Release Candidate 2": "2.0-rc.2",
    "2.0 (Beta 3)": "2.0-beta.3",
    "2.0 [rc2]": "2.0-rc.2",
    "2.0 [rc]": "2.0-rc",
    "2.0 Preview Release 4": "2.0-preview.4",
    "2.0.0@RC-1": "2.0.0-rc.1",
    "2.0 M1": "2.0-m.1",
  }),
  row("certain", String.raw`\[?${PACKAGE}(?:@|: v|[-/]v)${VERSION_THEN_REST}`, {
    "@kiln/glaze@1.2.0": "1.2.0",
    "kiln-cli-v1.2.0": "1.2.0",
  }),
  row("titled", String.raw`(?:major )?changes between .{1,40} and (?:\w+ )?${VERSION_THEN_REST}`, {
    "Changes between 1.1.1a and 1.1.1b [26 Feb 2019]": "1.1.1b",
  }),
  row("titled", String.raw`changes from .{1,40} to (?:\w+ )?${VERSION_THEN_REST}`, {
    "Changes from 1.1 to 1.2": "1.2",
  }),
  row("certain", String.raw`(?<package>@[\w.-]+/[\w.-]+) ${VERSION_THEN_REST}`, {
    "@kiln/glaze 1.2.0": "1.2.0",
  }),
  row(
    "titled",
    String.raw`\[?(?:v|version |release )(?<version>\d+(?:-(?:alpha|beta|rc|pre)\.?\d{0,3})?)\]?(?<rest>(?: .*)?)$`,
    { v12: "12", "v12-rc1": "12-rc1" },
  ),
  row(
    "named",
    String.raw`\[?(?:${VERSION_WORD} )?(?!.*\b(?:since|to|from|for|in|before|with)\s+v?\d(?!\d{3}\W*$))${NAME}${VERSION_THEN_REST}`,
    {
      "Kiln 2.0.0 GA": "2.0.0",
      "kiln-1.2.3": "1.2.3",
      "kiln-cli — 1.3.0 - 2025-03-20": "1.3.0",
      "Changes in Kiln 1.2": "1.2",
    },
  ),
];

/** Odd spellings of a version, which are put right before the forms are tried. Each example gives 1.2.0. */
export const RESPELLINGS: { example: string; pattern: RegExp; respell(written: string): string }[] = [
  { example: "[ 1.2.0 ]", pattern: /^\[ [^[\]]{1,40}\]/, respell: (all) => `[${all.slice(1, -1).trim()}]` },
  {
    example: "[kiln] 1.2.0",
    pattern:
      /^\[(?!unreleased|yanked|withdrawn|retracted|removed|deleted)[a-z][\w./-]{1,40}\] (?=v?\d+\.\d)/i,
    respell: (all) => `${all.slice(1, -2)} `,
  },
  { example: "~~1.2.0~~", pattern: /^~~\[?v?\d[^~]*~~$/, respell: (all) => `${all.slice(2, -2)} [YANKED]` },
  { example: "Version ~~1.1.9~~ 1.2.0", pattern: /(?<= )~~v?\d[\w.-]*~~ (?=v?\d)/, respell: () => "" },
  { example: "(1.2.0) 2024-05-01", pattern: /^\(v?\d+\.[\d.]+\)/, respell: (all) => all.slice(1, -1) },
  {
    example: "[YANKED] 1.2.0",
    pattern: /^\[(?:yanked|withdrawn|retracted|removed|deleted)\] \[?v?\d\S*(?: \W.*)?$/i,
    respell: (all) => all.replace(/^(\S+) (.*)/, "$2 $1"),
  },
  {
    example: "REL_1_2_0",
    pattern: /^(?:rel(?:ease)?[-_]?|v)?\d{1,3}(?:_\d{1,3}){1,3}(?![\w.])/i,
    respell: (tag) => tag.replace(/^\D+/, "").replaceAll("_", "."),
  },
  {
    example: "Changes between Kiln 1.2.0 and 1.1.0",
    pattern: /(?<=^changes between (?:\p{L}+ )?)\d[\d.]* and \d[\d.x]*$/iu,
    respell: (both) =>
      both
        .split(" and ")
        .sort((a, b) => compareVersions(a.replace(".x", ""), b.replace(".x", "")))
        .join(" and "),
  },
  {
    example: "Next Release (1.2.0)",
    pattern: /^(?:(?:next|upcoming) (?:release|version)|tb[acd])(?:: | \(| [-–—] | )v?\d\S*$/i,
    respell: (all) => `${/\d[^\s)]*/.exec(all)?.[0]} (TBC)`,
  },
  {
    example: "Next (kiln 1.2.0)",
    pattern: /^next \((?:[\w-]+ )?v?\d\S*\)$/i,
    respell: (all) => `${all.slice(all.indexOf("(") + 1, -1)} (TBC)`,
  },
  { example: "1.2.0-2024-05-01", pattern: /(?<=\.\d{1,3})[-_](?=20\d\d-\d\d-\d\d$)/, respell: () => " " },
];
