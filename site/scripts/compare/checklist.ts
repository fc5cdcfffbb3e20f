import type { DiffAnswer } from "#lib/model/index.js";
import { type Content, type Html, html } from "#lib/view/html.js";
import { type Task, tasksOf } from "#lib/view/report/plan.js";
import { addresses, labels } from "../context.ts";
import { readSetting, saveSetting } from "../dom.ts";

/** Which tasks are dealt with. It is kept in this browser, and a tick shows in every report that has its note. */
export interface Checklist {
  box(task: Task): Html;
  set(id: string, done: boolean): void;
  ticked(): Set<string>;
  /** How many of this report's tasks are done. */
  progress(): Content;
}

export function openChecklist(answer: DiffAnswer): Checklist {
  const key = `changelore-done ${addresses.page("")}`;
  const tasks = tasksOf(answer);
  let ticked = new Set(readSetting(key)?.split(" "));
  const isDone = ({ id, accepted }: Task): boolean => accepted || ticked.has(id);
  return {
    box: (task) =>
      html`<label class="cl-done"><input type="checkbox" value="${task.id}"${isDone(task) && " checked"}${task.accepted && " disabled"}><span class="cl-unseen">${labels.text("report.done")}</span></label>`,
    set(id, done) {
      // Read again, since another tab may have ticked more.
      ticked = new Set(readSetting(key)?.split(" ") ?? ticked);
      if (done) ticked.add(id);
      else ticked.delete(id);
      saveSetting(key, [...ticked].join(" "));
    },
    ticked: () => ticked,
    progress() {
      const values = { done: tasks.filter(isDone).length, all: tasks.length };
      return (
        values.all > 0 &&
        html`<progress value="${values.done}" max="${values.all}" aria-hidden="true"></progress> ${labels.text("report.progress", values)}`
      );
    },
  };
}
