// The files that `--uses` reads: what each release says of things, and the removals that are announced in any.
import { LIFECYCLE_COMPONENT } from "../../../dialects/kubernetes/manifests.js";
import { sentencesOf } from "../../../meaning/sentences.js";
import { MENTION, toStatement } from "../../../meaning/statements/statement.js";
import { type Suspicion, suspicionOf } from "../../../meaning/statements/suspicion.js";
import { bareNamesIn } from "../../../meaning/things/bare-names.js";
import { findNames } from "../../../meaning/topic-names.js";
import type { Catalog, Entry } from "../../../model/index.js";
import { UNCATEGORIZED } from "../../../model/kinds.js";
import { groupBy, unique } from "../../../util/collections.js";
import { once } from "../../../util/memoize.js";
import {
  SCHEDULE_FILE,
  type ScheduleFile,
  type StoredStatement,
  statementsFile,
} from "../../answer-format.js";
import type { NoteIndex } from "../../notes.js";
import type { StoreFiles } from "../../store.js";
import type { NoteLayout } from "./note-layout.js";
import { sectionId } from "./prose-warnings.js";
import type { PlacedStatement } from "./statements.js";

/** Before a name, these words make it the replacement or the setting of what goes, and not the thing itself. */
const NOT_THE_SUBJECT =
  /\b(?:us(?:e|ing)|instead|favou?r|replaced|migrate|switch|with|when|if|from|by|in|to|see|add\w*|new|default|chang\w+)\b/i;
const MAX_QUOTE = 100;

/** The names that the project may have in a lifecycle table, from the repository that most of its notes link to. */
function projectNames({ entries }: Catalog): string[] {
  const linked = groupBy(
    entries.flatMap(({ prs }) => prs[0]?.repository ?? []),
    (name) => name.toLowerCase(),
  );
  const [repository] = [...linked].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const name = repository?.split("/").at(-1);
  // Where notes link nowhere, only Kubernetes' have SIGs.
  const isKubernetes = name ? name === "kubernetes" : entries.some(({ sigs }) => sigs.length > 0);
  return isKubernetes ? [LIFECYCLE_COMPONENT, "kubernetes"] : name ? [name] : [];
}

/** The names of a note that no statement has, such as those in its code blocks. */
function otherMentions(entry: Entry, stated: readonly PlacedStatement[]): PlacedStatement["statement"][] {
  // `old_door()` has the shape of a metric in it.
  const names = new Set(stated.map(({ statement }) => statement.name?.split("(")[0]));
  const sentence = {
    text: entry.text.length > MAX_QUOTE ? `${entry.text.slice(0, MAX_QUOTE)}…` : entry.text,
    line: 0,
  };
  const others = findNames(entry.text).filter(({ name }) => !names.has(name));
  return unique(others, ({ name }) => name).map((found) => toStatement(found, MENTION, sentence));
}

/** A note that is filed as a removal or a deprecation in words that no rule knows is still one, of what it opens with. */
function subjectOfFiled({ kind }: Entry, stated: readonly PlacedStatement[]): PlacedStatement | undefined {
  if (kind !== "removal" && kind !== "deprecation") return undefined;
  if (stated.some(({ statement }) => statement.stage !== "mentioned")) return undefined;
  const [first] = stated;
  if (!first?.statement.name || /\/v\d+$/.test(first.statement.name)) return undefined;
  const { name, sentence, line } = first.statement;
  return line > 0 || NOT_THE_SUBJECT.test(sentence.split(name)[0] ?? "") ? undefined : first;
}

/** What a note may do to each name, beyond what the rules found. A part of a longer name is not asked about. */
function suspicionsIn(
  entry: Entry,
  stated: readonly PlacedStatement[],
  others: readonly PlacedStatement[],
): Map<PlacedStatement, Suspicion | undefined> {
  const settled = new Set(
    stated.flatMap(({ statement }) => (statement.stage === "mentioned" ? [] : statement.name)),
  );
  const names = stated.map(({ statement }) => statement.name?.toLowerCase()).join(" ");
  const open = [
    ...stated.filter(({ statement }) => statement.stage !== "mentioned" || !settled.has(statement.name)),
    ...others.filter(({ statement }) => !names.includes(statement.name?.toLowerCase() ?? "")),
  ];
  return new Map(open.map((placed) => [placed, suspicionOf(placed.statement, entry)]));
}

const MAY_TAKE_AWAY = /remov|deprecat|renam|drop|delet|retire|replac|no longer|any ?more|gone/i;
const TIDIES = /^(?:\S+ ){1,3}(?:unused|unnecessary|stray|errant) |^[^.]{1,80} polyfills?\b/i;

function isChore({ kind, text, actionRequired }: Entry): boolean {
  if (actionRequired || kind === "removal" || /deprecat|renam/i.test(`${kind} ${text}`)) return false;
  return kind === "other" || kind === "documentation" || TIDIES.test(text);
}

