// The files that `--uses` reads: what each release says of things, and the removals that are announced in any.
import { LIFECYCLE_COMPONENT } from "../../../dialects/kubernetes/manifests.js";
import { MENTION, toStatement } from "../../../meaning/statements/statement.js";
import { suspicionOf } from "../../../meaning/statements/suspicion.js";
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
import {
  subjectOfFiled,
  suspectedBareNames,
  suspectedInTitle,
  suspicionsIn,
  suspicionsInWords,
} from "./suspected.js";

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
  // Its notes are many and regular, and the rules were made for them, so most looser signs would only raise false alarms.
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
      const suspected = isKubernetes()
        ? suspicionsInWords(entry, stated)
        : suspicionsIn(entry, stated, others);
      const unstated = new Set(others);
      const subject = subjectOfFiled(entry, stated);
      const bare = isKubernetes() ? [] : suspectedBareNames(entry, stated);
      const named = [...stated, ...others].map((placed): StoredStatement => {
        const filedAs = suspected.get(placed) ?? (placed === subject ? entry.kind : undefined);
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
        actionRequired: prose.fromGuide === true,
        text: prose.markdown,
        section: prose.section,
      };
      const place = { release, entry: null, prose, source: prose.source };
      const inTitle = prose.fromGuide && !isKubernetes() ? suspectedInTitle(asNote) : [];
      const inText = (byText().get(prose) ?? []).map((placed) => {
        const filedAs = isKubernetes() ? undefined : suspicionOf(placed.statement, asNote);
        return { ...store(placed), ...(filedAs && { filedAs }) };
      });
      return [
        ...inTitle.map(({ statement, filedAs }) => ({ ...store({ ...place, statement }), filedAs })),
        ...inText,
      ];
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
