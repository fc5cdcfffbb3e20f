import type { Prose } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { quote } from "../../util/quote.js";
import { UNRELEASED } from "../../versions/version.js";
import type { ParseState } from "../state.js";

/** The ways to say that a release has no changes of its own. The tests read every example. */
export const NO_CHANGES: { pattern: RegExp; examples: string[] }[] = [
  {
    pattern: /\bversion bump\b|\bbump(?:ed|s)? (?:the )?(?:\w+ )?version\b|\bversion(?:ing)? (?:number|update only)\b/i,
    examples: ["**Note:** Version bump only for package kiln", "Correct versioning number."],
  },
  {
    pattern: /\b(?:no|without|not? (?:have|contain) any) (?:[\w-]+,? ){0,3}(?:changes?|updates|differences)\b|\bnothing\b|\bunchanged\b|^\W*(?:none|n\/a)\W*$/i,
    examples: ["No user-facing changes.", "Nothing yet."],
  },
  {
    pattern: /\b(?:initial|first) (?:[\w-]+ ){0,3}(?:release|version|commit|import)\b|^\W*(?:initial|released?)\W*$/i,
    examples: ["Initial release", "This is the first official release."],
  },
  {
    pattern: /\b(?:same as|identical|equivalent to|re-?(?:release|publish|tag)\w*|released (?:as|in)|promot\w+|stable release)\b/i,
    examples: ["Same as 1.1.0.", "A re-release of 1.1.0.", "(Released in 2.0.0)"],
  },
  {
    pattern: /\b(?:contains|includes|incorporates) (?:all|the) (?:\w+ ){0,4}(?:from|after|of|in) v?\d/i,
    examples: ["This release contains all of the changes from 1.2.0-RC."],
  },
  {
    pattern: /\b(?:skipped|yanked|withdrawn|retracted|unpublished|(?:not|never) (?:released|published))\b/i,
    examples: ["SKIPPED.", "This version was never published."],
  },
];

const MAX_SAMPLE = 400;
/** A link to the commits, a date or a picture tells of no change. */
const NO_TEXT =
  /^\[[^\]\n]*\]:.*|!\[[^[\]]*\]\([^()]*\)|\[[^[\]]*\]\([^()]*\/(?:compare|commits|tree|milestones?)\b[^()]*\)|\]\([^()]*\)|https?:\S+|<[^<>]*>|\b(?:full )?(?:change ?log|diff|commits?)\W*(?=http|\[|$)|\breleased?\b(?: on| date)?|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? ?\d+(?:st|nd|rd|th)?/gim;

function hasText({ role, markdown }: Prose): boolean {
  if (role === "downloads" || role === "dependencies" || role === "known-issues") return false;
  return /\p{L}{2}/u.test(markdown.slice(0, MAX_SAMPLE).replace(/https?:[^\s)]*$/, "").replace(NO_TEXT, ""));
}

/** Reports each release that has text, none of which became a note. */
export function reportUnreadNotes({ parsed }: ParseState): void {
  const filled = new Set([...parsed.entries, ...parsed.advisories, ...parsed.dependencies].map(({ release }) => release));
  for (const [index, { version, prose, source }] of parsed.releases.entries()) {
    const first = filled.has(index) ? undefined : prose.find(hasText);
    if (!first) continue;
    const sample = first.markdown.slice(0, MAX_SAMPLE).replace(/[`*_[\]]|\(http[^()]*\)/g, "").replace(/\s+/g, " ");
    if (NO_CHANGES.some(({ pattern }) => pattern.test(sample)) || (version === UNRELEASED && prose.length === 1 && sample.length < 80)) continue;
    const message = `Found text but no note in ${version}: ${quote(sample)}; expected a bullet for each change. The text is kept as prose.`;
    parsed.diagnostics.push(diagnostic("unread-notes", message, source));
  }
}
