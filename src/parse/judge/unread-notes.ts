import type { Prose } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { quote } from "../../util/quote.js";
import { UNRELEASED } from "../../versions/version.js";
import { saysNone } from "../entries/fillers.js";
import type { ParseState } from "../state.js";

/** The ways to say that a release has no changes of its own. The tests read every example. */
export const NO_CHANGES: { pattern: RegExp; examples: string[] }[] = [
  {
    pattern:
      /\bversion bump\b|\bbump(?:ed|s)? (?:the )?(?:\w+ )?version\b|\bversion(?:ing)? (?:number|update only)\b/i,
    examples: ["**Note:** Version bump only for package kiln", "Correct versioning number."],
  },
  {
    pattern:
      /\b(?:no|without|not? (?:have|contain) any) (?:[\w-]+,? ){0,3}(?:changes?|change ?log|updates|differences|notes)\b|\bnothing\b|\bunchanged\b|^\W*(?:none|n\/a|tb[ad])\W*$/i,
    examples: ["No user-facing changes.", "Nothing yet.", "No changelog for this release."],
  },
  {
    pattern:
      /\b(?:initial|first) (?:[\w-]+ ){0,3}(?:release|version|commit|cut|import|implementation)\b|^\W*(?:initial|released?)\W*$/i,
    examples: ["Initial release", "This is the first official release."],
  },
  {
    pattern:
      /\b(?:same (?:\w+ )?as|identical|duplicate of|equivalent to|re-?(?:release|publish|tag|deploy)\w*|released (?:as|in)|promot\w+|stable release)\b/i,
    examples: ["Same as 1.1.0.", "A re-release of 1.1.0.", "(Released in 2.0.0)"],
  },
  {
    pattern: /\b(?:contains|includes|incorporates) (?:all|the) (?:\w+ ){0,4}(?:from|after|of|in) v?\d/i,
    examples: ["This release contains all of the changes from 1.2.0-RC."],
  },
  {
    pattern:
      /\b(?:skipped|release cancell?ed|(?:failed|botched|broken|bad) release|accidental(?:ly)? release\w*|yanked|(?:release|version) is deprecated|withdrawn|retracted|unpublished|(?:not|never) (?:released|published))\b/i,
    examples: ["SKIPPED.", "Release canceled.", "This version was never published."],
  },
  {
    pattern:
      /^\W*(?:regular maintenance|refresh packag(?:ing|e metadata)|no (?:merged PRs|release)|documentation release)\W*$/i,
    examples: ["Regular maintenance.", "No merged PRs"],
  },
];

/** A tag that was never built has no changes, however long the story of it. */
const NOT_BUILT = /\bno (?:binaries|artifacts|packages) (?:have been|were) (?:produced|published|built)\b/i;
/** A longer text has more to say than that nothing changed. */
const MAX_REMARK = 300;
/** Pending notes often hold only a few words such as "Put new notes here." */
const MAX_PLACEHOLDER = 80;
/**
 * What tells of no change, in the order that it is taken out: link definitions, pictures, links to the docs, links to
 * the commits (as a link and as an address), a generator's totals and signature, and Markdown's own marks.
 */
const NO_TEXT = [
  /^\[[^\]\n]{0,200}\]:.*/gm,
  /!\[[^[\]]*\]\([^()]*\)/g,
  /\[(?:documentation|docs|examples)\]\([^()]*\)/gi,
  /\[[^[\]]*\]\([^()]*\/(?:compare|commits|tree|milestones?)\b[^()]*\)/g,
  /\b(?:full )?(?:change ?log|diff|commits?|history of changes: see)\W{0,6}https?:\S+|\bTotal [a-z ]{5,25}: \W{0,2}0\b/gi,
  /^.{0,20}\bchange ?log (?:was|is) (?:automatically )?generated.*/gim,
  /\(https?:[^()]*\)|<[^<>]*>|[`*[\]\\]|\b_|_\b/g,
];
const MAX_SOURCE = 2000;

function wordsOf({ role, markdown }: Prose): string {
  if (role === "downloads" || role === "dependencies" || role === "known-issues" || saysNone(markdown))
    return "";
  const text = NO_TEXT.reduce((rest, pattern) => rest.replace(pattern, ""), markdown.slice(0, MAX_SOURCE));
  return /\p{L}{2}/u.test(text) ? text.replace(/\s+/g, " ").trim() : "";
}

function saysNoChanges(text: string, version: string): boolean {
  if (text === "" || NOT_BUILT.test(text) || (version === UNRELEASED && text.length <= MAX_PLACEHOLDER))
    return true;
  return text.length <= MAX_REMARK && NO_CHANGES.some(({ pattern }) => pattern.test(text));
}

/** Reports each release that has text, none of which became a note. */
export function reportUnreadNotes({ parsed }: ParseState): void {
  const filled = new Set(
    [...parsed.entries, ...parsed.advisories, ...parsed.dependencies].map(({ release }) => release),
  );
  for (const [index, { version, prose, source }] of parsed.releases.entries()) {
    const text = filled.has(index) ? "" : prose.map(wordsOf).join(" ").trim();
    if (saysNoChanges(text, version)) continue;
    const message = `Found text but no note in ${version}: ${quote(text)}; expected a bullet for each change. The text is kept as prose.`;
    parsed.diagnostics.push(diagnostic("unread-notes", message, source));
  }
}
