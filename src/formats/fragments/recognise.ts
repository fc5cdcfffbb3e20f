// Tells fragments from changelogs by name and content. It runs on every input, so it imports no parser.
import { readReleaseTitle } from "../../parse/releases/heading.js";

export type FragmentFormat = "changelore" | "changesets" | "changie" | "release-note" | "scriv" | "towncrier";

export interface Candidate {
  /** The file's own name, without folders. */
  name: string;
  text: string;
  /** It lies where a tool keeps fragments, so it may be one on weaker evidence. */
  inFragmentFolder: boolean;
}

export interface FrontMatter {
  yaml: string;
  /** The line on which `yaml` starts. */
  yamlLine: number;
  body: string;
  bodyLine: number;
}

/** `"@scope/name": minor`, perhaps with a comment after it. */
export const BUMP =
  /^["']?(?<name>[^\s"':]+)["']? *: *["']?(?<bump>major|minor|patch|none)["']?(?:\s+#.*)?$/i;

/** Well above any pull request's description. A longer text is a changelog, and is spared these tests. */
const LONGEST_FRAGMENT = 100_000;
const DATA_FILE = /\.(?:json|ya?ml)$/i;
const TEXT_ENDING = /\.(?:md|markdown|rst|txt)$/i;
/** A heading, or a line that starts with a version. */
const TITLE = /^#{1,6}(.+)|^(\[?v?\d+\.\d.*)/gm;
/** `v1.2.0.md`, `2024.05.md`, `1.x.md`: one release's notes, or one line's. */
const VERSION_NAME = /^v?\d+\.(?:\d|x\b)/i;
const SCRIV_NAME = /^\d{8}_\d{4,6}_/;
const TOWNCRIER_NAME = /^(?:\d+|\+.*|[a-z]+-\d+)\.[a-z][\w-]*(?:\.\d+)?$/i;
const NOTE_FENCE = /^ {0,3}`{3,}[ \t]*release-notes?\b/im;
const OWN_KEY = /^(?:kind|pr|sig|actionRequired)[ \t]*:/im;
const RELEASE_KEY = /^(?:version|release|title|layout)[ \t]*:/im;
const OPENS_WITH_SECTION = /^(?:#{1,6}[ \t]|[-*+] |<!--|.+\r?\n[.=~^-]{3,}[ \t]*\r?\n)/;
const DASHES = /^---+[ \t]*$/;

export function withoutEnding(name: string): string {
  return name.replace(TEXT_ENDING, "");
}

export function isBlankYaml(line: string): boolean {
  return /^\s*(?:#|$)/.test(line);
}

export function splitFrontMatter(text: string): FrontMatter | undefined {
  if (!text.trimStart().startsWith("---")) return undefined;
  const lines = text.split(/\r\n?|\n/);
  const open = lines.findIndex((line) => line.trim() !== "");
  const close = lines.findIndex((line, index) => index > open && DASHES.test(line));
  if (close < 0 || !DASHES.test(lines[open]?.trim() ?? "")) return undefined;
  const yaml = lines.slice(open + 1, close).join("\n");
  return { yaml, yamlLine: open + 2, body: lines.slice(close + 1).join("\n"), bodyLine: close + 2 };
}

export function fragmentFormat(file: Candidate): FragmentFormat | undefined {
  if (file.text.length > LONGEST_FRAGMENT) return undefined;
  if (DATA_FILE.test(file.name)) return isChangie(file) ? "changie" : undefined;
  if (VERSION_NAME.test(file.name)) return undefined;
  const front = splitFrontMatter(file.text);
  return front ? byFrontMatter(front, file) : byNameAndText(file);
}

function hasRelease(text: string): boolean {
  for (const [, heading, line = ""] of text.matchAll(TITLE)) {
    const title = readReleaseTitle((heading ?? line).trim());
    if (title && (title.form === "certain" || title.date || (heading && title.form === "titled")))
      return true;
  }
  return false;
}

function isChangie({ name, text, inFragmentFolder }: Candidate): boolean {
  const has = (key: RegExp): boolean => !/\.json$/i.test(name) && key.test(text);
  const [hasBody, hasLabel] = [has(/^body[ \t]*:/m), has(/^(?:kind|time|custom)[ \t]*:/m)];
  return inFragmentFolder ? hasBody || hasLabel : hasBody && hasLabel;
}

function byFrontMatter(
  { yaml, body }: FrontMatter,
  { inFragmentFolder }: Candidate,
): FragmentFormat | undefined {
  if (OWN_KEY.test(yaml) && !RELEASE_KEY.test(yaml) && (inFragmentFolder || !hasRelease(body)))
    return "changelore";
  const lines = yaml.split("\n").filter((line) => !isBlankYaml(line));
  const bumps = lines.filter((line) => BUMP.test(line.trim()));
  if (bumps.length > 0 && bumps.length === lines.length) return "changesets";
  if (!inFragmentFolder || /^(?:version|release)[ \t]*:/im.test(yaml) || hasRelease(body)) return undefined;
  // As `changeset --empty` writes it.
  if (lines.length === 0 && body.trim() === "") return "changesets";
  // What is left is a faulty fragment of one sort or the other, and its reader will say how.
  return bumps.length > 0 || /^\s*["'@]/.test(yaml) ? "changesets" : "changelore";
}

function byNameAndText({ name, text, inFragmentFolder }: Candidate): FragmentFormat | undefined {
  const stem = withoutEnding(name);
  if (SCRIV_NAME.test(stem)) return "scriv";
  if (NOTE_FENCE.test(text) && (inFragmentFolder || !hasRelease(text))) return "release-note";
  if (TOWNCRIER_NAME.test(stem) && (inFragmentFolder || !hasRelease(text))) return "towncrier";
  if (!inFragmentFolder || hasRelease(text) || /\.tpl$/i.test(stem)) return undefined;
  if (text.trimStart().startsWith("---")) return "changelore";
  return OPENS_WITH_SECTION.test(text.trimStart()) ? "scriv" : "towncrier";
}
