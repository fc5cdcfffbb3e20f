// Sphinx's roles, and those that changelogs add with sphinx-issues or extlinks.
import { escapeText, inlineCode, link } from "./inline.js";

/** In :user:`Ann Lee <ann>`, the title is "Ann Lee" and the target "ann". */
interface RoleContent extends Surroundings {
  title: string | undefined;
  target: string;
}

/** The text just before and after a role. */
interface Surroundings {
  before: string;
  after: string;
}

const TITLED = /^([^<]*)<([^<>]+)>$/;
const NUMBER = /^(?:([\w.-]+\/[\w.-]+)#|#)?(\d+)$/;
const AFTER_ISSUE_WORD = /\b(?:issues?|close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?):?\s$/i;
const AFTER_PULL_WORD = /\b(?:PRs?|pull(?:\srequests?)?):?\s$/i;
/** A note's last word, if a number cannot be its object, and what may follow the role that closes that note. */
const LAST_WORD =
  /[^\s.,;:-] (?!(?:address\w*|solv\w*|implement\w*|in|of|by|from|to|with|for|at|on|as|via|per|see|also|and|or|the|like|since|after|about|(?<!\bfor )\w+ing|(?:fix|clos|resolv|report|merg)ing|\w*opens|reverts?) $)[a-z\d]+ $/i;
const ONLY_CREDITS = /^\.?(?:$|\s\([:{][\w-]*user\b)/;

/** Splits `Title <target>`. */
export function splitTitle(content: string): { title: string | undefined; target: string } {
  const [, title, target = content] = TITLED.exec(content) ?? [];
  return { title: title?.trim() || undefined, target };
}

/** :issue:`1, 2` becomes "issue #1, #2". The word is left out where the sentence has one already. */
function numbers(word: string, afterWord?: RegExp): (content: RoleContent) => string {
  return ({ title, target, before, after }) => {
    const list = target
      .split(",")
      .map((each) => escapeText(each.trim().replace(NUMBER, "$1#$2")))
      .join(", ");
    const cited = afterWord?.test(before) ? list : word + list;
    if (title) return `${escapeText(title)} (${cited})`;
    // Without brackets, "issue" or "PR" would read as the sentence's last word.
    return cited !== list && LAST_WORD.test(before) && ONLY_CREDITS.test(after) ? `(${cited})` : cited;
  };
}

/** :cve:`2024-1234` becomes "CVE-2024-1234". */
function identifier(prefix: string): (content: RoleContent) => string {
  return ({ title, target }) => {
    const id = prefix + target.replace(new RegExp(`^${prefix}`, "i"), "");
    return escapeText(title && !title.includes(id) ? `${title} (${id})` : (title ?? id));
  };
}

function words({ title, target }: RoleContent): string {
  return escapeText(title ?? target);
}

/** Sphinx shortens `~a.b.c` to a link named `c`. With no link to follow, the whole name is of more use. */
function code({ title, target }: RoleContent): string {
  return inlineCode(title ?? target.replace(/^[~!.]+/, ""));
}

const issues = numbers("issue ", AFTER_ISSUE_WORD);

/** Any other role, such as :class: or :func:, names a piece of code. */
const ROLES: [names: string, convert: (content: RoleContent) => string][] = [
  ["issue issues bug ticket tickets", issues],
  ["feature", (content) => (NUMBER.test(content.target) ? issues(content) : code(content))],
  ["pr prs pull pull-request mr", numbers("PR ", AFTER_PULL_WORD)],
  ["gh github", numbers("")],
  ["user", ({ target }) => `@${escapeText(target.replace(/^@/, ""))}`],
  ["cve", identifier("CVE-")],
  ["cwe", identifier("CWE-")],
  ["ghsa", identifier("GHSA-")],
  ["bpo", identifier("bpo-")],
  ["pep", identifier("PEP ")],
  ["rfc", identifier("RFC ")],
  ["pypi", (content) => link(words(content), `https://pypi.org/project/${content.target}/`)],
  ["ref doc term abbr commit download guilabel menuselection dfn sub sup title-reference", words],
  ["emphasis", (content) => `*${words(content)}*`],
  ["strong", (content) => `**${words(content)}**`],
];

const BY_NAME = new Map(ROLES.flatMap(([names, convert]) => names.split(" ").map((name) => [name, convert])));

/** Projects name their own roles `ghpull`, `gh-issue`, `github_pr` and so on. */
const FORGE = /^(?:gh|github|gitlab)-?(?=issue|pr|pull|mr|user)/;

/** These hold text in which angle brackets mean nothing. */
const LITERAL_ROLES = /^(?:code|literal|samp|math|file|command|kbd)$/;

const NEAR = 24;

/** What stands around the role that is written as `whole` at an offset of a text. */
export function surroundingsOf(whole: string, offset: number, text: string): Surroundings {
  const end = offset + whole.length;
  return { before: text.slice(Math.max(0, offset - NEAR), offset), after: text.slice(end, end + NEAR) };
}

/** `role` may have a domain before it, as in `py:class` or `external+python:ref`. */
export function roleAsMarkdown(
  role: string,
  content: string,
  around: Surroundings = { before: "", after: "" },
): string {
  const name = role
    .slice(role.lastIndexOf(":") + 1)
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(FORGE, "");
  if (LITERAL_ROLES.test(name)) return inlineCode(content);
  return (BY_NAME.get(name) ?? code)({ ...splitTitle(content.replaceAll("\n", " ")), ...around });
}
