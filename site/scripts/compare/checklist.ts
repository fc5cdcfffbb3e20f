import type { DiffAnswer } from "#lib/model/index.js";
import { type Html, html } from "#lib/view/html.js";
import { addresses } from "../context.ts";
import { readSetting, saveSetting } from "../dom.ts";

/** Which action-required notes of one upgrade are dealt with. It is kept in this browser. */
export interface Checklist {
  box(change: string): Html;
  set(change: string, done: boolean): void;
}

export function openChecklist({ from, to }: DiffAnswer): Checklist {
  const key = `changelore-done ${addresses.page("")} ${from} ${to}`;
  const read = (): Set<string> => new Set(readSetting(key)?.split(" "));
  const atFirst = read();
  return {
    box: (change) =>
      html`<label class="cl-done"><input type="checkbox" value="${change}"${atFirst.has(change) && " checked"}> Done</label>`,
    set(change, done) {
      // Read again, since another tab may have ticked more.
      const ticked = read();
      if (done) ticked.add(change);
      else ticked.delete(change);
      saveSetting(key, [...ticked].join(" "));
    },
  };
}
