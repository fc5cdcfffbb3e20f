// The signs that a note's reader must act, other than its prefix. In the examples, the note itself is always "Seal it".
import type { PatternRow } from "../../dialects/definition.js";
import type { Span } from "../../markdown/nodes.js";
import type { PlainText } from "../../markdown/plain.js";
import { unique } from "../../util/collections.js";
import { COMMIT, REF } from "../credits/citations.js";
import { unwrapped } from "../credits/surroundings.js";
import type { ParseState } from "../state.js";
import { EMPTY_ANSWER } from "./fillers.js";

/** After the brackets of "with many (breaking) changes", which mark nothing. */
const NOT_IN_PASSING = String.raw`(?!(?<=[a-z] \(breaking\)) changes\b)`;

/** Signs anywhere in a note that its reader must act. They stay in the text. */
export const ACTION_SIGNS: PatternRow[] = [
  {
    pattern: /\baction(?<!\b(?:no|not|see|any|without)\s(?:\w+\s){0,2}action)[\s_-]required\b/i,
    examples: ["Seal it. Action required for gas kilns."],
  },
  {
    pattern:
      /(?<!NON.|\b(?:NOT?|[Nn]ot?|[Nn]on|no longer)[ -](?:an? |AN? )?)\b(?:POSSIBL[EY]_|POTENTIAL(?:LY)?_)?BREAKING(?:_CHANGES?)?\b/,
    examples: [
      "Seal it\n  _BREAKING_CHANGE_",
      "Seal it (this is BREAKING for gas kilns)",
      "[POSSIBLE_BREAKING CHANGE]: Seal it",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`[[(](?:(?:[\w-]{1,20}|${REF}), ?){0,3}[Bb]reaking(?: [Cc]hange)?(?:(?:, ?|/)(?!non)[\w-]{1,20}){0,3}[\])]${NOT_IN_PASSING}`,
    ),
    examples: [
      "Seal it (#1, breaking)",
      "[breaking/door] Seal it",
      "Seal it (breaking change)",
      "Seal it [door, breaking]",
      "Seal it (breaking\n  change)",
    ],
  },
  { pattern: /\n\W{0,4}Breaking [Cc]hanges?:/, examples: ["Seal it\n\n  Breaking change: it stays shut."] },
  {
    pattern: /[[(](?:backwards?[ -]incompatible(?: change)?|(?:minor |potential )?BC[ -]break)[\])]/i,
    examples: ["Seal it (backwards incompatible)", "Seal it [BC break]"],
  },
];

/** Words that tell how much breaks, or what. Any other may change the sense, as in "no", "fix" or "line". */
const QUALIFIER = String.raw`(?:(?!previously|accidentally|unintentionally)\w{3,12}ly|potential|possible|minor|major|small|slight|tiny|very|unstable|semi|soft|an?|API|ABI|CLI|source|binary|format|semver|types?|config|behaviou?r(?:al)?|backwards?|compatibility|may be|might be|warning:?|alert:?|note:?|important:?)[ _-]`;
const BREAKS =
  "(?:breaking|breakage(?=:)|(?:B/?C|A[PB]I|compatibility)[ -]break|breaks? (?:backwards? )?compatibility|incompatib(?:le|ility)|semver[ -]major|no[tn][ -]backwards?[ -]compatible)";
const CHANGE = String.raw`(?: (?:(?:\w+ ){0,2}(?:change|modification)s?|(?:bug ?)?fix))`;
const LABEL = `(?:${QUALIFIER}){0,3}${BREAKS}`;
const CLAUSE_START = String.raw`(?:^|^[\w -]{2,20}: |\n\n|[.!)\]]\s| - )[^\w\n]{0,4}`;
const sign = (source: string): RegExp => new RegExp(source, "i");

