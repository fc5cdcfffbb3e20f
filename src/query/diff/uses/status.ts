import { removalsOf } from "../../../meaning/statements/removals.js";
import { compareLines } from "../../../meaning/statements/timing.js";
import type { UseEvidence, UseStatus } from "../../../model/index.js";
import { groupBy, unique } from "../../../util/collections.js";
import type { StoredStatement } from "../../answer-format.js";
import type { Accepted } from "../accept.js";
import type { Found } from "./found.js";
import type { Lifecycle } from "./lifecycle.js";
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

export interface Judgement {
  status: UseStatus;
  evidence: UseEvidence[];
  /** The notes in the report that name it. */
  namedBy: string[];
}

type Finding = [status: UseStatus, evidence: UseEvidence];

/** A function that gives the statements which have a use's name or prefix, or no name, in their first order. */
function indexByName(statements: readonly StoredStatement[]): (use: Found) => StoredStatement[] {
  const byName = groupBy(statements.entries(), ([, { name }]) => name);
  return ({ name, type }) =>
    [name, null, ...(type === "label" ? [name.replace(/\/.*/, "/*")] : [])]
      .flatMap((key) => byName.get(key) ?? [])
      .sort(([a], [b]) => a - b)
      .map(([, statement]) => statement);
}

/** Returns a function that tells what an upgrade does to a thing. It gives nothing for a guess that no note names. */
export function createJudge(knowledge: Knowledge): (use: Found) => Judgement | undefined {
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
    if (stage === "deprecated" || filedAs === "deprecation") return "deprecated";
    if (filedAs === "removal") return "unknown";
    if (stage !== "removed") return "mentioned";
    const isDue = when === "now" || (when === "recalled" && release !== null && placeOf(release) === 0);
    if (isDue) return name === null || use.form === "same" ? "unknown" : "removed";
    return name === null ? "clear" : when === "announced" ? "deprecated" : "mentioned";
  }

  return (use) => {
    const isAbout = (statement: StoredStatement): boolean =>
      relevanceOf(statement, use, isKubernetes) === "yes";
    const isNamed = (statement: StoredStatement): boolean =>
      statement.name !== null && relevanceOf(statement, use, isKubernetes) !== "no";
    const listed = lifecycle.judge(use);
    const gained = gainedOn(use);
    const named = [...gained, ...othersOn(use)].filter(isNamed);
    const scheduled = scheduleOf(use).filter(isAbout);
    if (use.isGuess && named.length === 0 && !listed && !scheduled.some(isNamed)) return undefined;

    const findings = named.map((statement): Finding => ["mentioned", evidenceOf(statement)]);
    let isKnownToStay = false;
    const sort = scheduled.find(isNamed)?.type ?? use.type;
    // A table is newer than any announcement, so its date is the one that held.
    for (const statement of listed ? [] : removalsOf({ type: sort, name: use.name }, scheduled)) {
      const place = placeOf(statement.release ?? statement.statedLine ?? "");
      const isDue = place === 0 && statement.when === "announced";
      if (isDue) findings.push([statusOf({ ...statement, when: "now" }, use), evidenceOf(statement)]);
      else if (place < 0 && statement.name !== null && use.type === "api")
        findings.push(["mentioned", evidenceOf(statement)]);
      isKnownToStay ||=
        place > 0 && statement.name !== null && (use.type !== "api" || use.kind !== undefined);
    }
    for (const statement of gained.filter(isAbout)) {
      const status = statusOf(statement, use);
      if (
        status === "clear" ||
        (status === "unknown" && (listed || (isKnownToStay && statement.name === null)))
      )
        continue;
      findings.push([status, evidenceOf(statement)]);
    }
    for (const evidence of listed?.evidence ?? []) findings.push([listed?.status ?? "clear", evidence]);

    const status = STATUSES.find((one) => findings.some(([own]) => own === one)) ?? "clear";
    const evidence = findings.flatMap(([own, grounds]) => (own === status ? grounds : []));
    return {
      status,
      evidence: unique(evidence, ({ id, sentence }) => id ?? sentence),
      namedBy: unique(named.map(({ id }) => id)),
    };
  };
}
