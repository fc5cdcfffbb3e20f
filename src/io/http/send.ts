import type { Limits } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { checkDownloadSize } from "../../util/limits.js";
import { ownPackage } from "../own-package.js";

export interface Request {
  url: URL;
  /** What messages call it. An address itself may hold a secret, so none is ever printed. */
  name: string;
  /** They go to this origin only, not to another that it redirects to. */
  headers: Record<string, string>;
  limits: Limits;
}

export interface Reply {
  /** Where it came from, after redirects. */
  url: URL;
  status: number;
  headers: Headers;
  body: Buffer;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const MAX_REDIRECTS = 10;

export function cannotDownload(name: string, why: string): ChangeloreError {
  return new ChangeloreError(`Cannot download ${name}: ${why}.`);
}

/** One attempt, to the last byte. It gives up when the server has been silent for `idleTimeout` milliseconds. */
export async function send(request: Request, idleTimeout: number): Promise<Reply> {
  const abort = new AbortController();
  const timer = setTimeout(
    () => abort.abort(new Error(`no answer for ${idleTimeout / 1000} seconds`)),
    idleTimeout,
  );
  try {
    const response = await follow(request, abort.signal);
    // The stated length only spares the wait: it may be absent or false, or that of compressed bytes.
    checkDownloadSize(request.name, Number(response.headers.get("content-length")) || 0, request.limits);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      timer.refresh();
      size += chunk.length;
      checkDownloadSize(request.name, size, request.limits);
      chunks.push(chunk);
    }
    const { status, headers } = response;
    return { url: new URL(response.url), status, headers, body: Buffer.concat(chunks) };
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}

async function follow({ url: first, name, headers }: Request, signal: AbortSignal): Promise<Response> {
  const agent = { "user-agent": `changelore/${ownPackage().version}` };
  let url = first;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const sent = url.origin === first.origin ? { ...agent, ...headers } : agent;
    const response = await fetch(url, { headers: sent, redirect: "manual", signal });
    const location = response.headers.get("location");
    if (!REDIRECTS.has(response.status) || location === null) return response;
    await response.body?.cancel();
    url = redirectTarget(url, location, name);
  }
  throw cannotDownload(name, `it redirects more than ${MAX_REDIRECTS} times`);
}

function redirectTarget(from: URL, location: string, name: string): URL {
  const to = URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  if (!to || to.username || to.password) throw cannotDownload(name, "it redirects to an invalid address");
  if (to.protocol !== "https:" && to.protocol !== from.protocol) {
    throw cannotDownload(name, "it redirects to an address that is not https");
  }
  return to;
}
