import type { Timing } from "./statement.js";

const WHEN =
  "(?:in|since|as of|from|with|by|after|for(?= v?\\d)|starting(?: in| with| from)?) (?:the |kubernetes |k8s |release |version ){0,2}";
const RELEASE = "(?:v?(\\d+\\.\\d+|(?<=v|version )\\d+\\b)|(an? )?(future|next|later|subsequent|upcoming))";
/** A date for the claim: right after it, or at the head of its sentence. */
const DATED_AFTER = new RegExp(
  `^(?: entirely| completely| status| api(?: version)?| by default| from (?!v?\\d)[^ ]+(?: [^ ]+)?)?,? \\(?${WHEN}${RELEASE}`,
);
const DATED_BEFORE = new RegExp(`^${WHEN}${RELEASE}`);

const NOW: Timing = { when: "now", release: null };
const LATER: Timing = { when: "announced", release: null };

export function compareLines(a: string, b: string): number {
  const [majorA = 0, minorA = 0] = a.split(".").map(Number);
  const [majorB = 0, minorB = 0] = b.split(".").map(Number);
  return majorA - majorB || minorA - minorB;
}

/** "Will be removed in Kiln 2.0". The name may be another project's, so only the next major version is believed. */
function planForMajor(rest: string, line: string | null): Timing | undefined {
  const major = /^ in [a-z-]{2,20} v?(\d+)\.0\b/.exec(rest)?.[1];
  return Number(major) === Number.parseInt(line ?? "", 10) + 1
    ? { when: "announced", release: `${major}.0` }
    : undefined;
}

/**
 * When a claim holds. `rest` is the sentence after its verb, `line` is the note's own, such as `1.24`, and
 * `isFuture` says that the verb is "will be removed" or the like.
 */
export function timingOf(before: string, rest: string, line: string | null, isFuture: boolean): Timing {
  const ownDate = DATED_AFTER.exec(rest);
  // In "As of 1.2, `x` is deprecated and will be removed" the date is the deprecation's.
  const [, number, , vague] = ownDate ?? (isFuture ? null : DATED_BEFORE.exec(before)) ?? [];
  if (number === undefined) return isFuture ? (planForMajor(rest, line) ?? LATER) : vague ? LATER : NOW;
  const written = ownDate?.[0] ?? "";
  // In "Removed `x` for 3.8 compatibility" the version is no date.
  if (
    !isFuture &&
    /\b(?:for|after) v?\d/.test(written) &&
    /^\S* (?:compat|support|deprecation)/.test(rest.slice(written.length))
  )
    return NOW;
  const release = number.includes(".") ? number : `${number}.0`;
  const order = line === null ? Number(isFuture) : compareLines(release, line);
  if (order === 0 && isFuture && /^\.[1-9]/.test(rest.slice(written.length))) return LATER;
  return order === 0 ? NOW : { when: order > 0 ? "announced" : "recalled", release };
}
