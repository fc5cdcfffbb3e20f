import { STATUS_CODES } from "node:http";
import { type Copy, findCopy, keepCopy } from "./copies.js";
import { askedPause, isRateLimited, sendPatiently } from "./retry.js";
import { cannotDownload, type Reply, type Request } from "./send.js";

export interface DownloadOptions {
  useCache: boolean;
  /** A sentence that helps with a refusal, without its full stop. */
  advise?(reply: Reply): string | undefined;
}

/** The whole of what is at an address, or an error. With the cache, it asks only for what has changed. */
export async function download(request: Request, { useCache, advise }: DownloadOptions): Promise<Reply> {
  const copy = useCache ? findCopy(request) : undefined;
  const reply = await sendPatiently({ ...request, headers: { ...request.headers, ...conditionFor(copy) } });
  if (copy && reply.status === 304) {
    const headers = new Headers({ ...copy.headers, ...Object.fromEntries(reply.headers) });
    return { ...reply, status: 200, headers, body: Buffer.from(copy.base64, "base64") };
  }
  if (reply.status !== 200) {
    throw cannotDownload(request.name, [describeRefusal(reply), advise?.(reply)].filter(Boolean).join(". "));
  }
  if (useCache) await keepCopy(request, reply);
  return reply;
}

function conditionFor(copy: Copy | undefined): Record<string, string> {
  const { etag, "last-modified": modified } = copy?.headers ?? {};
  if (etag) return { "if-none-match": etag };
  return modified ? { "if-modified-since": modified } : {};
}

function describeRefusal(reply: Reply): string {
  if (!isRateLimited(reply)) {
    return `the server answered ${reply.status} ${STATUS_CODES[reply.status] ?? ""}`.trimEnd();
  }
  const minutes = Math.ceil((askedPause(reply) ?? 0) / 60_000);
  return `the server's rate limit is used up. Try again ${minutes > 1 ? `in ${minutes} minutes` : "shortly"}`;
}