/** The names that a note may take away, and that are no identifiers of its statements. */
function suspectedBareNames(
  entry: Entry,
  stated: readonly PlacedStatement[],
): { statement: PlacedStatement["statement"]; filedAs: Suspicion }[] {
  if (!MAY_TAKE_AWAY.test(`${entry.kind} ${entry.text}`) || isChore(entry)) return [];
  const known = new Set(stated.map(({ statement }) => statement.name?.split("(")[0]));
  // What a note calls a flag and writes with no dashes may be a feature of a Rust crate.
  const undashed = stated.flatMap(({ statement: { type, name, sentence, line } }) =>
    type === "flag" && name && !sentence.includes(name) ? { name: name.slice(2), text: sentence, line } : [],
  );
  const bare = sentencesOf(entry.markdown).flatMap(({ text, line }) =>
    bareNamesIn(text).map((name) => ({ name, text, line })),
  );
  return unique([...undashed, ...bare], ({ name }) => name).flatMap(({ name, ...sentence }) => {
    const statement = toStatement({ type: "code", name }, MENTION, sentence);
    const filedAs = known.has(name) ? undefined : suspicionOf(statement, entry);
    return filedAs ? { statement, filedAs } : [];
  });
}

export function statementFiles(
  catalog: Catalog,
  notes: NoteIndex,
  layout: NoteLayout,
  statements: () => readonly PlacedStatement[],
): StoreFiles {
  function store({ statement, release, entry, prose, source }: PlacedStatement): StoredStatement {
    const copies = entry ? notes.copies(entry.change) : [];
    return {
      ...statement,
      origin: entry ? "note" : "prose",
      id: entry?.change ?? (release && prose ? sectionId(release, prose) : ""),
      prs: unique(copies.flatMap(({ prs }) => prs.map(({ number }) => number))),
      statedIn: release?.id ?? null,
      statedLine: release?.line ?? null,
      section: prose?.section ?? [],
      source,
    };
  }

  const project = once(() => projectNames(catalog));
  // Its notes are many and regular, and the rules were made for them, so looser signs would only raise false alarms.
  const isKubernetes = (): boolean => project().includes(LIFECYCLE_COMPONENT);
  const byText = once(() => groupBy(statements(), ({ entry, prose }) => entry ?? prose));
  const entriesOf = once(() => groupBy(catalog.entries, (entry) => entry.release));

  function statementsIn(release: Catalog["releases"][number]): StoredStatement[] {
    const [start, count] = layout.ranges.get(release.id)?.repeats ?? [0, 0];
    const repeated = new Set(layout.entries.slice(start, start + count));
    const ofNotes = (entriesOf().get(release.id) ?? []).flatMap((entry) => {
      const stated = byText().get(entry) ?? [];
      // The final release's file has the mentions of a note that it repeats.
      if (repeated.has(entry))
        return stated.filter(({ statement }) => statement.stage !== "mentioned").map(store);
      const others = otherMentions(entry, stated).map(
        (statement): PlacedStatement => ({ statement, release, entry, prose: null, source: entry.source }),
      );
      const suspected = isKubernetes() ? undefined : suspicionsIn(entry, stated, others);
      const unstated = new Set(others);
      const subject = subjectOfFiled(entry, stated);
      const bare = isKubernetes() ? [] : suspectedBareNames(entry, stated);
      const named = [...stated, ...others].map((placed): StoredStatement => {
        const filedAs = suspected?.get(placed) ?? (placed === subject ? entry.kind : undefined);
        if (!filedAs) return store(placed);
        // Outside a code span, `LegacyDoor` or `old_door` only has the shape of a gate or a metric.
        const isCode = unstated.has(placed) && /^(?:gate|metric)$/.test(placed.statement.type);
        return { ...store(placed), filedAs, ...(isCode && { type: "code" as const }) };
      });
      const place = { release, entry, prose: null, source: entry.source };
      return [
        ...named,
        ...bare.map(({ statement, filedAs }) => ({ ...store({ ...place, statement }), filedAs })),
      ];
    });
    const ofProse = release.prose.flatMap((prose) => {
      const asNote = {
        kind: UNCATEGORIZED,
        inferredKinds: [],
        actionRequired: false,
        text: prose.markdown,
        section: prose.section,
      };
      return (byText().get(prose) ?? []).map((placed) => {
        const filedAs = isKubernetes() ? undefined : suspicionOf(placed.statement, asNote);
        return { ...store(placed), ...(filedAs && { filedAs }) };
      });
    });
    return [...ofNotes, ...ofProse];
  }

  function schedule(): ScheduleFile {
    const dated = statements().filter(
      ({ statement: { stage, when, release } }) =>
        stage === "removed" && (when === "now" || (when === "announced" && release !== null)),
    );
    const announced = new Set(
      dated.flatMap(({ statement }) => (statement.when === "now" ? [] : statement.name)),
    );
    const removals = dated.filter(
      ({ statement }) => statement.type === "api" || announced.has(statement.name),
    );
    return { project: project(), removals: removals.map(store) };
  }

  return new Map<string, () => unknown>([
    [SCHEDULE_FILE, schedule],
    ...catalog.releases.map((release, age) => [statementsFile(age), () => statementsIn(release)] as const),
  ]);
}
