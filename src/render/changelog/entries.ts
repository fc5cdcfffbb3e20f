import type { Entry, Reference } from "../../model/index.js";
import { compareKinds } from "../../model/kinds.js";
import { parseFile } from "../../parse/index.js";
import { groupBy } from "../../util/collections.js";
import type { Labels } from "../../view/labels.js";
import { escapeMarkdown, markdownLink } from "../../view/markdown.js";
import { inlineReferences } from "./references.js";

/** A project's words for its kinds and groups. */
export interface HeadingNames {
  labels: Labels;
  /** The config's section titles and their kinds. */
  sections: Readonly<Record<string, string>>;
}

/** Headings that the parser reads back as exactly this kind, which "Other" and "Dependencies" are not. */
const TITLES = new Map([
  ["security", "Security"],
  ["known-issue", "Known issues"],
  ["removal", "Removed"],
  ["deprecation", "Deprecated"],
  ["api-change", "API changes"],
  ["feature", "Features"],
  ["change", "Changed"],
  ["bug", "Bug fixes"],
  ["dependency", "Dependency updates"],
  ["failing-test", "Failing tests"],
  ["other", "Miscellaneous"],
]);

/** What fits in git-cliff's `*(scope)*`. */
const SCOPE = /^[^()\n]{1,40}$/;
/** Markdown that opens with a list, a heading, a quote, code or a table can take no words before it. */
const OPENS_BLOCK = /^(?:[-*+] |\d+[.)] |#{1,6} |[>|<]|```|~~~)/;

export function titleOf(kind: string, { labels, sections }: HeadingNames): string {
  const own = Object.keys(sections).find((title) => sections[title] === kind);
  return escapeMarkdown(TITLES.get(kind) ?? own ?? labels.kind(kind));
}

function numbered({ number, url }: Reference): string {
  return markdownLink(`#${number}`, url);
}

/** Beside a link to `/pull/`, one to `/issues/` would be read back as an issue. GitHub takes both for a pull request. */
function withPullAddresses(prs: readonly Reference[]): readonly Reference[] {
  if (!prs.some(({ url }) => url?.includes("/pull/"))) return prs;
  return prs.map((pr) => ({ ...pr, url: pr.url?.replace(/\/issues\/(?=\d+$)/, "/pull/") ?? null }));
}

function listed(names: readonly string[]): string {
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names.join("");
}

/** `(#1, @login) (abc1234) (closes #2) [SIG Node]`, with those parts that the entry has. */
function trailerOf({ prs, authors, commits, issues, sigs, text }: Entry, { labels }: HeadingNames): string {
  const named = new Set(issues.length > 0 ? text.match(/\d+/g) : []);
  const closed = issues.filter(({ number }) => !named.has(String(number)));
  const groups = [
    [
      ...withPullAddresses(prs).map(numbered),
      ...authors.map(({ login, url }) => markdownLink(`@${login}`, url)),
    ],
    commits.map(({ sha, url }) => markdownLink(sha, url)),
    closed.map((issue) => `${issue.related ? "refs" : "issue"} ${numbered(issue)}`),
  ];
  const parts = groups.filter((group) => group.length > 0).map((group) => `(${group.join(", ")})`);
  if (sigs.length > 0) parts.push(`[${escapeMarkdown(`${labels.group} ${listed(sigs.map(labels.sig))}`)}]`);
  return parts.join(" ");
}

function scopeMark({ scope, text, markdown }: Entry): string {
  if (scope === null || text.startsWith(`${scope}: `)) return "";
  return SCOPE.test(scope) && !OPENS_BLOCK.test(markdown) ? `*(${escapeMarkdown(scope)})* ` : "";
}

function bulletWith(credits: Entry, entry: Entry, headings: HeadingNames): string {
  const markdown = inlineReferences(entry.markdown);
  // After a nested list or a code block, a trailer on the same line would be taken as part of that.
  const gap = markdown.includes("\n") ? "\n\n" : " ";
  const note = `${scopeMark(entry)}${markdown}${gap}${trailerOf(credits, headings)}`.trimEnd();
  return `- ${note.replace(/\n(?!\n)/g, "\n  ")}`;
}

/** The entry without the credits that its Markdown shows, as `Fix a (#1) and b` shows #1. Null if it shows none. */
function withoutShownCredits(entry: Entry): Entry | null {
  const shown = new Set(entry.markdown.match(/[#@][\w-]+/g));
  const prs = entry.prs.filter(({ number }) => !shown.has(`#${number}`));
  const authors = entry.authors.filter(({ login }) => !shown.has(`@${login}`));
  if (prs.length === entry.prs.length && authors.length === entry.authors.length) return null;
  return { ...entry, prs, authors, sigs: entry.markdown.endsWith("]") ? [] : entry.sigs };
}

function readsBackAs(entry: Entry, bullet: string): boolean {
  const [read] = parseFile(`## 1.0.0\n\n${bullet}`).entries;
  const lists = ["prs", "authors", "sigs"] as const;
  return read?.text === entry.text && lists.every((list) => read[list].length === entry[list].length);
}

/** The trailer repeats a credit only where a reader would otherwise take it for a mere mention. */
export function bulletOf(entry: Entry, headings: HeadingNames): string {
  const rest = withoutShownCredits(entry);
  const short = rest && bulletWith(rest, entry, headings);
  return short && readsBackAs(entry, short) ? short : bulletWith(entry, entry, headings);
}

function kindBlocks(entries: readonly Entry[], mark: string, headings: HeadingNames): string[] {
  const kinds = [...groupBy(entries, ({ kind }) => kind)].sort(([a], [b]) => compareKinds(a, b));
  return kinds.flatMap(([kind, own]) => {
    const list = own.map((entry) => bulletOf(entry, headings)).join("\n");
    return [`${mark} ${titleOf(kind, headings)}`, list];
  });
}

/** One release's entries as blocks: those that require action first, and all by kind. */
export function entryBlocks(entries: readonly Entry[], headings: HeadingNames): string[] {
  const urgent = entries.filter(({ actionRequired }) => actionRequired);
  const others = entries.filter(({ actionRequired }) => !actionRequired);
  return [
    ...(urgent.length > 0 ? ["### Action required"] : []),
    ...kindBlocks(urgent, "####", headings),
    ...kindBlocks(others, "###", headings),
  ];
}
