import { LIFECYCLE_COMPONENT } from "../../../dialects/kubernetes/manifests.js";
import type { ReportedUse } from "../../../model/index.js";
import { append, compareText, unique } from "../../../util/collections.js";
import {
  LIFECYCLE_FILE,
  type LifecycleTable,
  SCHEDULE_FILE,
  type ScheduleFile,
  type StoredNote,
  type StoredStatement,
  statementsFile,
} from "../../answer-format.js";
import type { History } from "../../history.js";
import { flatMapWithPauses, type Store } from "../../store.js";
import type { Accepted } from "../accept.js";
import { type Message, message } from "../messages.js";
import type { Side } from "../sides.js";
import type { Found, Scan, UserFile } from "./found.js";
import { indexIdentifiers } from "./identifier-index.js";
import { createLifecycle } from "./lifecycle.js";
import { scanFile } from "./scan.js";
import { createJudge, type Judgement, type Knowledge, STATUSES } from "./status.js";

export interface UsesQuestion {
  files: readonly UserFile[];
  /** In place of the store's own. */
  tables: readonly LifecycleTable[] | undefined;
  history: History;
  to: Side;
  gained: readonly StoredNote[];
  /** The report's other notes. */
  others: readonly StoredNote[];
  accepted: Accepted;
}

export interface UsesReport {
  rows: ReportedUse[];
  /** By change id, the names in the files that the note has. */
  matched: ReadonlyMap<string, string[]>;
  /** The changes that say by name all that they remove. */
  checkable: ReadonlySet<string>;
  gaps: Message[];
}

/** The statements of these releases, and of the final releases that repeat their notes. */
async function readStatements(
  store: Store,
  history: History,
  ids: readonly (string | null)[],
): Promise<StoredStatement[]> {
  const releases = unique(ids).flatMap((id) => {
    const release = history.byId.get(id);
    return [release?.repeats && history.byId.get(history.finalOf(release.id)), release].flatMap(
      (one) => one ?? [],
    );
  });
  const files = unique(releases).map(({ age }) => store.read<StoredStatement[]>(statementsFile(age)));
  return (await Promise.all(files)).flat();
}

async function readKnowledge(store: Store, question: UsesQuestion): Promise<Knowledge> {
  const { history, to, gained, others, accepted } = question;
  const idsOf = (notes: readonly StoredNote[]): Set<string> => new Set(notes.map(({ note }) => note.change));
  const [gainedIds, otherIds] = [idsOf(gained), idsOf(others)];
  const inRange = new Set<string | null>(to.own.map(({ id }) => id));
  const [brought, beside, { project, removals }, tables] = await Promise.all([
    readStatements(store, history, [...inRange]),
    readStatements(
      store,
      history,
      others.map(({ note }) => note.release),
    ),
    store.read<ScheduleFile>(SCHEDULE_FILE),
    question.tables ?? store.read<LifecycleTable[]>(LIFECYCLE_FILE),
  ]);
  const { package: name, version, line } = to.release;
  const names = name ? [...project, name.toLowerCase()] : project;
  return {
    gained: brought.filter(({ origin, id, statedIn }) =>
      origin === "prose" ? inRange.has(statedIn) : gainedIds.has(id),
    ),
    others: beside.filter(({ id }) => otherIds.has(id)),
    schedule: removals.filter(({ statedIn }) => history.byId.get(statedIn)?.package === name),
    // Pending notes come after every release.
    lines: [
      to.other.line ?? to.other.version,
      line ?? (/^\d/.test(version) ? version : (to.other.line ?? "")),
    ],
    isKubernetes: project.includes(LIFECYCLE_COMPONENT),
    lifecycle: createLifecycle(tables, names, version),
    accepted,
  };
}

/** "Remove all deprecated code" may mean whatever an earlier release deprecated. */
async function readEarlierDeprecations(
  store: Store,
  { history, to }: UsesQuestion,
  { gained, isKubernetes }: Knowledge,
): Promise<StoredStatement[]> {
  if (isKubernetes || !gained.some(({ name, type }) => name === null && type === "code")) return [];
  const earlier = history.releases.filter(({ id }) => history.contains(to.other.id, id));
  const statements = await readStatements(
    store,
    history,
    earlier.map(({ id }) => id),
  );
  return statements.filter(isDeprecation);
}

