import { STATUS_CODES } from "node:http";
import { NO_CACHE, openCache } from "../cache/index.js";
import { fetchWithRetry, isRateLimited, requestedDelay } from "./retry.js";
import { cannotDownload, type Reply, type Request } from "./send.js";

export interface DownloadOptions {
  useCache: boolean;
  /** A sentence that helps with a refusal, without its full stop. */
  advise?(reply: Reply): string | undefined;
  /** A status besides 200 whose reply is returned, and is no error. */
  expectedStatus?: number | undefined;
}

/** An earlier download. It is used only after the server has said that it is still current. */
interface CachedReply {
  headers: Record<string, string>;
  body: Buffer;
}

const CACHED_HEADERS = ["etag", "last-modified", "link", "content-type"];

/** The whole of what is at an address, or an error. With the cache, it asks only for what has changed. */
export async function download(
  request: Request,
  { useCache, advise, expectedStatus }: DownloadOptions,
): Promise<Reply> {
  const cache = useCache ? openCache() : NO_CACHE;
  const key = `download ${request.url.href}`;
  const cached = cache.get<CachedReply>(key);
  const reply = await fetchWithRetry({
    ...request,
    headers: { ...request.headers, ...conditionFor(cached) },
  });
  if (cached && reply.status === 304) {
    const headers = new Headers({ ...cached.headers, ...Object.fromEntries(reply.headers) });
    return { ...reply, status: 200, headers, body: cached.body };
  }
  if (reply.status === expectedStatus) return reply;
  if (reply.status !== 200) {
    throw cannotDownload(request.name, [describeRefusal(reply), advise?.(reply)].filter(Boolean).join(". "));
  }
  const headers = Object.fromEntries([...reply.headers].filter(([name]) => CACHED_HEADERS.includes(name)));
  if (headers.etag || headers["last-modified"]) await cache.set(key, { headers, body: reply.body });
  return reply;
}

function conditionFor(cached: CachedReply | undefined): Record<string, string> {
  const { etag, "last-modified": modified } = cached?.headers ?? {};
  if (etag) return { "if-none-match": etag };
  return modified ? { "if-modified-since": modified } : {};
}

function describeRefusal(reply: Reply): string {
  if (!isRateLimited(reply)) {
    return `the server answered ${reply.status} ${STATUS_CODES[reply.status] ?? ""}`.trimEnd();
  }
  const minutes = Math.ceil((requestedDelay(reply) ?? 0) / 60_000);
  return `the server's rate limit is used up. Try again ${minutes > 1 ? `in ${minutes} minutes` : "shortly"}`;
}
