// Tells the markups apart by their content. A file's name only settles doubtful cases.
import { readReleaseTitle } from "../../parse/releases/heading.js";
import { baseName } from "../fragments/detect.js";
import type { InputFile } from "../input-file.js";
import { DATA_FILE } from "../names.js";
import { DEBIAN_HEADER } from "./debian.js";
import { isRule, readLines } from "./lines.js";
import { withNotesBelowVersions } from "./plain/inline-notes.js";
import { findReleaseLines } from "./plain/release-lines.js";

export type Markup = "markdown" | "rst" | "debian" | "cpan" | "plain-text";

/** The start of a file is enough to tell. */
const SAMPLE_LENGTH = 30_000;

const RST_NAME = /\.rst$/i;
const MARKDOWN_NAME = /\.(?:md|mdx|markdown)$/i;
/** `## Fixed`, `# 1.2.0` or `# Changelog`; but not a comment in a shell example. */
const MARKDOWN_HEADING = /^(?:#{2,6} ?[^\s#]|# ?(?:.{0,40}\d\.\d|.{0,40}(?:change|release|history|news)))/gim;
/** A link, a link's definition, a fence, a comment, a table or front matter. */
const MARKDOWN_MARK =
  /\]\((?:https?:|[./#])|^\[[^\]\n]{0,99}[^\d\]\n][^\]\n]{0,99}\]: \S|^ {0,8}```|^<!--|^\|[ :]*---|(?<![\s\S])---\r?\n\w+:/gm;
const CODE_OR_BOLD = /`[^`'\n]{1,200}`|\*\*\w[^*\n]{0,200}\*\*/g;
/** A directive, a link target, a role or a link. */
const RST_MARK =
  /^ {0,8}\.\. (?:[\w:-]{1,40}::|_[^:\n]{1,200}:)|(?<![\w`]):[a-z:]{2,20}:`[^`\s]|[>\w]`__?(?!\w)/gm;
/** Marks that are valid in Markdown or usual in plain text too. */
const WEAK_RST_MARK = /(?<!`)``[^`\s][^`\n]{0,200}``(?!`)|\w::\r?\n\r?\n /g;
const UNDERLINE = /^([-=~^"'*+#.])\1{2,}[ \t]*\r?$/m;
/** In Markdown this would open a code block, and hide the releases below. */
const TILDE_UNDERLINE = /[\w)]:?\n {0,3}~{8,}$/m;
/** What Markdown would misread: other bullets and underlines, deep indentation, `<stdio.h>`, `a*b`, `__name__`. */
const PLAIN_MARK =
  /^ {0,8}(?:o|\*\*|\*\)|•) |^[~^]{3}|\n\r?\n(?:={3}|\t| {4}\w)|\f|<[\w/]{1,40}\.\w{1,3}>|[\w_]\*|\b__\w/gm;
const RDOC_HEADING = /(?:^|\n\n)={1,6} \p{Lu}[^\d\n]*\n\n/u;
const CPAN_TITLE =
  /^[ \t]{0,20}(?:revision|release|change) history for (?:perl|[\w]+(?:::|-)[A-Z])|^\{\{ ?\$NEXT/im;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** A fragment such as towncrier's `12.bugfix` has no ending to tell its markup. */
export function isRstNote({ name, text }: InputFile): boolean {
  if (MARKDOWN_NAME.test(name)) return false;
  return RST_NAME.test(name) || count(text, RST_MARK) > count(text, MARKDOWN_MARK);
}

/** Each of the formats asks about the same file. */
const known = new WeakMap<InputFile, Markup>();

export function markupOf(file: InputFile): Markup {
  const markup = known.get(file) ?? judgeMarkup(file);
  known.set(file, markup);
  return markup;
}

function judgeMarkup(file: InputFile): Markup {
  const name = baseName(file);
  const sample = file.text.slice(0, SAMPLE_LENGTH);
  const isNamedMarkdown = MARKDOWN_NAME.test(name);
  if (DATA_FILE.test(name) || (isNamedMarkdown && sample.search(MARKDOWN_HEADING) >= 0)) return "markdown";
  const text = sample.replace(/\r\n?/g, "\n");
  if (DEBIAN_HEADER.test(text.replace(/^(?:#.*\n|\s)*/, ""))) return "debian";

  const headings = count(text, MARKDOWN_HEADING);
  const markdownMarks = headings + count(text, MARKDOWN_MARK);
  const rstMarks = count(text, RST_MARK);
  if (RST_NAME.test(name)) {
    if (UNDERLINE.test(text)) return "rst";
    if (headings > rstMarks) return "markdown";
    // With no underlined title, its releases are bare lines.
    return findReleaseLines(readLines(text)).length > Math.max(1, rstMarks * 2) ? "plain-text" : "rst";
  }
  if (isNamedMarkdown) {
    if (markdownMarks > 0) return "markdown";
    return rstMarks > 0 && UNDERLINE.test(text) ? "rst" : CPAN_TITLE.test(text) ? "cpan" : "markdown";
  }
  const literals = count(text, WEAK_RST_MARK);
  const isMostlyLiterals = literals * 2 > count(text, CODE_OR_BOLD);
  if (UNDERLINE.test(text) && rstMarks + (isMostlyLiterals ? literals : 0) > markdownMarks) return "rst";

  const lines = withNotesBelowVersions(readLines(text)).filter((line) => !line.text.startsWith("#"));
  const releases = findReleaseLines(lines);
  if (headings === 0 && releases.length > 0 && TILDE_UNDERLINE.test(text)) return "plain-text";
  if (markdownMarks * 2 >= Math.max(1, releases.length)) return "markdown";
  if (CPAN_TITLE.test(text)) return "cpan";
  if (TILDE_UNDERLINE.test(text) || (releases.length === 0 && RDOC_HEADING.test(text))) return "plain-text";
  // Underlined titles above ordinary bullets are valid Markdown, so there it takes marks that Markdown would misread.
  const isValidMarkdown = releases.every(
    ({ index }) =>
      isRule(lines[index + 1]) && !isRule(lines[index - 1]) && readReleaseTitle(lines[index]?.text ?? ""),
  );
  const plainMarks = count(text.replace(CODE_OR_BOLD, ""), PLAIN_MARK);
  if (isValidMarkdown && plainMarks <= count(text, CODE_OR_BOLD)) return "markdown";
  const startsWithVersion = /^v?\d/.test(lines[releases[0]?.index ?? 0]?.text ?? "");
  return name === "Changes" && startsWithVersion ? "cpan" : "plain-text";
}
