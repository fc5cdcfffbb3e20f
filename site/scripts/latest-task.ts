import { type Html, html } from "#lib/view/html.js";
import { labels } from "./context.ts";
import { LoadError } from "./store.ts";

const RETRY_DELAYS_MS = [500, 1500, 4000, 10_000, 30_000];
/** The previous result stays this long, so that a quick download does not make the page blink. */
const SPINNER_DELAY_MS = 200;

interface Task<T> {
  /** The element that is marked busy meanwhile. */
  region: HTMLElement;
  load(): Promise<T>;
  /** One that draws in several steps must stop once `isNewest` is false. */
  show(result: T, isNewest: () => boolean): void | Promise<void>;
  /** Called when the load is slow. It must take the previous result off the page, and so must `fail`. */
  wait?(): void;
  fail(notice: Html): void;
}

export interface Runner {
  start(): void;
  /** Gives up the run that is under way. */
  drop(): void;
}

function noticeFor(error: unknown, retrying: boolean): string {
  if (error instanceof LoadError) return labels.text(retrying ? "load.retrying" : "load.failed");
  return error instanceof Error ? error.message : String(error);
}

/** Runs a task as often as it is asked to. Only the newest run is ever shown, and a failed download is retried. */
export function latestTaskRunner<T>({ region, load, show, wait, fail }: Task<T>): Runner {
  let newest = 0;
  let spinnerTimer: number | undefined;

  function settle(): void {
    clearTimeout(spinnerTimer);
    spinnerTimer = undefined;
    region.removeAttribute("aria-busy");
  }

  async function attempt(isNewest: () => boolean, failures: number): Promise<void> {
    try {
      const result = await load();
      if (!isNewest()) return;
      settle();
      await show(result, isNewest);
    } catch (error) {
      if (!isNewest()) return;
      settle();
      const delay = error instanceof LoadError ? RETRY_DELAYS_MS[failures] : undefined;
      fail(html`<p class="cl-notice cl-urgent" role="alert">${noticeFor(error, delay !== undefined)}</p>`);
      if (delay !== undefined) setTimeout(() => isNewest() && attempt(isNewest, failures + 1), delay);
    }
  }

  return {
    start() {
      const run = ++newest;
      region.setAttribute("aria-busy", "true");
      // It counts from the first run with no answer, or steady typing would keep an old result for ever.
      if (wait) spinnerTimer ??= window.setTimeout(wait, SPINNER_DELAY_MS);
      void attempt(() => run === newest, 0);
    },
    drop() {
      newest++;
      settle();
    },
  };
}