/** In any words: a name counts if it comes before the replacement in a sentence that speaks of a deprecation. */
function isDeprecation({ name, stage, when, filedAs, sentence }: StoredStatement): boolean {
  if (stage === "deprecated" || when === "announced" || filedAs === "deprecation") return true;
  const [old = ""] = sentence.split(/\b(?:use|in favou?r|replaced|prefer|see)\b/i, 1);
  return name !== null && /deprecated?\b/i.test(old) && old.includes(name);
}

/** An identifier in Kubernetes' notes may be a value or a behaviour, which no search of a manifest finds. */
function checkableChanges({ gained, others, isKubernetes }: Knowledge): Set<string> {
  const removals = [...gained, ...others].filter(({ stage }) => stage === "removed");
  const checkable = new Set(removals.map(({ id }) => id));
  for (const { id, name, type } of removals)
    if (name === null || (isKubernetes && type === "code")) checkable.delete(id);
  return checkable;
}

function rowOf(
  { name, type, kind, component, line }: Found,
  file: string,
  judgement: Judgement,
): ReportedUse {
  const { status, changes, evidence, accepted } = judgement;
  return {
    name,
    type,
    kind: kind ?? null,
    component: component ?? null,
    file,
    line,
    status,
    changes,
    evidence,
    accepted,
  };
}

/** Why a file cannot be checked in full. */
function gapsIn({ name: file, text, isOptional }: UserFile, scan: Scan | undefined): Message[] {
  const [line] = scan?.templated.sort((a, b) => a - b) ?? [];
  if (line !== undefined)
    return [message("uses-template", { file, line: String(line) }, ["removal", "deprecation"])];
  if (scan) return [];
  if (!isOptional) return [message("uses-empty", { file }, "all")];
  return /\.ya?ml$/i.test(file) && text.trim() === "" ? [message("uses-empty", { file })] : [];
}

/** What an upgrade does to each thing in the user's files. */
export async function checkUses(store: Store, question: UsesQuestion): Promise<UsesReport> {
  const knowledge = await readKnowledge(store, question);
  const { gained, others, schedule, isKubernetes, lifecycle } = knowledge;
  const earlier = await readEarlierDeprecations(store, question, knowledge);
  const identifiers = indexIdentifiers([...gained, ...others, ...schedule, ...earlier], !isKubernetes);
  const deprecated = new Set([...gained.filter(isDeprecation), ...earlier].map(({ name }) => name));
  const judge = createJudge(knowledge, deprecated);
  const judged = new Map<string, Judgement | undefined>();
  const matched = new Map<string, string[]>();
  const gaps = [...lifecycle.gaps];
  let hasContent = false;

  function judgeOnce(use: Found, key: string): Judgement | undefined {
    if (judged.has(key)) return judged.get(key);
    const judgement = judge(use);
    judged.set(key, judgement);
    for (const id of judgement?.namedBy ?? [])
      if (!matched.get(id)?.includes(use.name)) append(matched, id, use.name);
    return judgement;
  }

  const rows = await flatMapWithPauses(store, question.files, (file) => {
    const scan = scanFile(file, identifiers, isKubernetes);
    hasContent ||= scan !== undefined;
    gaps.push(...gapsIn(file, scan));
    const own = new Map<string, ReportedUse>();
    for (const use of scan?.found ?? []) {
      const thing = `${use.name} ${use.kind} ${use.component}`;
      const judgement = judgeOnce(
        use,
        `${use.type} ${thing} ${use.isGuess} ${use.isUnsure} ${use.isOn} ${use.subcommand} ${use.written}`,
      );
      if (judgement) own.set(`${use.line} ${thing}`, rowOf(use, file.name, judgement));
    }
    return [...own.values()];
  });
  // Every manifest has an API version, but a library's user may well use nothing that its notes name.
  if (rows.length === 0 && (hasContent || question.files.every(({ isOptional }) => isOptional)))
    gaps.push(message("uses-nothing", {}, isKubernetes || !hasContent ? "all" : undefined));
  for (const names of matched.values()) names.sort(compareText);
  return {
    rows: STATUSES.flatMap((status) => rows.filter((row) => row.status === status)),
    matched,
    checkable: checkableChanges(knowledge),
    gaps,
  };
}
