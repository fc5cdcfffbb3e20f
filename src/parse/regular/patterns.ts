// The bullets and rows that generators write by the thousand. Each pattern admits only text whose Markdown can be
// read in one way, so that its groups say all that a tree would.

function wholeLine(pattern: string): RegExp {
  return new RegExp(String.raw`${pattern}(?=\n|$)`, "y");
}

/** Within a word, an underscore is no emphasis. */
const INNER_UNDERSCORE = "(?<=[A-Za-z0-9])_(?=[A-Za-z0-9])";
const NAME = String.raw`(?!www\.)[A-Za-z0-9][A-Za-z0-9./+-]*(?:${INNER_UNDERSCORE}[A-Za-z0-9./+-]*)*`;
const ADDRESS = String.raw`https://[\w./+-]+`;

/** Characters that are not markup, cannot start a citation, and are not a colon. */
const PLAIN = String.raw`[^\0-\x1f\x60*_~\\[\]<&#@:]*`;
const CODE = String.raw`\x60(?! )[^\0-\x1f\x60#@]+\x60(?!\x60)`;
/** A bare address swallows any markup that touches it, so it must end at a space. */
const COLON = ":(?!//)|://[A-Za-z0-9./-]+(?=[),]? )";
/** After a colon, a line's end may make a label of the words before it. */
const WRAP = String.raw`\n(?<!: *\n) {2}(?=[A-Za-z\x60])`;
const HARMLESS = `(?:${CODE}|${COLON}|${WRAP}|${INNER_UNDERSCORE}|[&<](?= ))`;
const WORDS = String.raw`(?=[A-Za-z\x60"']|--\w)${PLAIN}(?:${HARMLESS}${PLAIN}){0,200}`;
const PULL = String.raw`\[#(\d{1,9})\]\((https://github\.com/([\w.-]+/[\w.-]+)/pull/\2)\)`;
const AUTHOR = String.raw`\[@([A-Za-z0-9][A-Za-z0-9-]{0,38})\]\((https://github\.com/[\w-]+)\)`;
const GROUPS = String.raw`\[SIG ([A-Za-z0-9 ,]{1,500})\]`;

/** Words and code, then `(#1, @login) [SIG Node]`. Groups: words, number, its address, repository, login, profile, SIGs. */
export const NOTE = wholeLine(String.raw`[-*] (${WORDS}) \(${PULL}, ${AUTHOR}\)(?: ${GROUPS})? *`);

const VERSIONS = "[A-Za-z0-9.+-]+(?: → [A-Za-z0-9.+-]+)?";

/** `name: old → new`. Groups: name, bare versions, linked versions, address. */
export const DEPENDENCY = wholeLine(
  String.raw`[-*] (${NAME}): (?:(?=v?\d|[\da-f]{7})(${VERSIONS})|\[(${VERSIONS})\]\((${ADDRESS})\))`,
);

/** A linked file and its hash. Groups: name, address, the hash's backtick, hash. */
export const DOWNLOAD = wholeLine(String.raw`\[(${NAME})\]\((${ADDRESS})\) \| (\x60?)([\da-f]\w*)\3`);

const ANCHOR = String.raw`[-*] \[[^\n[\]\x60<\\]+\]\(#[\w-]+\)`;

/** A link to a heading, with up to 1,000 more nested in it. */
export const CONTENTS = wholeLine(String.raw`${ANCHOR}(?:\n {2,12}${ANCHOR}){0,1000}`);
