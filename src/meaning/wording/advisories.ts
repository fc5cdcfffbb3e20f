import { findAdvisoryIds } from "../../util/advisory-ids.js";
import { blankComments, type Sentence } from "../sentences.js";

export type AdvisoryRole = "fixes" | "mitigates" | "reverts" | "mentions";

/** How much text on each side of an id is read. */
const REACH = 200;

const DROPS = String.raw`\b(?:drop|remov|delet)\w* `;
const WORDS = "(?:(?!add |fix )[^ (]+ ){0,6}?";
const PATCH_FILE = String.raw`${WORDS}(?:[^ (]*@[^ ]{0,60}\.(?:patch|diff)|(?<!the )@[#, and]* (?:\w+ )?patches)\b`;
const PATCH = `(?:${PATCH_FILE}|${WORDS}(?:patch(?:es)? (?:for |[(])?[#, and]*@|@ patch))`;

/** The first that fits the sentence counts. `@` stands for the id, and `#` for any other. */
export const ADVISORY_RULES: readonly { role: AdvisoryRole; pattern: RegExp; example: string }[] = [
  {
    role: "reverts",
    pattern: new RegExp(
      String.raw`${DROPS}${PATCH}.*\b(?:regress|break|broke|(?<!root )caus|crash|fail|ftbfs|for now|temporar|until|never|not (?!needed|required|necessary)|(?:has|is)n't|(?:to|will) be )`,
    ),
    example: "Drop CVE-2024-1234.patch, which breaks the build.",
  },
  {
    // A packager takes out the file of a patch once the project's own release has the fix.
    role: "mentions",
    pattern: new RegExp(
      String.raw`^(?!.*\b(?:replac|instead|incomplete|proper|temporar))\W*(?:[^:]{1,80}: )?(?:drop|remov|delet|refresh|rebas)\w* ${PATCH_FILE}`,
    ),
    example: "Drop patch 01-CVE-2024-1234.patch.",
  },
  {
    role: "mentions",
    pattern: new RegExp(
      String.raw`${DROPS}${PATCH}.{0,40}\b(?:(?:applied|merged|included|fixed|part of) (?:in )?(?:upstream|the new)|upstreamed|obsolete|no longer needed)`,
    ),
    example: "Drop the patch for CVE-2024-1234, applied upstream.",
  },
  {
    role: "reverts",
    pattern:
      /(?<!(?:\b(?:option|flag|setting|way|able|how)|^(?:add|allow)(?:s|ed)? [^,]{1,80}) to |\bnot |n.t )\b(?:revert\w*|roll(?:s|ed)? ?back|undo|disabl\w+|remov\w+|drop\w*|back(?:ed)? out|turn(?:ed)? off) (?:the |an? |["“])?(?:(?:(?:(?<=the |an? )\w+|our|broken|faulty|bad|incomplete|previous|upstream) )?(?:fix|patch)(?:es)? (?:for |of )?[#, and]*@|@ (?:fix|patch))|(?:fix|patch) for @ (?:is|was|has been) reverted/,
    example: "Temporarily disable the fix for CVE-2024-1234.",
  },
  {
    role: "reverts",
    pattern:
      /^\W*(?:it|this(?: release| version)?) (?:is|remains) (?:still |again )?(?:vulnerable to|affected by) [#, and]*@/,
    example: "This release is still vulnerable to CVE-2024-1234.",
  },
  {
    role: "mentions",
    pattern:
      /^\W*(?:this (?:release|version) (?:is|was|has been) )?(?:yanked|withdrawn|retracted) (?:because|due|for)\b/,
    example: "Yanked because of a security hole (CVE-2024-1234).",
  },
  {
    role: "mentions",
    pattern:
      /(?:\b(?:not|never|cannot|unable to)|n['’]t) (?:yet |be |being |plan to )?(?:fix|address|resolv|patch|vulnerable|affect|impact)|\bun(?:affected|fixed|patched)|\bfalse positive/,
    example: "We are not affected by CVE-2024-1234.",
  },
  {
    role: "mentions",
    pattern:
      /\b(?:incomplete|insufficient) fix(?:es)? (?:for|of) [#, and]*@|\b(?:regression|introduced|caused|broken)\b.{0,40}\b(?:by|in|from) (?:the )?(?:fix (?:for|of) @|@ fix)|^revert|^(?:add\w*|new) (?:\S+ ){0,3}tests?\b|\bwill be (?:fixed|addressed)/,
    example: "Fix a regression caused by the fix for CVE-2024-1234.",
  },
  {
    role: "mentions",
    pattern:
      /(?<!\bwas )\bno (?:\w+ )?(?:\w*fix|patch) (?:for|is|yet|available|upstream)\b|(?:\bnot|n't) (?:yet )?(?:contain|include|have) (?:the|an?) (?:fix|patch)|\b(?:still|remains|this (?:release|version) is) (?:vulnerable|affected)/,
    example: "There is no fix for CVE-2024-1234 yet.",
  },
  {
    role: "mentions",
    pattern:
      /\b(?:to (?:disable|turn off|revert|remove|drop|back out)|postpon\w+|prepare for|working on|lacks?|test) (?:the|an?) (?:(?:fix|patch) (?:for|of) @|@ (?:fix|patch))/,
    example: "Postpone the fix for CVE-2024-1234.",
  },
  {
    role: "mentions",
    pattern:
      /@\W{1,3}(?:is (?:planned|pending|coming|available separately)|(?:remains|is still) open|will (?:follow|be \w+ed in)|did not work|was (?:incomplete|insufficient)$|not applicable|does not apply(?:\.?$| to this)|under investigation|disputed)/,
    example: "The fix for CVE-2024-1234 is coming in the next release.",
  },
  {
    role: "mentions",
    pattern:
      /^(?:todo\b|document(?:ed)? |(?:ignore|suppress)d? @)|(?<!from )\.trivyignore|^(?:fix|updat)\w* (?:an? |the )?(?:typos?|tests?|links?|docs?|documentation|readme|changelog|security\.md) (?:for|in|to|about|with) (?:the )?@/,
    example: "Fix a typo in the CVE-2024-1234 advisory.",
  },
  {
    role: "mentions",
    pattern:
      /\b(?:should|must|please) (?:upgrade|update) to v?\d[^@]*@|^(?:upgrade|update) to v?\d\S* (?:to get|for) the fix\b/,
    example: "Users should upgrade to 2.0, which fixes CVE-2024-1234.",
  },
  {
    role: "mentions",
    pattern:
      /\b(?:similar|related) to @|\bregressions? (?:from|(?:introduced|caused) by) @|@ has no fix|^(?:fix|update tests).*\b(?:due to|because of) (?:the |an? )?(?:upstream )?(?:fix (?:for|of) @|@ fix)/,
    example: "Fix a crash similar to CVE-2024-1234.",
  },
  {
    role: "mentions",
    pattern:
      /\bversions? (?:that|which) (?:ha(?:s|ve) )?(?:fix|resolv|address|patch)\w* @|\bhas (?:the )?@ problem/,
    example: "Stay compatible with Clay versions that have resolved CVE-2024-1234.",
  },
  {
    role: "mitigates",
    pattern:
      /(?<!\b(?:subverted|bypassed|circumvented|got round) (?:the )?(?:existing )?)\bmitigat|\bsteps? towards?\b|\b(?:attempt|tr[yi])\w* to (?:fix|address|patch) @|\bwork[ -]?around(?!(?<=\bincluding a workaround)(?::| if\b))|\bpartial(?:ly)? (?:fix|address)|@ only (?:partly|partially|in part)\b|\b(?:reduc|limit)\w* (?:the )?(?:impact|risk|exposure)/,
    example: "Adds an opt-in mitigation for CVE-2024-1234.",
  },
  {
    role: "fixes",
    pattern:
      /\b(?:fix(?:e[sd]|ing)?|is a (?:bug|hot)fix for|^bugfix|^security (?:release|update) for|^this release covers|patch(?:e[sd]|ing)?|address(?:e[sd]|ing)|to address|resolv(?:e[sd]?|ing)|remediat\w+|clos(?:es|ed)|prevents?|protects? against)\b|^(?:address|close) /,
    example: "Update the library to fix CVE-2024-1234.",
  },
  {
    role: "fixes",
    pattern: /^(?:[^ ]+: )?(?:bump|updat|upgrad|rebuil)|\b(?:updated|upgraded|bumped) to\b/,
    example: "Bump the base image (CVE-2024-1234).",
  },
  {
    role: "fixes",
    pattern: /\([#, []*@[\]#, ]*\)(?:\.?$|, see | \(| thanks\b)/,
    example: "Always close the response body (CVE-2024-1234).",
  },
];

/** A note that is headed by an id, as in "CVE-2024-1234 (Medium): …", is the entry for its fix. */
const HEADED_BY_ID = /^(?:sec(?:urity)?:)?[^a-z]{0,60}@(?! (?:is|are|was|does|has|may|can|affects)\b)/;

/** An id that closes a note like a credit: "Edit in a temporary file [CVE-2024-1234]", "… (#12, CVE-2024-1234, Ann Lee)". */
const AS_CREDIT = /\[[#, ]*@[#, ]*\]\.?$|\((?:[^ ()]*[#\d], ){0,9}@[,;] [^()]{1,80}\)\.?$/;
/** In a bug fix it needs no brackets: "Escape names CVE-2024-1234". */
const TRAILS = / (?:# )*@(?: #)*\.?$/;
/** The sentence after a fix may only name what it was. */
const NAMES_FAULT = /^this (?:is|was) (?:(?:tracked|known) as )?@(?:[,.]|$)/;
/** With such words, the note may only speak of that advisory. */
const SPEAKS_OF =
  /\b(?:doc(?:s|ument\w*)|typos?|readme|changelog|warn\w*|audit|links?|mention\w*|tests?|see|about|regarding)\b|\b(?:also|for|of|to|in|by|from|with|like|as|than|and|or|on|after|since):? \[?(?:# )*@/;

/** Above bullets that are each headed by an id, this says that they are what the release fixes. */
const BRINGS_FIXES =
  /^(?:new upstream (?:security )?(?:release|version)|import(?:ed)?(?: upstream)?|(?:new )?(?:stable )?security (?:bugfix )?release)(?: v?\d\S*)?(?: \([^()]*\))?[.:]?$/i;
const LISTED = /^(?:o )?[#, ]*@[#, ]*(?::| \(| -)/;
/** A sentence that is nothing but ids closes its note like a credit: "Avoid an overflow. CVE-2024-1234." */
const ONLY_IDS = /^[[(]?[#, ]*@[#, ]*[\])]?\.?$/;
const GUARDS =
  /^(?:[^ ]+: )?(?:avoid|correct|reject|guard)(?:s|ed)? (?!using).*\b(?:overflow|leak|free|dos\b|crash|injection|traversal|bounds|corruption)/;

/** Whether an id that stands apart from the first sentence of its note names what that sentence mends. */
function isListedAsFix(sentence: Sentence, id: string, opening: string): boolean {
  const masked = maskedAround(sentence, id);
  return (
    (LISTED.test(masked) && BRINGS_FIXES.test(sentence.leadIn ?? opening)) ||
    (ONLY_IDS.test(masked) && GUARDS.test(opening) && !SPEAKS_OF.test(opening))
  );
}

/** Whether the place of an id, with no verb to say so, shows that the note fixes it. */
function isPlacedAsFix(masked: string, filed: string | undefined): boolean {
  if (HEADED_BY_ID.test(masked)) return true;
  const isFix = filed === "bug" || masked.startsWith("security: ");
  return (AS_CREDIT.test(masked) || (isFix && TRAILS.test(masked))) && !SPEAKS_OF.test(masked);
}

function maskedAround({ lower }: Sentence, id: string): string {
  const index = Math.max(0, lower.indexOf(id.toLowerCase()));
  let masked = lower.slice(Math.max(0, index - REACH), index + REACH);
  for (const named of findAdvisoryIds(masked))
    masked = masked.replaceAll(named.toLowerCase(), named === id ? "@" : "#");
  return masked.replace(/`([@#])`/g, "$1");
}

const INCOMPLETE =
  /\b(?:incomplete|insufficient)(?:ly)? (?:fix(?:e[sd])?|patch) (?:(?:for|of|in) )?[#, and]*@|(?:\b(?:fix|patch)(?:es)? (?:for|of) [#, and]*@|@ (?:fix|patch))[^.;]{0,40} (?:was|is|were) (?:incomplete|insufficient|not (?:complete|sufficient|enough))|\b(?:fix|changes made) for @ (?:had|contained) (?:\w+ ){1,2}oversights?|(?<!^docs?: .*|\btests? for (?:the |a )?)\bbypass(?:es)? (?:of|in|for) (?:the )?(?:(?:fix|patch) (?:for|of) )?@/;

/** Whether a note says that an earlier fix for an advisory left a hole. */
export function callsFixIncomplete({ sentences }: { sentences: readonly Sentence[] }, id: string): boolean {
  const named = id.toLowerCase();
  return sentences.some(
    (sentence) => sentence.lower.includes(named) && INCOMPLETE.test(maskedAround(sentence, id)),
  );
}

function roleIn(sentence: Sentence, id: string, isFirst: boolean, filed?: string): AdvisoryRole | undefined {
  const masked = maskedAround(sentence, id);
  const text = sentence.leadIn?.endsWith(":")
    ? `${sentence.leadIn.slice(-REACH).toLowerCase()} ${masked}`
    : masked;
  const role = ADVISORY_RULES.find(({ pattern }) => pattern.test(text))?.role;
  const isFix = isFirst ? isPlacedAsFix(masked, filed) : filed === "bug" && NAMES_FAULT.test(masked);
  return role ?? (isFix ? "fixes" : undefined);
}

/**
 * What a note does about each advisory that it names. Where the id's own sentence does not
 * say, as in "See CVE-2024-1234", the note's first sentence decides, and then whether it is filed as a fix.
 */
export function advisoryRoles(
  { markdown, sentences }: { markdown: string; sentences: readonly Sentence[] },
  filed?: string,
): { id: string; role: AdvisoryRole }[] {
  const ids = /-\d{4}-|GHSA-/i.test(markdown) ? findAdvisoryIds(blankComments(markdown)) : [];
  if (ids.length === 0) return [];
  const roles = new Map<string, AdvisoryRole | undefined>(ids.map((id) => [id, undefined]));
  const listed = new Set<string>();
  sentences.forEach((sentence, position) => {
    for (const id of findAdvisoryIds(sentence.text)) {
      roles.set(id, roles.get(id) ?? roleIn(sentence, id, position === 0, filed));
      if (isListedAsFix(sentence, id, sentences[0]?.lower ?? "")) listed.add(id);
    }
  });
  const byDefault =
    (sentences[0] && roleIn(sentences[0], "", false)) ?? (filed === "security" ? "fixes" : undefined);
  return [...roles].map(([id, role]) => ({
    id,
    role:
      filed === "known-issue" ? "mentions" : (role ?? byDefault ?? (listed.has(id) ? "fixes" : "mentions")),
  }));
}
