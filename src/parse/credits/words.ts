// The words and pieces that the patterns for credits are made of. They see the masked text, in which each citation is a placeholder.
import { AUTHOR, COMMIT, REF } from "./citations.js";

/** In "Accept IPv6 addresses #1", a word such as "addresses" is a noun. */
const NOT_AS_NOUN = String.raw`(?<!\b(?!(?:this|which|that|it|and|also|release|version|change|commit|patch|(?<=this )update|fix|PR|\w+ly) )\w{1,30} )`;
/** Words after which a number is an issue. */
export const ISSUE_WORD = `(?:(?<!\\b(?:is|are|be|been) )(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)|issues?|refs?|${NOT_AS_NOUN}(?:references|addresses)|addresses(?= issue))`;
export const PULL_WORD = "(?:(?:gh )?PRs?|MR|pulls?(?:[ -]requests?)?)";
export const CONTRIBUTED =
  "contributed|fixed|implemented|submitted|added|provided|written|authored|made|done|developed|resolved";

/** Words that make what follows them a part of the sentence. */
export const GOVERNING_WORD = [
  "in|of|by|from|to|with|for|at|on|as|than|like|unlike|per|since|because|after|(?<!\\b(?:as|than|like) )before|until|about|regarding|behind|(?<!\\b(?:is|are|still) )pending|towards?|via|see|also",
  "and|or|the|this|is|was",
  "revert(?:s|ed|ing)?|undo(?:es)?|re-?opens|supersedes|replaces|follows|follow[ -]?up|following|including|when using",
  "backports?|reappl(?:y|ies)|implements?|reporting|(?:and|for) opening|relate[sd]|(?<=[,;] )(?:previously|formerly)|context:|cf\\.|e\\.g\\.|re",
  "(?:to|should|may|might) (?:address|hotfix|mitigate|solve|avoid|handle|prevent)|(?:that|which|tests? to) (?:verif(?:y|ies)|reproduces?|covers?)",
].join("|");

/** Short names that stand before the numbers of other trackers. */
export const TRACKER_TAG = String.raw`GHI|RFE|bz|rhbz|bgo|lp|(?<!\b(?:for|of|to) )(?:RT|CID)|SF(?:\.net)?|GC|coverity|oss-fuzz|crbug|fd\.o`;

/** An annotation, a doc tag or an npm tag. */
export const NO_LOGIN =
  /^(?:[A-Z][a-z]+)+$|^(?:internal|deprecated|param|returns?|throws|types?|var|media|import|private|latest|next)$/;

/** What comes before the first word of a clause. */
export const CLAUSE_START = String.raw`(?:^|\n\n|[.!?,;:)\]–—-]\s{1,3}|[([])`;

export const AND = String.raw`(?:,?\sand\s|,? [&+/] |/|[,，、]?\s{0,3})`;
export const list = (item: string): string => `${item}(?:${AND}${item}){0,99}`;
export const CHANGE = `(?:${REF}|${COMMIT})`;
export const CHANGES = list(CHANGE);
export const AUTHORS = list(AUTHOR);
