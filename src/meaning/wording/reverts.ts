// How a note says that it undoes an earlier change, and which one.
import type { Entry } from "../../model/index.js";

/** What a note gives of the change that it reverts. */
export interface RevertClaim {
  /** Whether the whole note is a revert, and does not only mention one. */
  isRevert: boolean;
  numbers: number[];
  commits: string[];
  /** The change's title or description, as the note has it. */
  subject?: string;
  /** The release that the change came with. Without a subject, all of that release is undone. */
  version?: string;
}

/** These may as well tell of a transaction or an editor, so they count only at a note's start or right before a number. */
const OTHER_VERBS = "roll(?:s|ed)?[ -]?back|undo(?:es)?|undid|back(?:s|ed)?[ -]out";
const VERBS = String.raw`revert(?:s|ed|ing)?|(?:${OTHER_VERBS})(?! (?:support|stack|button|history|is|now|no)\b)(?![^"“]{0,60}\b(?:if|when|transactions?|on (?:error|failure))\b)`;
const HINT = new RegExp(`revert|reverse[sd] #|${OTHER_VERBS}`, "i");
const NUMBER = String.raw`(?:#|\/pull\/|\bPR |\bGH-)(\d{1,9})\b`;

/** "door: Partially revert ", "This release reverts ", "revert(door): ", "Rollback of ". */
const OPENING = new RegExp(
  String.raw`^\W{0,3}(?:[^\s:]{1,40}[:\]] ){0,2}(?:(?:this(?: \w+)?|we|partial(?:ly)?|partly|temporar(?:il)?y) ){0,2}(?:${VERBS})(?:\([^()]{1,40}\))?[:\]]?(?: of)?(?: (?!back |to )|\.?$)`,
  "i",
);
const SECTION = /^\W{0,4}(?:reverts?|reverted(?: changes| commits)?)\W{0,2}$/i;

/** The rest of a sentence, or a bounded stretch of it. It may be wrapped. */
const REST = String.raw`(?:(?!\b(?:while|but) keep)(?:[^.\n]|\.(?=\S)|\n(?! *[-*\n]))){0,200}`;
/** The stretches of a note in which a number or a commit is one that is reverted. */
const CLAUSE = new RegExp(
  [
    String.raw`\brevert(?:s|ed|ing)?\b(?: "[^"]{1,300}")?${REST}`,
    String.raw`\b(?:${OTHER_VERBS}|reverse[sd]) (?:of |(?:the |part of )?(?:\w+ ){0,2}(?:from|in) )?(?:PR )?\[?${NUMBER}`,
    String.raw`${NUMBER}(?:\]\(\S{1,200}\))? (?:is|was|has been) (?:\w+ly )?(?:reverted|rolled back|undone|backed out)\b`,
  ].join("|"),
  "gi",
);
const COMMIT = /\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b/g;

const REVERTS_COMMIT = /\brevert(?:s|ed)? (?:commit )?[`[]?[\da-f]{7,40}\b/i;

const QUOTED = /^(?:["“](.{1,300})["”]|'(.{1,300})'(?!\w))/;
/** Where the reason for a revert starts. */
const REASON =
  /[,;.](?: |$)|\n| (?:because|since|as|due to|which|while|but|until|for now|to (?:fix|avoid)|and (?:introduce|add)|-+) | \((?!\))/i;
const VERSION = String.raw`(?:version |release )?v?(\d+\.\d[\w.-]*\w|\d+\.\d)`;
const CAME_WITH = new RegExp(`(?: (?:introduced|made|added))? (?:in|from|of) ${VERSION}`, "i");
const WHOLE_RELEASE = new RegExp(
  `^(?:(?:all )?(?:the )?changes (?:introduced |made )?(?:in|from|of) )?${VERSION}(?: changes)?$`,
  "i",
);

type Said = Pick<Entry, "text" | "markdown" | "section">;

export function isUnderReverts({ section }: Pick<Entry, "section">): boolean {
  return SECTION.test(section.at(-1) ?? "");
}

/** The text after the word that makes a note a revert. Under a title such as "Reverts" that is all of it. */
function afterOpening({ text, section }: Said): string | undefined {
  const opening = HINT.test(text) ? OPENING.exec(text) : null;
  if (opening) return text.slice(opening[0].length);
  return isUnderReverts({ section }) ? text : undefined;
}

export function isRevert(entry: Said): boolean {
  return afterOpening(entry) !== undefined;
}

function subjectIn(rest: string): Pick<RevertClaim, "subject" | "version"> {
  const [, double, single] = QUOTED.exec(rest) ?? [];
  const quoted = double ?? single;
  if (quoted) return { subject: quoted.replace(/ \(#\d+\)/g, "") };
  const [words = ""] = rest.slice(0, 300).split(REASON, 1);
  const whole = WHOLE_RELEASE.exec(words)?.[1];
  if (whole) return { version: whole };
  const [phrase = "", version] = CAME_WITH.exec(words) ?? [];
  return { subject: words.replace(phrase, ""), ...(version && { version }) };
}

/** Undefined for a note that speaks of no revert. */
export function readRevert(entry: Said): RevertClaim | undefined {
  const rest = afterOpening(entry);
  if (rest === undefined && !HINT.test(entry.markdown)) return undefined;
  const clauses = [...(entry.markdown.match(CLAUSE) ?? []), rest?.split(REASON, 1)[0] ?? ""].join(" ");
  return {
    isRevert: rest !== undefined,
    numbers: [...clauses.matchAll(new RegExp(NUMBER, "g"))].map(([, number]) => Number(number)),
    // Elsewhere in a note that only mentions a revert, a commit may be its own.
    commits: (rest === undefined ? REVERTS_COMMIT.exec(clauses)?.[0] : clauses)?.match(COMMIT) ?? [],
    ...(rest !== undefined && subjectIn(rest)),
  };
}
