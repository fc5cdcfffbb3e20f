// What makes a line look like the heading of a release.
import { findDate } from "../releases/dates/forms.js";
import { isMention, readAmongWords } from "../releases/habit.js";
import { readReleaseTitle } from "../releases/heading.js";

/** A line that is no release heading, with what is known of its place. */
export interface Suspect {
  line: string;
  /** Without its Markdown marks. */
  text: string;
  version: string | undefined;
  /** `peer`: a heading at the level of the releases around it, or above it. */
  shape: "peer" | "heading" | "line" | "bullet";
  isOverBullet: boolean;
  /** Whether the next line is a bullet inside this one. */
  hasNested: boolean;
  /** Whether a blank line is above it, so that it does not go on with a sentence. */
  standsApart: boolean;
  /** Whether a blank line is below it too. */
  isAlone: boolean;
  /** Whether the nearest release above it is on the line of text before. */
  followsRelease: boolean;
  /** Whether a release is on the next line of text. */
  precedesRelease: boolean;
  /** Whether its version has as many numbers as that of a release beside it. */
  isAlike: boolean;
  /** Whether its version is none of the file's releases. */
  isNew: boolean;
  /** Whether its version also lies between those of the releases around it. */
  fits: boolean;
  /** Whether its version is new, and has the major version of the release above it. */
  isRelated: boolean;
  /** Whether its version is new, and a patch of the release above it. */
  isPatchOfAbove: boolean;
}

export const VERSION_FIRST = /^\W{0,3}(?:(?:version|release|rel\.?) )?(?:v\.?)?\d+\.\d/i;
const VERSION_THEN_TITLE = /^v?\d+\.\d\S*(?: [-–—]|:) \p{Lu}.{0,60}[^.:]$/u;
/** "License: Apache 2.0", "Semantic Versioning 2.0.0", "Kiln 2.0 changelog". */
const OF_PREAMBLE =
  /^[\p{L} ]+: |change ?log|versioning|semver|licen[cs]e|release notes|\bdocs\b|^current /iu;
