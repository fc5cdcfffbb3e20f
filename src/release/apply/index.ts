import { accessSync, constants, readFileSync, rmSync } from "node:fs";
import { attempt, displayPath, ifPossible, readText } from "../../io/disk.js";
import { writeFileSafely } from "../../io/output/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { type Journal, journalPath } from "./journal.js";
import type { Taken } from "./packages.js";
import type { Plan, Rewrite } from "./plan.js";

type Step = () => void | Promise<void>;

/** Each step happens whole or not at all, and after any of them the same release can be run again. */
export function stepsOf({ journal, changelog, rewrite, fragments }: Plan): Step[] {
  const record = journalPath(changelog);
  const writing: Step[] = rewrite
    ? [
        () => checkChangelog(changelog, rewrite),
        () => writeJournal(record, journal),
        () => writeFileSafely(displayPath(changelog), rewrite.bytes, { inputs: [] }),
      ]
    : [];
  return [...writing, ...fragments.map((fragment) => () => retire(fragment)), () => remove(record)];
}

export async function applyPlan(plan: Plan): Promise<void> {
  for (const step of stepsOf(plan)) await step();
}

/** A link that someone has left in its place must not be written through. */
function writeJournal(path: string, journal: Journal): Promise<void> {
  remove(path);
  return writeFileSafely(displayPath(path), JSON.stringify(journal), { inputs: [] });
}

function checkChangelog(path: string, { oldBytes }: Rewrite): void {
  const name = displayPath(path);
  // The file is replaced by a rename, which its own permissions would not stop.
  if (oldBytes) attempt(`write ${name}`, () => accessSync(path, constants.W_OK));
  const bytes = ifPossible(() => readFileSync(path));
  if (oldBytes ? bytes?.equals(oldBytes) : !bytes) return;
  throw new ChangeloreError(
    `${name} changed while the release was planned. Nothing was written; run it again.`,
  );
}

/** One that was edited meanwhile says something that the changelog does not, and stays. */
async function retire({ path, text, rest }: Taken): Promise<void> {
  if (ifPossible(() => readText(path)) !== text) return;
  if (rest) await writeFileSafely(displayPath(path), rest.bytes, { inputs: [] });
  else remove(path);
}

function remove(path: string): void {
  attempt(`remove ${displayPath(path)}`, () => rmSync(path, { force: true }));
}
