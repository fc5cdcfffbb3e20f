import type { DependencyChange } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { effectiveRows } from "../diff/dependency-rows.js";
import { versionChangeOf } from "../diff/version-change.js";
import type { History, KnownRelease } from "../history.js";
import type { BaseAnswer, Indexed, IndexSource, Lookup, Question } from "./lookup.js";
import { familiesOf, shortNamesOf } from "./module-names.js";
import { say } from "./sentences.js";

export interface DependencyAnswer extends BaseAnswer {
  type: "dependency";
  name: string;
  version: string | null;
  /** Oldest release first. */
  history: DependencyChange[];
  /** The row that the answer for `at` rests on. */
  evidence: DependencyChange | null;
}

export function indexDependencies({ catalog }: IndexSource): Indexed<DependencyChange[]>[] {
  const families = familiesOf(catalog.dependencies);
  return [...groupBy(effectiveRows(catalog), (row) => row.name)].map(([name, data]) => ({
    name,
    // `etcd` means all of etcd's modules, and not an old one whose path ends in it.
    aliases: shortNamesOf(name).filter((short) => !families.has(short.toLowerCase())),
    data,
  }));
}

type VersionVerdict = Pick<DependencyAnswer, "version" | "sentences" | "evidence">;
type RowsByRelease = ReadonlyMap<string | null, DependencyChange[]>;

/**
 * Walks back through bases for as long as the module cannot have changed. It stops at a release that has a
 * row for it, at one that lists no changes though it made some, or at a base that the inputs lack.
 */
function lastPossibleChange(history: History, start: string, rows: RowsByRelease): string {
  let id = start;
  for (const release of history.basesFrom(start)) {
    if (release.id !== id || rows.has(id) || release.modules === "unlisted" || release.previous === null)
      break;
    id = release.previous;
  }
  return id;
}

function fromOwnRows(at: string, own: readonly DependencyChange[]): VersionVerdict {
  const version = versionChangeOf(own).to;
  const evidence = own.findLast((row) => row.to === version) ?? null;
  const release = evidence?.release ?? "";
  const sentence =
    version === null
      ? say("answer.moduleRemoved", { at, release })
      : say("answer.uses", { at, version, release });
  return { version, sentences: [sentence], evidence };
}

function fromLaterRows(at: string, next: readonly DependencyChange[]): VersionVerdict {
  const version = versionChangeOf(next).from;
  const evidence = next.find((row) => row.from === version) ?? null;
  const release = evidence?.release ?? "";
  const sentence =
    version === null
      ? say("answer.moduleAddedLater", { at, release })
      : say("answer.usesReplaced", { at, version, release });
  return { version, sentences: [sentence], evidence };
}

function versionAt(history: History, at: KnownRelease, rows: RowsByRelease): VersionVerdict {
  const stop = lastPossibleChange(history, at.id, rows);
  const own = rows.get(stop);
  if (own) return fromOwnRows(at.id, own);

  // If a later release changed the module and nothing came between, its old version is the one in use here.
  for (const [id, next] of rows) {
    const base = history.byId.get(id)?.previous;
    const statesOldVersion = next.some((row) => row.action !== "listed");
    if (base && statesOldVersion && lastPossibleChange(history, base, rows) === stop)
      return fromLaterRows(at.id, next);
  }
  const cause = history.byId.has(stop) ? "answer.modulesUnlisted" : "answer.releaseAbsent";
  return { version: null, sentences: [say(cause, { at: at.id, release: stop })], evidence: null };
}

async function answer(question: Question, rows: DependencyChange[]): Promise<DependencyAnswer> {
  const at = question.release();
  const byRelease = groupBy(rows, (row) => row.release);
  return {
    type: "dependency",
    name: question.name,
    at: at?.id ?? null,
    ...(at ? versionAt(question.history, at, byRelease) : { version: null, sentences: [], evidence: null }),
    history: rows,
  };
}

export const dependencyLookup: Lookup<DependencyChange[], DependencyAnswer> = {
  subject: "module",
  answer,
};
