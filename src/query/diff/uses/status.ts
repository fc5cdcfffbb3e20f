import { removalsOf } from "../../../meaning/statements/removals.js";
import { compareLines } from "../../../meaning/statements/timing.js";
import type { ReportedUse, UseEvidence, UseStatus } from "../../../model/index.js";
import { groupBy, unique } from "../../../util/collections.js";
import { memoize } from "../../../util/memoize.js";
import type { StoredStatement } from "../../answer-format.js";
import type { Accepted } from "../accept.js";
import type { Found } from "./found.js";
import type { Lifecycle } from "./lifecycle.js";
import { lockIn } from "./locks.js";
import { relevanceOf } from "./relevance.js";

/** Gravest first. */
export const STATUSES: readonly UseStatus[] = ["removed", "unknown", "deprecated", "mentioned", "clear"];

export interface Knowledge {
  /** Of the notes and sections that the upgrade brings. */
  gained: readonly StoredStatement[];
  /** Of the other notes in the report: known issues, and those that only FROM has. */
  others: readonly StoredStatement[];
  /** Removals that are announced in any release, and what later notes made of them; oldest first. */
  schedule: readonly StoredStatement[];
  /** The lines of FROM and TO, such as `1.24`. */
  lines: readonly [string, string];
  isKubernetes: boolean;
  lifecycle: Lifecycle;
  accepted: Accepted;
}

export interface Judgement extends Pick<ReportedUse, "status" | "changes" | "evidence" | "accepted"> {
  /** The notes in the report that name it. */
  namedBy: string[];
}

type Finding = [status: UseStatus, statement: StoredStatement];

/** A function that gives the statements which have a use's name or prefix, or no name, in their first order. */
function indexByName(statements: readonly StoredStatement[]): (use: Found) => StoredStatement[] {
  const byName = groupBy(statements.entries(), ([, { name }]) => name);
  const named = memoize((name: string) =>
    [name, null, ...(name.includes("/") ? [name.replace(/\/.*/, "/*")] : [])]
      .flatMap((key) => byName.get(key) ?? [])
      .sort(([a], [b]) => a - b)
      .map(([, statement]) => statement),
  );
  return ({ name }) => named(name);
}

/**
 * Returns a function that tells what an upgrade does to a thing. It gives nothing for a guess that no note names.
 * `deprecated` has the names in code that any release up to TO deprecates.
 */
export function createJudge(
  knowledge: Knowledge,
  deprecated: ReadonlySet<string | null>,
): (use: Found) => Judgement | undefined {
  const { lines, isKubernetes, lifecycle, accepted } = knowledge;
  const gainedOn = indexByName(knowledge.gained);
  const othersOn = indexByName(knowledge.others);
  const scheduleOf = indexByName(knowledge.schedule);

  /** Whether a line is at or before FROM's (-1), in the range (0), or after TO's (1). */
  const placeOf = (line: string): number =>
    compareLines(line, lines[0]) <= 0 ? -1 : Number(compareLines(line, lines[1]) > 0);

  function evidenceOf({
    origin,
    id,
    statedIn,
    section,
    prs,
    sentence,
    source,
  }: StoredStatement): UseEvidence {
    const isAccepted = accepted.has([id, ...prs.map(String)]);
    return { origin, id, release: statedIn, section, prs, sentence, source, accepted: isAccepted };
  }

  function statusOf({ name, stage, when, release, filedAs }: StoredStatement, use: Found): UseStatus {
    if (filedAs === "removal") return "unknown";
    if (stage === "deprecated" || filedAs === "deprecation") return "deprecated";
    if (stage !== "removed") return "mentioned";
    const isDue = when === "now" || (when === "recalled" && release !== null && placeOf(release) === 0);
    if (isDue) return name === null || use.isUnsure ? "unknown" : "removed";
    return name === null ? "clear" : when === "announced" ? "deprecated" : "mentioned";
  }

  /** What the announcements of all releases mean for this range, and whether they show that the thing outlives it. */
  function readSchedule(
    use: Found,
    scheduled: readonly StoredStatement[],
  ): { findings: Finding[]; stays: boolean } {
    const type = scheduled.find(({ name }) => name !== null)?.type ?? use.type;
    const findings: Finding[] = [];
    let stays = false;
    for (const statement of removalsOf({ type, name: use.name }, scheduled)) {
      const { name, when, release, statedLine, kinds } = statement;
      const place = placeOf(release ?? statedLine ?? "");
      // The end of a volume plugin was often put off without a word.
      const meant = type === "volume" ? { ...use, isUnsure: true } : use;
      if (place === 0 && when === "announced")
        findings.push([statusOf({ ...statement, when: "now" }, meant), statement]);
      if (name === null) continue;
      if (place < 0 && type === "api") findings.push(["mentioned", statement]);
      // Some kinds of an API version may go earlier than the rest.
      stays ||= place > 0 && (type !== "api" || (use.kind !== undefined && kinds.length > 0));
    }
    return { findings, stays };
  }

  /** "Remove previously deprecated code" means only what a note deprecated. */
  const removesDeprecatedCode = ({ name, type, sentence }: StoredStatement): boolean =>
    !isKubernetes && name === null && type === "code" && /deprecat/i.test(sentence);

  return (use) => {
    const isAbout = (statement: StoredStatement): boolean =>
      relevanceOf(statement, use, isKubernetes) === "yes" &&
      (!removesDeprecatedCode(statement) || deprecated.has(use.name));
    const isNamed = (statement: StoredStatement): boolean =>
      statement.name !== null && relevanceOf(statement, use, isKubernetes) !== "no";
    const listed = lifecycle.judge(use);
    const named = [...gainedOn(use), ...othersOn(use)].filter(isNamed);
    const scheduled = scheduleOf(use).filter(isAbout);
    if (use.isGuess && named.length === 0 && !listed && !scheduled.some(isNamed)) return undefined;

    // A table is newer than any announcement, so its date is the one that held.
    const { findings, stays } = readSchedule(use, listed ? [] : scheduled);
    for (const statement of gainedOn(use).filter(isAbout)) {
      const status = statusOf(statement, use);
      const isSettled = status === "unknown" && (listed || (stays && statement.name === null));
      if (status !== "clear" && !isSettled) findings.push([status, statement]);
    }
    const lock = use.isOn === undefined ? undefined : lockIn(gainedOn(use).filter(isNamed), isKubernetes);
    if (lock && lock.isOn !== use.isOn) findings.push(["unknown", lock.statement]);
    for (const statement of named) findings.push(["mentioned", statement]);

    const reached = new Set([listed?.status, ...findings.map(([status]) => status)]);
    const status = STATUSES.find((one) => reached.has(one)) ?? "clear";
    const cited = findings.filter(([own]) => own === status).map(([, statement]) => statement);
    const fromNotes = unique(cited, ({ id }) => id).map(evidenceOf);
    const evidence = listed?.status === status ? [...fromNotes, ...listed.evidence] : fromNotes;
    return {
      status,
      changes: unique(cited.filter(({ origin }) => origin === "note").map(({ id }) => id)),
      evidence,
      accepted: evidence.length > 0 && evidence.every((one) => one.accepted),
      namedBy: unique(named.map(({ id }) => id)),
    };
  };
}
