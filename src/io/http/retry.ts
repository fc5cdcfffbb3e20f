import { setTimeout as sleep } from "node:timers/promises";
import { ChangeloreError } from "../../util/errors.js";
import { cannotDownload, type Reply, type Request, send } from "./send.js";

export interface Patience {
  /** How long a server may be silent, in milliseconds. */
  silence: number;
  pause(milliseconds: number): Promise<unknown>;
}

const PATIENCE: Patience = { silence: 30_000, pause: sleep };
const ATTEMPTS = 3;
const FIRST_PAUSE = 1000;
/** What GitHub asks for after a rate limit that names no time. */
const RATE_LIMIT_PAUSE = 60_000;
/** Rather than stand still for longer, a build fails and says when to try again. */
const LONGEST_PAUSE = 60_000;
const PASSING_FAULTS = new Set([408, 500, 502, 503, 504]);

/** Sends a request, and again after a fault that may pass. It returns the last reply, whatever its status. */
export async function sendPatiently(request: Request, patience: Patience = PATIENCE): Promise<Reply> {
  for (let attempt = 1; ; attempt++) {
    const growth = 2 ** (attempt - 1);
    const isLast = attempt === ATTEMPTS;
    const reply = await send(request, patience.silence).catch((error: Error) => {
      if (error instanceof ChangeloreError) throw error;
      if (isLast) throw cannotDownload(request.name, `${reasonOf(error)} (tried ${ATTEMPTS} times)`);
    });
    if (!reply) {
      await patience.pause(FIRST_PAUSE * growth);
      continue;
    }
    const isLimited = isRateLimited(reply);
    if (isLast || !(isLimited || PASSING_FAULTS.has(reply.status))) return reply;
    const pause = askedPause(reply) ?? (isLimited ? RATE_LIMIT_PAUSE : FIRST_PAUSE) * growth;
    if (pause > LONGEST_PAUSE) return reply;
    await patience.pause(pause);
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
  return askedPause(reply) !== undefined || /rate limit/i.test(reply.body.toString());
}

/** How many milliseconds the server wants us to wait, by its own clock. */
export function askedPause({ headers }: Reply): number | undefined {
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  const retryAfter = headers.get("retry-after");
  const reset = headers.get("x-ratelimit-remaining") === "0" ? headers.get("x-ratelimit-reset") : null;
  let until = Number.NaN;
  if (retryAfter) until = /^\d+$/.test(retryAfter) ? now + Number(retryAfter) * 1000 : Date.parse(retryAfter);
  else if (reset) until = Number(reset) * 1000;
  return Number.isNaN(until) ? undefined : Math.max(FIRST_PAUSE, until - now);
}
