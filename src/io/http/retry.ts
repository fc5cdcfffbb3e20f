import { setTimeout as sleep } from "node:timers/promises";
import { ChangeloreError } from "../../util/errors.js";
import { cannotDownload, type Reply, type Request, send } from "./send.js";

export interface RetryOptions {
  /** How long a server may be silent, in milliseconds. */
  idleTimeout: number;
  sleep(milliseconds: number): Promise<unknown>;
}

const DEFAULT_OPTIONS: RetryOptions = { idleTimeout: 30_000, sleep };
const MAX_ATTEMPTS = 3;
const FIRST_DELAY = 1000;
/** What GitHub asks for after a rate limit that names no time. */
const RATE_LIMIT_DELAY = 60_000;
/** If the server asks for a longer wait, the command fails and says when to try again. */
const MAX_DELAY = 60_000;
const RETRY_STATUSES = new Set([408, 500, 502, 503, 504]);

/** Sends a request, and again after a temporary failure. It returns the last reply, whatever its status. */
export async function fetchWithRetry(
  request: Request,
  options: RetryOptions = DEFAULT_OPTIONS,
): Promise<Reply> {
  for (let attempt = 1; ; attempt++) {
    const backoff = 2 ** (attempt - 1);
    const isLast = attempt === MAX_ATTEMPTS;
    const reply = await send(request, options.idleTimeout).catch((error: Error) => {
      if (error instanceof ChangeloreError) throw error;
      if (isLast) throw cannotDownload(request.name, `${reasonOf(error)} (tried ${MAX_ATTEMPTS} times)`);
    });
    if (!reply) {
      await options.sleep(FIRST_DELAY * backoff);
      continue;
    }
    const isLimited = isRateLimited(reply);
    if (isLast || !(isLimited || RETRY_STATUSES.has(reply.status))) return reply;
    const delay = requestedDelay(reply) ?? (isLimited ? RATE_LIMIT_DELAY : FIRST_DELAY) * backoff;
    if (delay > MAX_DELAY) return reply;
    await options.sleep(delay);
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function reasonOf(error: Error): string {
  const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
  return (message || code || error.message).trim();
}

/** GitHub answers 403 both for a rate limit and for a lack of rights. */
export function isRateLimited(reply: Reply): boolean {
  if (reply.status !== 403) return reply.status === 429;
  return requestedDelay(reply) !== undefined || /rate limit/i.test(reply.body.toString());
}

/** How many milliseconds the server wants us to wait, by its own clock. */
export function requestedDelay({ headers }: Reply): number | undefined {
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  const retryAfter = headers.get("retry-after");
  const reset = headers.get("x-ratelimit-remaining") === "0" ? headers.get("x-ratelimit-reset") : null;
  let until = Number.NaN;
  if (retryAfter) until = /^\d+$/.test(retryAfter) ? now + Number(retryAfter) * 1000 : Date.parse(retryAfter);
  else if (reset) until = Number(reset) * 1000;
  return Number.isNaN(until) ? undefined : Math.max(FIRST_DELAY, until - now);
}
