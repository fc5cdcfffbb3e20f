import { displayInput } from "../../io/disk.js";
import { download } from "../../io/http/download.js";
import { isRateLimited } from "../../io/http/retry.js";
import { cannotDownload, type Reply } from "../../io/http/send.js";
import type { ResolvedConfig } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { stringField } from "../../util/fields.js";
import { checkDownloadSize } from "../../util/limits.js";
import { parseJson } from "../../util/parse-json.js";
import type { FoundFiles } from "../found.js";

const DEFAULT_API = "https://api.github.com";
const API_VERSION = "2022-11-28";
const REPOSITORY = /^github:(\w[\w-]*\/(?!\.+$)[\w.-]+?)(?:\.git)?\/?$/i;
const NEXT_PAGE = /<([^<>]+)>;\s*rel="next"/;
/** GitHub's largest page. */
const PAGE_SIZE = 100;
/** GitHub lists only so many releases, 1,000 on github.com, and gives this status for the page after them. */
const PAST_THE_LIMIT = 422;
const MAX_MESSAGE_LENGTH = 300;
const MAX_PAGES = 1000;
/** The others, such as download counts, change all the time and would spoil the cache. */
const USED_FIELDS = ["tag_name", "name", "body", "draft", "published_at", "html_url"];

/** Downloads every release of a repository that GitHub will list, as one JSON file. */
export async function findOnGitHub(
  input: string,
  { limits }: ResolvedConfig,
  useCache: boolean,
): Promise<FoundFiles> {
  const repository = REPOSITORY.exec(input)?.[1];
  if (!repository)
    throw new ChangeloreError(`Cannot read ${displayInput(input)}: expected github:owner/repo.`);
  const name = `github:${repository}`;
  const headers = apiHeaders();
  const advise = (reply: Reply): string =>
    [messageOf(reply), adviceFor(reply, "authorization" in headers)].filter(Boolean).join(". ");

  const releases: unknown[] = [];
  let size = 0;
  let cutOff: string | undefined;
  let url: URL | undefined = apiAddress(`repos/${repository}/releases?per_page=${PAGE_SIZE}`);
  // One page at a time, as GitHub asks.
  for (let page = 1; url; page++) {
    if (page > MAX_PAGES) throw cannotDownload(name, `it has more than ${MAX_PAGES} pages of releases`);
    const reply: Reply = await download(
      { url, name, headers, limits },
      { useCache, advise, expectedStatus: page > 1 ? PAST_THE_LIMIT : undefined },
    );
    if (reply.status === PAST_THE_LIMIT) {
      cutOff = messageOf(reply) ?? `GitHub answered ${PAST_THE_LIMIT}`;
      break;
    }
    const listed = parseJson(reply.body.toString(), name);
    if (!Array.isArray(listed)) throw cannotDownload(name, "the server's answer is not a list of releases");
    releases.push(...listed);
    size += JSON.stringify(listed, USED_FIELDS).length;
    checkDownloadSize(name, size, limits);
    url = nextPage(reply, url, name);
  }
  if (releases.length === 0) {
    throw new ChangeloreError(
      `${name} has no releases. If it keeps a changelog file, give that file's address.`,
    );
  }
  const bytes = Buffer.from(JSON.stringify(releases, USED_FIELDS));
  return { files: [{ name, path: null, bytes, encoding: "utf-8", named: true, cutOff }], watch: [] };
}

function apiAddress(path: string): URL {
  const base = process.env.GITHUB_API_URL?.trim() || DEFAULT_API;
  const address = `${base.replace(/\/$/, "")}/${path}`;
  if (/^https?:\/\/[^@]+$/i.test(base) && URL.canParse(address)) return new URL(address);
  throw new ChangeloreError(
    `GITHUB_API_URL must be an address such as ${DEFAULT_API}, with no password in it.`,
  );
}

function apiToken(): string | undefined {
  return process.env.GITHUB_TOKEN?.trim() || process.env.GH_TOKEN?.trim();
}

function apiHeaders(): Record<string, string> {
  const headers = { accept: "application/vnd.github+json", "x-github-api-version": API_VERSION };
  const token = apiToken();
  if (!token) return headers;
  // `fetch` would refuse it too, but in a message that quotes it.
  if (/[^!-~]/.test(token)) {
    throw new ChangeloreError(
      "The token in GITHUB_TOKEN or GH_TOKEN contains a space or another character that a token cannot contain.",
    );
  }
  return { ...headers, authorization: `Bearer ${token}` };
}

function nextPage(reply: Reply, current: URL, name: string): URL | undefined {
  const link = NEXT_PAGE.exec(reply.headers.get("link") ?? "")?.[1];
  if (!link) return undefined;
  const next = URL.canParse(link, reply.url.href) ? new URL(link, reply.url) : undefined;
  if (next?.origin === current.origin) return next;
  throw cannotDownload(name, "its next page is on another server, which must not get the token");
}

/** GitHub's own reason for a refusal, as a sentence without its full stop. A proxy's error page gives none. */
function messageOf(reply: Reply): string | undefined {
  let message: string | undefined;
  try {
    message = stringField(JSON.parse(reply.body.toString()), "message");
  } catch {
    return undefined;
  }
  const token = apiToken();
  const shown = token ? message?.replaceAll(token, "…") : message;
  const words = shown
    ?.slice(0, MAX_MESSAGE_LENGTH)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return words ? `GitHub says "${words.replace(/\.$/, "")}"` : undefined;
}

function adviceFor(reply: Reply, hasToken: boolean): string | undefined {
  if (isRateLimited(reply)) return hasToken ? undefined : "A token in GITHUB_TOKEN raises the limit";
  if (reply.status === 401) return "Check the token in GITHUB_TOKEN or GH_TOKEN";
  if (reply.status !== 403 && reply.status !== 404) return undefined;
  return hasToken
    ? "Check the name, and that the token may read the repository's contents"
    : "Check the name; a private repository needs a token in GITHUB_TOKEN";
}
