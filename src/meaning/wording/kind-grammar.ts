// The pieces of English that the rules for kinds are made of, as sources of regular expressions.

/** A way of wording a note that tells its kind. Patterns match tidied text. */
export interface KindRule {
  kind: string;
  pattern: RegExp;
  example: string;
  /** It does not count in a note that is filed under one of these. */
  notUnder?: readonly string[];
  /** Nor in a note with these words in any sentence. */
  unless?: RegExp;
  /** It sees each name in code as `§`. */
  isMasked?: true;
}

export const rule = (kind: string, example: string, ...sources: string[]): KindRule => ({
  kind,
  example,
  pattern: new RegExp(sources.join("|")),
});

/** What a note may remove without breaking anybody. */
export const HARMLESS =
  /(?<!::|\w(?<!console)\.)\b(?:logs?|logging|log lines?|warnings?|messages?|errors?|spurious|unused|unnecessary|unneeded|redundant|duplicated?|extra|stale|dead|useless|incorrect|invalid|wrong|outdated|leftover|unreachable|debug(?= print| output| code| stat)|vendored|badges?|(?:copyright|shebangs?)(?! (?:option|command|flag|setting|variable|method|function|field))|misplaced|typos?|tests?|comments?|checks?|restrictions?|limit(?:ation)?s?|requirements?|needs?|dependenc(?:y|ies)|workarounds?|race|leak|references?|us(?:ag)?es? of|mentions?|docs?|documentation|readme|ci|internal|private|trailing|whitespace|lines?|parenthes[ei]s|calls?|statements?|allocations?|copies|imports?|locks?|reliance|overhead)\b(?!::|\(\))/;

export const PLATFORM =
  "(?:python|node(?:\\.?js)?|ruby|php|go|java|jdk|rust|rails|django|laravel|kotlin|android|macos|perl|ruby on rails|rustc|compiler|golang|pypy|jruby|scala|swift|elixir|clojure|typescript|symfony|ios|windows|ie|flask|react|angular|vue|gradle|cmake|xcode|postgres(?:ql)?|mysql|pytest(?!-))";
/** Raising one of these ends the support for the versions below it. */
export const MINIMUM = `(?:\\bmsrv|\\bminim(?:um|al) (?:(?:supported|required) )*(?:version of )?${PLATFORM}|${PLATFORM} minimum version)\\b`;

/** What users may rely on. */
export const PUBLIC_THING =
  "(?:flag|option|(?:sub)?command|api|plugin|provider|feature|field|endpoint|metric|mode|addon|method|function)s?";

/** Before a verb, any words but those that plan, deny or suppose it, or make it another's deed. */
export const DONE_NOW = String.raw`\b(?<!\b(?:will|would|may|might|could|should|can|to|not|never|if|when|which|that|it|they|drag and|drag &|since|because|as|upstream|recently|revert|longer|add(?:s|ed)?|implement|fix|support)(?: \w+ly| also| soon)? |n't |\w[-/.])`;
/** A name in code that has no code span: `open_door`, `Door.open`, `open()`. A file is none. */
export const IDENTIFIER = String.raw`(?!_|test|\S*\.(?:[a-z]{1,3}|rdoc|yaml|toml|json) )(?:[\w:.#]*[a-z](?:_|::|#|\.)[a-z][\w:.#?!]*(?:\(\))?|\w+\(\))`;

/** A short subject that opens its sentence, and so stands in no condition. */
export const NAMED = `(?:^|: )(?!nothing |none of )(?:(?!(?:when|if|that|after|once|until|while|where|bug|crash)\\b|${HARMLESS.source})\\S+ ){1,5}`;

/** One name in code or a list of them, in masked text. */
export const NAMES = "§(?:(?:,| and|, and| or| ?/)? ?§)*";

/** A code span, or a word that only a program would spell so: `openDoor`, `open_door`, `Door::open`, `:door`, `--door`. */
const NAME_IN_CODE =
  /`[^`]{1,100}`|(?<![\w/.-])(?:(?::|--)[a-z][\w-]+|[\w$.:#]{0,60}(?:[a-z\d][A-Z]|[a-zA-Z\d](?:_|::|#)[a-zA-Z]|\w(?=\())[\w.:#]{0,60}(?<![.:])[!?]?(?:\([^()]{0,40}\))?)/g;
/** These have the shape of a name in code. */
const NO_CODE =
  /^`?(?:master|main|GitHub|GitLab|PyPI|PyPy|macOS|iOS|JavaScript|TypeScript|ChangeLog|_\w*|\w*[Tt]est\w*)`?$|\.(?:md|rst|txt|rdoc|ya?ml|json|toml|cfg|in|[chm]|py|rb|rs|go|[cm]?[jt]s|php|sh|html|gemspec)`?$|\/`$/;

export function maskNames(text: string): string {
  return text.replace(NAME_IN_CODE, (name) => (NO_CODE.test(name) ? name : "§"));
}
