import { groupBy } from "../../util/collections.js";

/** A repository on GitHub, GitLab or Gitea. */
export interface Repository {
  origin: string;
  /** owner/name */
  name: string;
  /** What stands between its address and a pull request's number. */
  pullPath: string;
}

/** What a link to a pull request, an issue or a commit points at. */
export interface LinkTarget {
  type: "pull" | "issue" | "commit";
  /** Undefined for a relative link, which leads to the changelog's own repository. */
  repository: string | undefined;
  id: string;
}

const ADDRESS = String.raw`(https?://[\w.:-]+)/((?:[\w.-]+/){1,5}?[\w.-]+?)(?:/-|/(?=/))?`;
/** On a forge, `../../pull/1` leads from a file to a page of its repository. */
const UP = String.raw`\.\.(?:/\.\.){1,9}`;
const LEADS_UP = new RegExp(`^${UP}/`);
const TARGET = new RegExp(
  String.raw`^(?:${ADDRESS}|${UP})/(?:(pulls?|merge_requests|pull-requests)/(\d{1,9})|issues/(\d{1,9})|commits?/([\da-f]{7,40}))(?!\w)`,
);
const RELEASE_LINK = new RegExp(
  String.raw`^(?:#|\[[v\dU]|[*_[]{0,3}Full Changelog)[^\n]{0,80}?${ADDRESS}/(?:compare|releases/tag|tags)/`,
  "gm",
);
const CHANGE_LINK = new RegExp(
  String.raw`${ADDRESS}/(?:pulls?|merge_requests|issues|commit)/([\da-f]+)\b`,
  "g",
);
const SAMPLE_SIZE = 60;
const MIN_NAMED = 10;
const END_LENGTH = 20_000;

export function targetOf(url: string): LinkTarget | undefined {
  const [found, , repository, , pull, issue, sha] = TARGET.exec(url) ?? [];
  if (found === undefined) return undefined;
  if (pull) return { type: "pull", repository, id: pull };
  return issue ? { type: "issue", repository, id: issue } : { type: "commit", repository, id: sha ?? "" };
}

/** A relative link to a change is right only on the forge, so it needs the repository's address. */
export function absoluteUrl(url: string, home: Repository | undefined): string | null {
  const path = url.replace(LEADS_UP, "");
  if (path === url) return url;
  return home ? `${home.origin}/${home.name}/${path}` : null;
}

function repositoryAt(address: string, text: string): Repository | undefined {
  const [, origin, path = ""] = /^(https?:\/\/[^/\s]+)\/(\S+)$/.exec(address.replace("//www.", "//")) ?? [];
  if (origin === undefined) return undefined;
  const name = path.replace(/(?:\.git)?\/?$/, "");
  const shows = (part: string): boolean => text.includes(`${origin}/${name}/${part}/`);
  if (origin.endsWith("//github.com")) return { origin, name, pullPath: "pull" };
  if (origin.includes("gitlab") || shows("-")) return { origin, name, pullPath: "-/merge_requests" };
  return {
    origin,
    name,
    pullPath: /gitea|codeberg|forgejo/.test(origin) || shows("pulls") ? "pulls" : "pull",
  };
}

function sample(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (const match of text.matchAll(pattern)) if (matches.push(match) === SAMPLE_SIZE) break;
  return matches;
}

function addressOf([, origin = "", name]: RegExpExecArray): string {
  return `${origin.replace("//www.", "//")}/${name}`;
}

/** The repository that most links point to. A few links may all be to another project, so it takes several. */
function mostLinkedAddress(text: string): string | undefined {
  const links = sample(text, CHANGE_LINK);
  const agreeing = [...groupBy(links, addressOf)].find(([, group]) => group.length * 2 > links.length);
  if (!agreeing) return undefined;
  const [address, { length }] = agreeing;
  return length > 2 || length >= sample(text, /[ ([]#\d+\b/g).length ? address : undefined;
}

/** The newest release is at the top of a file, and the definition of its link may be at the bottom. */
function ends(text: string): string {
  return text.length > 2 * END_LENGTH ? `${text.slice(0, END_LENGTH)}\n${text.slice(-END_LENGTH)}` : text;
}

/** The given repository; else the one that the newest release links to; else the one that most notes link to. */
export function findRepository(text: string, given: string | undefined): Repository | undefined {
  const [releaseLink] = given === undefined ? ends(text).matchAll(RELEASE_LINK) : [];
  const address = given ?? (releaseLink ? addressOf(releaseLink) : mostLinkedAddress(text));
  return address === undefined ? undefined : repositoryAt(address, text);
}

/** The `owner/name` that most numbers of a text have before them, as its credits: "Seal it (acme/kiln#1 by @ada)". */
export function namedRepository(text: string): string | undefined {
  const numbers = sample(text, /(?:\(([\w.-]{1,40}\/[\w.-]{1,60}))?#\d/g);
  const [name] =
    [...groupBy(numbers, ([, named]) => named)].find(
      ([, { length }]) => length >= MIN_NAMED && length * 2 > numbers.length,
    ) ?? [];
  return name;
}

/** The median number of the pull requests and issues that a text links to. */
export function typicalNumber(text: string): number | undefined {
  const numbers = sample(text, CHANGE_LINK).flatMap(([, , , id = ""]) =>
    /^\d{1,9}$/.test(id) ? Number(id) : [],
  );
  return numbers.length > 2 ? numbers.sort((a, b) => a - b)[numbers.length >> 1] : undefined;
}
