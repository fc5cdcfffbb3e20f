import type { Advisory, Catalog, DependencyChange, Note, Stage } from "../../model/index.js";
import { compareText, groupBy, unique } from "../../util/collections.js";
import { type PlacedStatement, readStatements } from "../build/answers/statements.js";
import { effectiveRows } from "../diff/dependency-rows.js";
import { createNoteIndex } from "../notes.js";
import { gatherTopics } from "./topics/gather.js";
import type { TopicType } from "./topics/step.js";
import { gatherVulnerabilities, type Passage } from "./vulnerabilities.js";

export interface AdvisoryListing {
  id: string;
  /** Null for an id that only notes or prose name. */
  advisory: Advisory | null;
  fixedIn: string[];
  mitigatedIn: string[];
  notes: Note[];
  passages: Passage[];
}

export interface ModuleListing {
  name: string;
  /** How many rows it has. */
  rows: number;
  /** Its row in the newest release that has one. */
  latest: DependencyChange;
}

export interface TopicListing {
  name: string;
  type: TopicType;
  /** How many notes name it. */
  notes: number;
  /** The first release that states each stage, oldest first. */
  stages: { stage: Stage; release: string }[];
}

/** `CVE-2023-999` sorts before `CVE-2023-1000`. */
function padded(id: string): string {
  return id.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
}

function byName(a: { name: string }, b: { name: string }): number {
  return compareText(a.name.toLowerCase(), b.name.toLowerCase()) || compareText(a.name, b.name);
}

/** Every advisory, and every id that only notes or prose name, highest id first. */
export function listAdvisories(catalog: Catalog, maker = createNoteIndex(catalog)): AdvisoryListing[] {
  return gatherVulnerabilities(catalog, maker)
    .map(({ entries, statedIn: _, ...rest }) => ({ ...rest, notes: entries.map(maker.note) }))
    .sort((a, b) => compareText(padded(b.id), padded(a.id)));
}

/** Every module, by name. */
export function listModules(catalog: Catalog): ModuleListing[] {
  return [...groupBy(effectiveRows(catalog), (row) => row.name)]
    .flatMap(([name, rows]) => rows.slice(-1).map((latest) => ({ name, rows: rows.length, latest })))
    .sort(byName);
}

/** Every feature gate, flag, API version and metric, by name. */
export function listTopics(
  catalog: Catalog,
  notes = createNoteIndex(catalog),
  statements: readonly PlacedStatement[] = readStatements(catalog),
): TopicListing[] {
  return gatherTopics({ catalog, notes, statements })
    .map(({ name, type, steps }) => {
      const staged = steps.flatMap(({ stage, release }) => (stage === "mentioned" ? [] : { stage, release }));
      const count = steps.filter(({ entry }) => entry !== null).length;
      return { name, type, notes: count, stages: unique(staged, (step) => step.stage) };
    })
    .sort(byName);
}
