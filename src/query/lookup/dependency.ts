import type { DependencyAnswer, DependencyChange } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import type { ModuleRecord } from "../answer-format.js";
import { stepOf } from "../diff/version-change.js";
import type { History, KnownRelease } from "../history.js";
import type { Question } from "./lookup.js";

type Finding = Pick<DependencyAnswer, "version" | "explanation" | "evidence">;
type RowsByRelease = ReadonlyMap<string | null, DependencyChange[]>;

/**
 * Walks back through bases for as long as the module cannot have changed. It stops at a release that has a
 * row for it, at one that lists no changes though it made some, or at a base that the inputs lack.
 */
function lastChance(history: History, start: string, rows: RowsByRelease): string {
  let id = start;
  for (const release of history.basesFrom(start)) {
    if (release.id !== id || rows.has(id) || release.modules === "untold" || release.previous === null) break;
    id = release.previous;
  }
  return id;
}

function setBy(at: string, own: readonly DependencyChange[]): Finding {
  const version = stepOf(own).to;
  const evidence = own.findLast((row) => row.to === version) ?? null;
  const explanation =
    version === null
      ? `${at} does not use it: ${evidence?.release} removed it.`
      : `${at} uses ${version}, since ${evidence?.release}.`;
  return { version, explanation, evidence };
}

function foundBy(at: string, next: readonly DependencyChange[]): Finding {
  const version = stepOf(next).from;
  const evidence = next.find((row) => row.from === version) ?? null;
  const explanation =
    version === null
      ? `${at} does not use it: ${evidence?.release} added it.`
      : `${at} uses ${version}, the version that ${evidence?.release} replaced.`;
  return { version, explanation, evidence };
}

function versionAt(history: History, at: KnownRelease, rows: RowsByRelease): Finding {
  const stop = lastChance(history, at.id, rows);
  const own = rows.get(stop);
  if (own) return setBy(at.id, own);

  // Any other row whose walk stops at the same place starts from the version that holds here.
  for (const [id, next] of rows) {
    const base = history.byId.get(id)?.previous;
    const tellsBase = next.some((row) => row.action !== "listed");
    if (base && tellsBase && lastChance(history, base, rows) === stop) return foundBy(at.id, next);
  }
  const cause = history.byId.has(stop) ? `${stop} lists no dependency changes` : `the inputs lack ${stop}`;
  return { version: null, explanation: `The notes do not say for ${at.id}: ${cause}.`, evidence: null };
}

export function lookUpDependency(question: Question, { name, rows }: ModuleRecord): DependencyAnswer {
  const at = question.release();
  const byRelease = groupBy(rows, (row) => row.release);
  return {
    schemaVersion: 1,
    type: "dependency",
    name,
    at: at?.id ?? null,
    ...(at
      ? versionAt(question.history, at, byRelease)
      : { version: null, explanation: null, evidence: null }),
    history: rows,
  };
}
