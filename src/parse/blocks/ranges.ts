import type { AffectedRange } from "../../model/index.js";

/** The line above an advisory's list of versions. */
export const LIST_LABEL = /^(affected|fixed) versions?:?$/i;

/** `1.21.?` and `1.21.x` give `1.21`, the whole line. */
const VERSION = /(?<![\w.])v?(\d+(?:\.\d+)+(?:[-+]?(?!v\d)[a-z][a-z\d]*(?:\.\d+)*)?)(?:\.[?x*])?/g;
/** What may stand right before a version, by the sign that it means. */
const OPERATORS = Object.entries({
  "<=": /(?:<=|≤|\b(?:up to(?: and including)?|through))\s?$/i,
  ">=": /(?:>=|≥|\b(?:since|from|starting (?:with|from|in)))\s?$/i,
  "<": /(?:<|\b(?:before|prior to|below|(?:earlier|older) than))\s?$/i,
  ">": /(?:(?<![~=])>|\b(?:after|above|(?:later|newer) than))\s?$/i,
  "=": /==?\s?$/,
});
const OR_EARLIER = /\b(?:and|or) (?:earlier|older|prior|below)\b/i;
const OR_LATER = /^\+|\b(?:and|or) (?:later|newer|above)\b/i;
const TO = /^\s?(?:[-–—]|to)\s?$/;
/** Among the affected versions, such a row names those that are not. In brackets, the words may be about a platform. */
const NOT_AFFECTED =
  /^(?:not\b|except\b|[^(]*(?:\bexcept v?\d|\bunaffected\b|(?:\bnot|n['’]t) (?:affected|vulnerable|impacted)))|\((?:is )?(?:not (?:affected|vulnerable)|unaffected)\)/i;
/** Among the fixed versions, any such word puts a row in doubt, but for "no action needed" and the like. */
const NOT_FIXED =
  /\b(?:not(?! affected| change)|no(?! (?:(?!fix|patch)\w+ ){1,2}(?:needed|required|changes))|none|except|un(?:fixed|patched)|still|pending|planned|partial(?:ly)?|incomplete|tb[ad])\b|n['’]t\b/i;
const ASIDE = /~~.*?~~|(?<=\d.{0,40})\([^()]*\)/g;

/** Splits the text before a version into its words and its operator. */
function splitOperator(before: string): { words: string; operator?: string } {
  const [operator, pattern] = OPERATORS.find(([, pattern]) => pattern.test(before)) ?? [];
  return { words: (pattern ? before.replace(pattern, "") : before).trim(), ...(operator && { operator }) };
}

/** Whether a row among the fixed versions says that the versions it names have no fix, or no whole one. */
export function deniesFix(text: string): boolean {
  return NOT_FIXED.test(text) && text.search(VERSION) >= 0;
}

/** The versions that a row such as `kubelet v1.22.2` or `>= 1.2.4, < 1.3` gives as the first with the fix. */
export function readFixedVersions(text: string): string[] {
  const row = NOT_FIXED.test(text) ? "" : text.replace(ASIDE, "");
  return [...row.matchAll(VERSION)].flatMap(({ 1: version = "", index }) =>
    /^(?:<=?|>)$/.test(splitOperator(row.slice(Math.max(0, index - 30), index)).operator ?? "")
      ? []
      : version,
  );
}

/** The last version before x.y.z, or the line before x.y.0, where the number alone tells it. */
function justBefore(version: string): string | null {
  const [, start, last] =
    /^(\d+\.(?:\d+\.)?)([1-9]\d*)$/.exec(version.replace(/(?<=^\d+\.\d+)\.0$/, "")) ?? [];
  return start ? `${start}${Number(last) - 1}` : null;
}

type Bounds = Pick<AffectedRange, "from" | "to">;
const UNREADABLE: Bounds = { from: null, to: null };

function oneVersion(version: string, operator: string | undefined, after: string): Bounds {
  if (operator === "<") return { from: null, to: justBefore(version) };
  if (operator === ">") return UNREADABLE;
  if (operator === "<=" || OR_EARLIER.test(after)) return { from: null, to: version };
  if (operator === ">=" || OR_LATER.test(after)) return { from: version, to: null };
  return { from: version, to: version };
}

/** The last version of a range, given what stands between its two versions. */
function upperBound(between: string, version: string): string | null {
  if (TO.test(between)) return version;
  const { words, operator } = splitOperator(between);
  return /^(?:,|and)?$/.test(words) && operator?.startsWith("<")
    ? oneVersion(version, operator, "").to
    : null;
}

/** Reads a row such as `kubelet v1.22.0 - v1.22.1` or `kubelet <= v1.19.14`. */
export function readRange(text: string): AffectedRange {
  const [first, second, third] = text.matchAll(VERSION);
  if (!first || NOT_AFFECTED.test(text)) return { component: null, ...UNREADABLE, text };
  const { words, operator } = splitOperator(text.slice(0, first.index));
  const component = words.replace(/:$/, "") || null;
  const [written, version = ""] = first;
  const after = text.slice(first.index + written.length, second?.index);
  if (!second) return { component, ...oneVersion(version, operator, after), text };
  const to = third || operator === ">" ? null : upperBound(after, second[1] ?? "");
  return { component, ...(to ? { from: version, to } : UNREADABLE), text };
}