/** More such signs, for the dialects in which authors mark their own notes. Most are one label in different places. */
export const AUTHORS_ACTION_SIGNS: PatternRow[] = [
  {
    pattern: sign(
      String.raw`[[(](?:[\w-]{1,20}, ){0,3} ?${LABEL}${CHANGE}?(?:[!.]? ?[\])]${NOT_IN_PASSING}|[:,;] | - | (?:for|if) )`,
    ),
    examples: [
      "Seal it (breaking: it stays shut)",
      "[door, backward incompatible change] Seal it",
      "Seal it (technically breaking)",
      "(semver major) Seal it",
      "Seal it (not backwards compatible)",
      "Seal it (breaking for gas kilns)",
      "[🚨 Potentially breaking 🚨] Seal it",
      "Seal it {breaking?}",
    ],
  },
  {
    pattern: sign(
      String.raw`${CLAUSE_START}${LABEL}(?:${CHANGE}(?: (?:in|for|to|from) [^:\n]{1,40})?)?(?: notice|(?: ?/ ?| and )\w+)?(?: ?\([^()\n]{1,40}\)|\))? ?[:!]`,
    ),
    examples: [
      "Breaking (types): Seal it",
      "breaking 💥: Seal it",
      "Breaks backwards compatibility: Seal it",
      "_Unstable Breakage:_ Seal it",
      "Potentially breaking bug fix: Seal it",
      "Breaking change / migration: Seal it",
      "*Breaking*/improved: Seal it",
      "[door] Breaking: Seal it",
      "Door API : breaking change : Seal it",
      "Potential BC Break Notice: Seal it",
      "Seal it. Breaking change: it stays shut.",
      "Potential source-breaking change: Seal it",
      "Incompatible API modification: Seal it",
      "(Incompatible behavior change in Door): Seal it",
      "WARNING: Backward-incompatibility! Seal it",
      "**Backwards-Compatibility Breaking Changes**: Seal it",
    ],
  },
  {
    pattern: sign(
      String.raw`${CLAUSE_START}(?!(?<=\w\(\) )incompatibility)${LABEL}${CHANGE}?(?:\.(?:\s|$)|$|\n\n| [-–—] |(?<=change), )|(?:,| --?| [–—]) breaking change\.?$`,
    ),
    examples: [
      "Seal it. **breaking change**.",
      "Breaking internal API changes. Seal it",
      "Minor breaking - Seal it",
      "Seal it -- breaking change",
    ],
  },
  {
    pattern: sign(
      String.raw`\[breaking-change\]|^breaking (?:improvement|update|refactor|rename|fix)\w* (?:to|of|in|for) |^breaking change (?:on|in|to|for|of) `,
    ),
    examples: [
      "Seal it [breaking-change]",
      "**Breaking change** on gas kilns, Seal it",
      "Breaking improvements to the door: Seal it",
    ],
  },
  {
    pattern:
      /\n\nBreaking | Breaking$|^\*{1,2}[Bb]reaking(?: [Cc]hange)?\*{1,2} |^(?:[\w-]{2,20}: )?(?:[A-Za-z]+ly [Bb]reaking|Breaking(?: [Cc]hange)?) [A-Z][a-z]/,
    examples: [
      "Seal it\n  - *Breaking* it stays shut",
      "**Mildly breaking** Seal it",
      "**Breaking** Change Door",
    ],
  },
  {
    pattern:
      /^(?:⚠|❗|‼|:warning:|\[major\] |\[\w{0,12}!\] |\(!\) )|(?:\n|^[^\p{L}\s]{1,20} )⚠\uFE0F? {0,2}(?!Experimental|Unstable|Only )(?=[A-Z])|(?:^|[\])] |(?<!^fix): )(?:💥|:boom:)|(?:💥|:boom:)(?:$| [([])/u,
    examples: [
      "💥 Seal it",
      "Seal it :boom:",
      "⚠️ Seal it",
      "[major] Seal it",
      "[!] Seal it",
      "#1 ⚠️ Seal it",
      "Update it\n  - ⚠️ Seal it",
      "feat: :boom: Seal it",
    ],
  },
  {
    pattern:
      /(?<!\b(?:[Nn]on|[Nn]ot|line|word|page|circuit)[ -])\bbreaking (?::warning:|⚠)|(?:^(?:[^\p{L}\s]+ )?|: |\n)breaking (?:Added|Renamed|Removed|Changed|[A-Z][a-z]+[:,])/u,
    examples: [
      "Door: *breaking :warning:* Seal it",
      "#1 *breaking* Door: Seal it",
      "Door: *breaking* Removed the seal",
    ],
  },
  // JReleaser's mark. Elsewhere, and before these words, it is gitmoji's for a linter's warnings.
  {
    pattern: sign(String.raw`^${COMMIT} 🚨 (?!.*\b(?:lint|warning|clippy))`),
    examples: ["9f3c2ab 🚨 Seal it"],
  },
  {
    pattern: /^[a-z][\w/-]{0,30}(?:\([^()\n]{1,40}\))?!: /,
    examples: ["door!: Seal it"],
  },
  {
    pattern:
      /^(?:(?:[A-Z]{2}\/)?BC(?: [Ww]arning|\/[A-Z]{2})?|Break|BREAKS?): |^breaking [\w/-]+: |^(?:MAJOR CHANGE\b|Major [Cc]hange(?=:| [^a-z]| drop| remov))|(?<=^|[.!] +)A[PB]I BREAK\b|\(MAJOR[:)]|\[(?:\w+ )?(?:(?:Minor|Major) Break|BREAK(?:AGE)?)\]|\b(?:is|includes) (?:(?!not )\w+ ){0,2}(?:an? (?:\w+ )?BC break\b|BC breaking\b)/,
    examples: [
      "BC: Seal it",
      "BC/BF: Seal it",
      "breaking door: Seal it",
      "Seal it (MAJOR: it stays shut)",
      "[TS Minor Break] Seal it",
      "BREAK: Seal it",
      "Seal it. **API BREAK** It stays shut.",
      "[BREAK] Seal it",
      "[POSSIBLE BREAKAGE] Seal it",
      "MAJOR CHANGE - Seal it",
      "Major change: Seal it",
      "Seal it. This is a minor BC break.",
    ],
  },
];

