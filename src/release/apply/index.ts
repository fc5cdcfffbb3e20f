import { displayPath, ifPossible, readBytes, readText } from "../../io/disk.js";
import { checkWritable, remove, writeFile } from "../../io/write.js";
import { ChangeloreError } from "../../util/errors.js";
import { type Journal, journalPath } from "./journal.js";
import type { Taken } from "./packages.js";
import type { Plan, Rewrite } from "./plan.js";

type Step = () => void | Promise<void>;

/** Each step happens whole or not at all, and after any of them the same release can be run again. */
export function stepsOf({ journal, changelog, rewrite, fragments, encoding }: Plan): Step[] {
  const record = journalPath(changelog);
  const writing: Step[] = rewrite
    ? [
        () => checkChangelog(changelog, rewrite),
        () => writeJournal(record, journal),
        () => writeFile(changelog, rewrite.bytes),
      ]
    : [];
  return [...writing, ...fragments.map((fragment) => () => retire(fragment, encoding)), () => remove(record)];
}

export async function applyPlan(plan: Plan): Promise<void> {
  for (const step of stepsOf(plan)) await step();
}

/** A link that someone has left in its place must not be written through. */
function writeJournal(path: string, journal: Journal): void {
  remove(path);
  writeFile(path, JSON.stringify(journal));
}

function checkChangelog(path: string, { oldBytes }: Rewrite): void {
  const name = displayPath(path);
  checkWritable(path);
  const bytes = ifPossible(() => readBytes(path));
  if (oldBytes ? bytes?.equals(oldBytes) : !bytes) return;
  throw new ChangeloreError(
    `${name} changed while the release was planned. Nothing was written; run it again.`,
  );
}

/** One that was edited meanwhile says something that the changelog does not, and stays. */
function retire({ path, text, rest }: Taken, encoding: string | undefined): void {
  if (ifPossible(() => readText(path, encoding)) !== text) return;
  if (rest) writeFile(path, rest.bytes);
  else remove(path);
}
