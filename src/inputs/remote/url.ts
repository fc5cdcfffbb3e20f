import { unescape as decodePercents } from "node:querystring";
import { download } from "../../io/http/download.js";
import { cannotDownload } from "../../io/http/send.js";
import type { ResolvedConfig } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import type { FoundFiles } from "../found.js";

const WEB_PAGE = /^\s*<(?:!doctype html|html)[\s>]/i;
/** Enough of a file's start to see whether it is a web page. */
const SAMPLE_BYTES = 500;

/** Downloads one file. */
export async function findAtUrl(
  input: string,
  config: ResolvedConfig,
  useCache: boolean,
): Promise<FoundFiles> {
  if (!URL.canParse(input))
    throw new ChangeloreError("An input starts like a web address, but is not a valid one.");
  const url = rawAddress(new URL(input));
  const name = nameAmong(input, config.inputs);
  const headers = takeCredentials(url);
  const { body } = await download({ url, name, headers, limits: config.limits }, { useCache });
  if (WEB_PAGE.test(body.toString("utf8", 0, SAMPLE_BYTES))) {
    throw cannotDownload(name, "it is a web page. Give the address of the raw file");
  }
  return { files: [{ name, path: null, bytes: body, named: true }], watch: [] };
}

/** People copy the address of the page that shows a file on GitHub or GitLab; this is that of the file. */
export function rawAddress(page: URL): URL {
  const url = new URL(page);
  url.pathname = url.pathname.replace("/-/blob/", "/-/raw/");
  if (url.hostname === "github.com")
    url.pathname = url.pathname.replace(/^(\/[^/]+\/[^/]+)\/blob\//, "$1/raw/");
  return url;
}

/** The name is published, so it has neither the password nor the query, which may hold a token. */
function publicName(input: string): string {
  const { origin, pathname } = new URL(input);
  return origin + pathname;
}

/** Addresses that differ only in their queries are numbered, so that neither hides the other. */
function nameAmong(input: string, inputs: readonly string[]): string {
  const name = publicName(input);
  const alike = [...new Set(inputs)].filter((other) => URL.canParse(other) && publicName(other) === name);
  return alike.length > 1 ? `${name}#${alike.sort().indexOf(input) + 1}` : name;
}

/** Moves `user:password@` out of an address and into a header. */
function takeCredentials(url: URL): Record<string, string> {
  if (!url.username && !url.password) return {};
  const credentials = Buffer.from(decodePercents(`${url.username}:${url.password}`));
  [url.username, url.password] = ["", ""];
  return { authorization: `Basic ${credentials.toString("base64")}` };
}
