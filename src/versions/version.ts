/** The version of notes that no release holds yet. It sorts after every other. */
export const UNRELEASED = "unreleased";

interface Parts {
  numbers: number[];
  /** Where the suffix puts the version: before the plain numbers (-1), at them (0) or after them (1). */
  phase: -1 | 0 | 1;
  /** The suffix as runs of letters and of digits, so that `rc10` follows `rc9`. */
  suffix: (string | number)[];
}

const NUMBERS = /^v?(\d+(?:\.\d+)*)/i;
const AFTER_RELEASE = new Set(["post", "p", "pl", "patch", "r", "rev", "sp", "hotfix"]);
const SAME_AS_RELEASE = new Set(["final", "release", "ga", "stable", "lts"]);
const SHORT_LABELS = new Map([
  ["a", "alpha"],
  ["b", "beta"],
  ["c", "rc"],
]);

function split(version: string): Parts {
  const numbers = NUMBERS.exec(version);
  const rest = version.slice(numbers?.[0].length ?? 0).split("+", 1)[0] ?? "";
  const suffix = (rest.toLowerCase().match(/\d+|\p{L}+/gu) ?? []).map((run) =>
    /^\d/.test(run) ? Number(run) : (SHORT_LABELS.get(run) ?? run),
  );
  return { numbers: numbers?.[1]?.split(".").map(Number) ?? [], phase: phaseOf(suffix[0]), suffix };
}

function phaseOf(label: string | number | undefined): Parts["phase"] {
  if (label === undefined || SAME_AS_RELEASE.has(String(label))) return 0;
  return AFTER_RELEASE.has(String(label)) ? 1 : -1;
}

function order<T extends string | number>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** PEP 440's `dev` precedes all; then, as in semver, a shorter suffix, then numbers, then words. */
function rank(part: string | number | undefined): number {
  if (part === "dev") return 0;
  if (part === undefined) return 1;
  return typeof part === "number" ? 2 : 3;
}

function compareParts(a: Parts, b: Parts): number {
  for (let i = 0; i < Math.max(a.numbers.length, b.numbers.length); i++) {
    const result = order(a.numbers[i] ?? 0, b.numbers[i] ?? 0);
    if (result !== 0) return result;
  }
  if (a.phase !== b.phase) return order(a.phase, b.phase);
  for (let i = 0; i < Math.max(a.suffix.length, b.suffix.length); i++) {
    const [left, right] = [a.suffix[i], b.suffix[i]];
    const result = order(rank(left), rank(right)) || order(left ?? 0, right ?? 0);
    if (result !== 0) return result;
  }
  return 0;
}

/**
 * Orders versions, oldest first: semver, calendar versions, any count of parts and PEP 440.
 * A leading `v` and build metadata make no difference, and `1.2` equals `1.2.0`.
 */
export function compareVersions(a: string, b: string): number {
  const pending = Number(a.toLowerCase() === UNRELEASED) - Number(b.toLowerCase() === UNRELEASED);
  return pending || compareParts(split(a), split(b));
}

/** `v1.2.3` → `1.2.3`. */
export function withoutV(version: string): string {
  return version.replace(/^v(?=\d)/i, "");
}

/** The leading numbers: `1.26.0-rc.1` → `[1, 26, 0]`. */
export function versionNumbers(version: string): number[] {
  return split(version).numbers;
}

export function isPrerelease(version: string): boolean {
  const { numbers, phase } = split(version);
  return numbers.length > 0 && phase < 0;
}

/** Whether this is x.y.0 itself, the release that opens a line. */
export function opensLine(version: string): boolean {
  const { numbers, phase } = split(version);
  return numbers.length > 1 && phase === 0 && numbers.slice(2).every((part) => part === 0);
}

/** The maintenance line: `1.26.3` → `1.26`. Null for a version with fewer than two numbers. */
export function lineOf(version: string): string | null {
  return /^v?(\d+\.\d+)/i.exec(version)?.[1] ?? null;
}
