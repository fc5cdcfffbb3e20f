// The names that a note may take away, though no rule finds that in its sentences.
import { sentencesOf } from "../../../meaning/sentences.js";
import { MENTION, toStatement } from "../../../meaning/statements/statement.js";
import { type Note, type Suspicion, suspicionOf } from "../../../meaning/statements/suspicion.js";
import { bareNamesIn } from "../../../meaning/things/bare-names.js";
import type { Entry } from "../../../model/index.js";
import { UNCATEGORIZED } from "../../../model/kinds.js";
import { unique } from "../../../util/collections.js";
import type { PlacedStatement } from "./statements.js";

/** Before a name, these words make it the replacement or the setting of what goes, and not the thing itself. */
const NOT_THE_SUBJECT =
  /\b(?:us(?:e|ing)|instead|favou?r|replaced|migrate|switch|with|when|if|from|by|in|to|see|add\w*|new|default|chang\w+)\b/i;

/** A note that is filed as a removal or a deprecation in words that no rule knows is still one, of what it opens with. */
export function subjectOfFiled(
  { kind }: Entry,
  stated: readonly PlacedStatement[],
): PlacedStatement | undefined {
  if (kind !== "removal" && kind !== "deprecation") return undefined;
  if (stated.some(({ statement }) => statement.stage !== "mentioned")) return undefined;
  const [first] = stated;
  if (!first?.statement.name || /\/v\d+$/.test(first.statement.name)) return undefined;
  const { name, sentence, line } = first.statement;
  return line > 0 || NOT_THE_SUBJECT.test(sentence.split(name)[0] ?? "") ? undefined : first;
}

/** What a note may do to each name, beyond what the rules found. A part of a longer name is not asked about. */
export function suspicionsIn(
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

/** The same for Kubernetes, where such signs are mostly right only for metrics, labels and what a sentence calls a gate. */
export function suspicionsInWords(
  entry: Entry,
  stated: readonly PlacedStatement[],
): ReturnType<typeof suspicionsIn> {
  const unfiled = { ...entry, kind: UNCATEGORIZED, inferredKinds: [], actionRequired: false, section: [] };
  const typed = stated.filter(({ statement: { type, sentence } }) =>
    type === "gate" ? /feature.?gate/i.test(sentence) : type === "metric" || type === "label",
  );
  return suspicionsIn(unfiled, typed, []);
}

interface Suspected {
  statement: PlacedStatement["statement"];
  filedAs: Suspicion;
}

const MAY_TAKE_AWAY = /remov|deprecat|renam|drop|delet|retire|replac|no longer|any ?more|gone/i;
const TIDIES = /^(?:\S+ ){1,3}(?:unused|unnecessary|stray|errant) |^[^.]{1,80} polyfills?\b/i;

function isChore({ kind, text, actionRequired }: Entry): boolean {
  if (actionRequired || kind === "removal" || /deprecat|renam/i.test(`${kind} ${text}`)) return false;
  return kind === "other" || kind === "documentation" || TIDIES.test(text);
}

/** The names that a note may take away, and that are no identifiers of its statements. */
export function suspectedBareNames(entry: Entry, stated: readonly PlacedStatement[]): Suspected[] {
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

/** `old_door` and `open()`. A title is kept as plain text, so it has no code spans. */
const NAME_IN_TITLE = /(?<![\w.:#-])(?:[a-z]+(?:_[a-z\d]+)+(?![\w.(])|\w+\(\))/g;

/** The names that the title of a guide's section takes away, as in "openDoor has been removed". Its text may not repeat them. */
export function suspectedInTitle(section: Note): Suspected[] {
  const text = section.section.at(-1) ?? "";
  if (!MAY_TAKE_AWAY.test(text)) return [];
  return unique([...bareNamesIn(text), ...(text.match(NAME_IN_TITLE) ?? [])]).flatMap((name) => {
    const statement = toStatement({ type: "code", name }, MENTION, { text, line: 0 });
    const filedAs = suspicionOf(statement, section);
    return filedAs ? { statement, filedAs } : [];
  });
}