/** Every sign holds one of these, and few notes do. */
export const MAY_ASK_FOR_ACTION =
  /required|breaking|compatib|\bB\/?C\b|^breaks?:|^major change|\(major|breakage|break\]|A[PB]I[ -]break|semver.major|\[major|![:\])]|[💥⚠❗‼🚨]|:boom:|:warning:/iu;

/** Emoji and their names around a word, and a question mark that ends a label. */
const ORNAMENT =
  /(?<=^|[\s[(])(?:(?:\p{Extended_Pictographic}\uFE0F?|:[a-z_]{3,20}:) ?){1,3}|(?: ?(?:\p{Extended_Pictographic}\uFE0F?|:[a-z_]{3,20}:)){1,3}(?=[:\])]|$)|\?(?=[:\])])/gu;

/** "{🚨 Breaking?}" as "[Breaking]". */
function withoutOrnaments(text: string): string {
  return text.replace(/[{【]/g, "[").replace(/[}】]/g, "]").replace(ORNAMENT, "");
}

/** "Breaking: no", as a form has it. */
const DENIED_LABEL = new RegExp(
  String.raw`${BREAKS}s?(?: changes?)?\??: ${EMPTY_ANSWER}(?=[.!]?(?:$|\n\n|[\])]))`,
  "gi",
);

/** Whether a note says, anywhere in its text, that its reader must act. */
export function saysActionRequired(text: string, { dialect }: ParseState): boolean {
  if (!MAY_ASK_FOR_ACTION.test(text)) return false;
  const signs = dialect.commitPrefixes ? [...ACTION_SIGNS, ...AUTHORS_ACTION_SIGNS] : ACTION_SIGNS;
  // A line may be wrapped in the middle of a sign.
  const joined = unwrapped(text);
  const forms = unique([text, joined, withoutOrnaments(joined)]).map((form) =>
    form.replace(DENIED_LABEL, ""),
  );
  return signs.some(({ pattern }) => forms.some((form) => pattern.test(form)));
}

const BREAKING_TAG = /^breaking(?: change)?$/i;
const DENIAL = /\b(?:not?|non|never|without|avoid\w*)(?:[ -]\w+){0,2}[ -]$/i;

/** A bold `**breaking**` that closes a note's first paragraph. After a word, it may be part of the sentence. */
export function closingTagOf(
  { pieces, text }: PlainText,
  { dialect }: ParseState,
): (Span & { removable: boolean }) | undefined {
  const last = pieces[0]?.children.at(-1);
  if (!dialect.commitPrefixes || last?.node.type !== "strong" || last.start === 0) return undefined;
  const { start, end } = last;
  const before = text.slice(Math.max(0, start - 40), start);
  if (!BREAKING_TAG.test(text.slice(start, end)) || DENIAL.test(before)) return undefined;
  return { start, end, removable: !/\p{L}\s$/u.test(before) };
}

/** In "Keep **BC** with 1.x", the letters are a word of the sentence. */
const BEFORE_WORD_BC = /\b(?:keeps?|for|no|add|ensure|preserve|maintain|restore|the) $/i;

/** A `**BC**` anywhere in a note. Without the bold, the letters mean that compatibility is kept. */
export function hasBoldMark({ pieces, text }: PlainText): boolean {
  return pieces
    .flatMap(({ children }) => children)
    .some(
      ({ node, start, end }) =>
        node.type === "strong" &&
        text.slice(start, end) === "BC" &&
        !BEFORE_WORD_BC.test(text.slice(Math.max(0, start - 12), start)),
    );
}