const WHOLE_LINE = /^\W{0,3}(?:(?:version|release) )?v?\d+(?:\.\d+)*\.x\b/i;
/** Numbers with other marks between them than a version has: `1-2-0`, `1. 2. 0`, `kiln_1_2`. */
const ODD_NUMBERS = /^(?:\p{L}{1,12}[ _-]?)?\d{1,3}(?:[-_,;.] ?\d{1,3}){1,3}(?: \W.*)?$/u;
/** A heading's marks where they open no heading: in a quote, in a list, or at the end of a line. */
const BURIED_HEADING = /(?:^[\s>]|[^\s#] ?)#{2,6} \[?v?\d+\.\d/;
const MAX_TITLE_WORDS = 3;

/** A heading in inline code is only quoted. */
export function hasBuriedHeading(line: string): boolean {
  return line.includes("## ") && BURIED_HEADING.test(line.replace(/`[^`]+`/g, ""));
}

/** Whether a text has few enough words beside its version to be a title, and is no sentence or requirement. */
function isShortTitle(text: string): boolean {
  return (
    !/[.+]$|^(?:requires|needs|bundles|uses|includes) /i.test(text) &&
    (text.match(/\p{L}{2,}/gu)?.length ?? 0) <= MAX_TITLE_WORDS
  );
}

/** Above the first release, text is skipped as a preamble. So less must do there to show a title, if its version fits. */
export function isTitleAtTop(suspect: Suspect): boolean {
  const { text, shape, fits, isAlike, isOverBullet, hasNested, standsApart, precedesRelease } = suspect;
  const isOverNotes = shape === "bullet" ? hasNested : !precedesRelease && (standsApart || shape !== "line");
  if (!fits || !isOverNotes || isMention(text) || OF_PREAMBLE.test(text)) return false;
  return (
    VERSION_THEN_TITLE.test(text) ||
    (isShortTitle(text) && (isAlike || isOverBullet || VERSION_FIRST.test(text)))
  );
}

/** The signs of a release heading. The tests put each example between the releases 1.3.0 and 1.1.0. */
export const SIGNS: { example: string; test(suspect: Suspect): boolean }[] = [
  {
    example: "## Changes that 1.2.0 makes to migrations",
    test: ({ shape, fits, text }) => shape === "peer" && fits && !isMention(text),
  },
  {
    example: "## 1-2-0",
    test: ({ shape, text, followsRelease, version }) =>
      shape === "peer" && !followsRelease && !version && ODD_NUMBERS.test(text),
  },
  {
    example: "> ## 1.2.0",
    test: ({ line, isNew }) => isNew && hasBuriedHeading(line),
  },
  {
    example: "**Kiln 1.2.0**",
    test: ({
      shape,
      text,
      fits,
      standsApart,
      isOverBullet,
      isAlone,
      isAlike,
      precedesRelease,
      followsRelease,
    }) =>
      (shape === "heading" || (shape === "line" && standsApart)) &&
      fits &&
      (isOverBullet || (shape === "line" && isAlone && isAlike && !precedesRelease)) &&
      !followsRelease &&
      isShortTitle(text) &&
      readAmongWords(text) !== undefined,
  },
  {
    example: "## Spring cleaning (2024-05-01)",
    test: ({ shape, text, followsRelease }) =>
      shape === "peer" &&
      !followsRelease &&
      findDate(text) !== undefined &&
      !/\b(?:before|until|prior)\b/i.test(text),
  },
  {
    example: "## 1.2.x",
    test: ({ shape, text, isOverBullet, followsRelease }) =>
      shape === "peer" && isOverBullet && !followsRelease && WHOLE_LINE.test(text),
  },
  {
    example: "#### 1.2.0: the big one",
    test: ({ shape, text, fits }) => shape === "heading" && fits && VERSION_FIRST.test(text),
  },
  {
    example: "Version 1.2.0\n\nSome words.",
    test: ({ shape, text, fits, standsApart, isOverBullet }) =>
      shape === "line" &&
      fits &&
      (standsApart || isOverBullet) &&
      !text.endsWith(".") &&
      readReleaseTitle(text)?.form === "certain",
  },
  {
    example: "1.2.0 - The big one\n\nSome words.",
    test: ({ shape, text, fits, isAlone }) =>
      shape === "line" && fits && isAlone && VERSION_THEN_TITLE.test(text),
  },
  {
    example: "1.2.0 BROKEN DO NOT USE",
    test: ({ shape, text, fits, standsApart, isOverBullet }) =>
      shape === "line" &&
      fits &&
      standsApart &&
      isOverBullet &&
      /^v?[\d.]+ [^\p{Ll}].{0,30}[^.]$/u.test(text),
  },
  {
    example: "v1.9.0",
    test: ({ shape, text, version, isRelated, standsApart, isOverBullet, followsRelease }) =>
      shape === "line" &&
      isRelated &&
      standsApart &&
      isOverBullet &&
      !followsRelease &&
      text.replace(/^v/, "") === version,
  },
  {
    example: "- **1.3.1** Fixed the door",
    test: ({ shape, text, isPatchOfAbove }) =>
      shape === "bullet" && isPatchOfAbove && /^v?\d+\.[\d.]+:? \p{Lu}/u.test(text),
  },
  {
    example: "- Version 1.2.0\n  - Seal it",
    test: ({ line, shape, text, fits, hasNested }) =>
      shape === "bullet" &&
      /^\S/.test(line) &&
      fits &&
      hasNested &&
      readReleaseTitle(text)?.form === "certain",
  },
  {
    example: "- 1.2.0 (2024-05-01)",
    test: ({ text, isNew, shape, fits }) =>
      (shape === "line" ? isNew && VERSION_FIRST.test(text) : fits) &&
      readReleaseTitle(text)?.form === "certain" &&
      findDate(text) !== undefined,
  },
];

export function withoutMarks(line: string): string {
  return line
    .replace(/\]\([^()]*\)|<[^<>]*>|[*_`[\]\\]/g, "")
    .replace(/^[\s#>+-]+/, "")
    .trim();
}
