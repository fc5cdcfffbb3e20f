import type { AffectedRange } from "../../model/index.js";

/** The line above an advisory's list of versions. */
export const LIST_LABEL = /^(affected|fixed) versions?:?$/i;

/** `1.21.?` and `1.21.x` give `1.21`, the whole line. */
const VERSION = /(?<![\w.])v?(\d+\.\d+(?:\.\d+(?:-(?:alpha|beta|rc)[.\d]*\d)?)?)(?:\.[?x*])?/g;
const OPERATOR = /(?:(<=|≤|>=|≥|<|>)|==?)\s?$/;
const OR_EARLIER = /\b(?:and|or) (?:earlier|older|prior|below)\b/i;
const OR_LATER = /^\+|\b(?:and|or) (?:later|newer|above)\b/i;
const TO = /^\s?(?:[-–—]|to|through)\s?$/;

export function versionsIn(row: string): string[] {
  return [...row.matchAll(VERSION)].map(([, version = ""]) => version);
}

/** The last version before x.y.z, where the number alone tells it. */
function justBefore(version: string): string | null {
  const [, line, patch] = /^(\d+\.\d+)\.([1-9]\d*)$/.exec(version) ?? [];
  return line ? `${line}.${Number(patch) - 1}` : null;
}

type Bounds = Pick<AffectedRange, "from" | "to">;
const UNREADABLE: Bounds = { from: null, to: null };

function oneVersion(version: string, operator: string | undefined, after: string): Bounds {
  if (operator === "<") return { from: null, to: justBefore(version) };
  if (operator === ">") return UNREADABLE;
  if (operator === "<=" || operator === "≤" || OR_EARLIER.test(after)) return { from: null, to: version };
  if (operator !== undefined || OR_LATER.test(after)) return { from: version, to: null };
  return { from: version, to: version };
}

/** The last version of a range, given what stands between its two versions. */
function upperBound(between: string, version: string): string | null {
  if (TO.test(between)) return version;
  const operator = /^(?:,| and)? ?(<=?) ?$/.exec(between)?.[1];
  return operator ? oneVersion(version, operator, "").to : null;
}

/** Reads a row such as `kubelet v1.22.0 - v1.22.1` or `kubelet <= v1.19.14`. */
export function readRange(text: string): AffectedRange {
  const [first, second, third] = text.matchAll(VERSION);
  if (!first) return { component: null, ...UNREADABLE, text };
  const before = text.slice(0, first.index);
  const component = before.replace(OPERATOR, "").trim().replace(/:$/, "") || null;
  const [written, version = ""] = first;
  const after = text.slice(first.index + written.length, second?.index);
  if (!second) return { component, ...oneVersion(version, OPERATOR.exec(before)?.[1], after), text };
  const to = third || OPERATOR.exec(before)?.[1] === ">" ? null : upperBound(after, second[1] ?? "");
  return { component, ...(to ? { from: version, to } : UNREADABLE), text };
}
