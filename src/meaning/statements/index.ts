import { componentsIn } from "../../dialects/kubernetes/components.js";
import { unique } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import type { ThingType } from "../things/names.js";
import type { JudgedList, Reading, ReadSentence } from "../things/reading.js";
import { createVocabulary, type Vocabulary } from "../things/vocabulary.js";
import { chosenStatements } from "./chosen.js";
import { cuesIn } from "./claims.js";
import { namedStatements } from "./named.js";
import { spelledOutStatements } from "./spelled-out.js";
import type { Statement } from "./statement.js";
import { deprecatedKind, unnamedRemoval } from "./unnamed.js";

export interface StatementOptions {
  /** The line of the text's release, such as `1.24`. It tells "removed in 1.24" from a plan or a memory. */
  line?: string | null | undefined;
  /** From all of a project's notes. Without it, only this text says which names are gates. */
  vocabulary?: Vocabulary | undefined;
}

/** Words that stand for names that were given before. */
const REFERENCE =
  /^(?:It|They)(?= )|(?:\b[Tt]h(?:e|is|ese) |(?<=^\())((?:feature[ -])?gate|flag|metric)s?(?= (?:option )?(?:is|are|was|has|have|will) )/;
/** In a note that opens so, "The flag was removed" is history. */
const BRINGS_BACK = /^(?:\S+: )?(?:(?:re-?)?add|restor|bring|revert|fix|un-?deprecat)/i;
/** How many sentences may stand between those words and the name. */
const MAX_REACH = 3;
const REFERRED: Record<string, ThingType> = { flag: "flag", metric: "metric" };

/** The earlier list that "It" or "The feature gate" stands for, placed where those words are. */
function referenceIn(sentence: ReadSentence, before: readonly ReadSentence[]): JudgedList | undefined {
  const match = REFERENCE.exec(sentence.text);
  if (!match) return undefined;
  const isPast = match[1] !== undefined && sentence.text.startsWith(" was ", match.index + match[0].length);
  if (isPast && BRINGS_BACK.test(before[0]?.text ?? "")) return undefined;
  const type = match[1] === undefined ? undefined : (REFERRED[match[1]] ?? "gate");
  const isOfType = (list: JudgedList): boolean => type === undefined || list.type === type;
  // "This flag" may reach back past sentences that name none, and "It" may not.
  const previous = type === undefined ? before.at(-1) : before.findLast(({ lists }) => lists.some(isOfType));
  const own = sentence.lists.filter((list) => list.end < match.index && isOfType(list));
  const reaches = own.length === 0 || previous === before.at(-1);
  const candidates = [...(reaches ? (previous?.lists.filter(isOfType) ?? []) : []), ...own];
  // After "Use `--new` instead of `--old`" it could be either.
  const [list] = candidates.length === 1 ? candidates : [];
  if (!list) return undefined;
  const evidence = type === "gate" ? "certain" : list.evidence;
  return { ...list, evidence, index: match.index, end: match.index + match[0].length };
}

/** The gate of a short text that calls just one name a gate, and states no level of it by name. */
function onlyGateOf({ sentences }: Reading, stated: readonly Statement[]): string | undefined {
  if (stated.some(({ type, stage }) => type === "gate" && /alpha|beta|ga/.test(stage))) return undefined;
  const lists = sentences.flatMap(({ lists }) => lists);
  const gates = lists.filter(({ type, evidence }) => type === "gate" && evidence === "certain");
  const names = unique(gates.flatMap(({ members }) => members.map(({ name }) => name)));
  return names.length === 1 && sentences.length <= 6 ? names[0] : undefined;
}

/** The components of the first of these texts that names any. */
function firstComponents(texts: readonly string[]): string[] {
  for (const text of texts) {
    const components = componentsIn(text.replace(/--[\w-]+/g, ""));
    if (components.length > 0) return components;
  }
  return [];
}

const lacksOwner = ({ type, components }: Statement): boolean => type === "flag" && components.length === 0;

/** Gives a flag whose text names no component those of the nearest heading that does. The scope counts as one. */
export function underHeadings(statement: Statement, headings: readonly string[]): Statement {
  return lacksOwner(statement)
    ? { ...statement, components: firstComponents(headings.toReversed()) }
    : statement;
}

/** Everything that a note or a run of prose says of things, mentions included. */
export function statementsOf(reading: Reading, options: StatementOptions = {}): Statement[] {
  const { line = null, vocabulary = createVocabulary([reading]) } = options;
  const statements: Statement[] = [];
  const withLevels: ReadSentence[] = [];
  reading.sentences.forEach((sentence, index) => {
    const cues = cuesIn(
      sentence.leadIn === undefined ? sentence.lower : `${sentence.leadIn.toLowerCase()} ${sentence.lower}`,
    );
    if (cues.length === 0 && sentence.lists.length === 0) return;
    const setting = { sentence, cues, line, vocabulary };
    const reference =
      cues.length > 0 &&
      referenceIn(sentence, reading.sentences.slice(Math.max(0, index - MAX_REACH), index));
    for (const list of reference ? [...sentence.lists, reference] : sentence.lists)
      for (const statement of namedStatements(list, setting)) statements.push(statement);
    statements.push(...chosenStatements(setting));
    const unnamed =
      (cues.includes("removed") && unnamedRemoval(sentence, line)) ||
      (cues.includes("deprecated") && deprecatedKind(sentence, line));
    if (unnamed) statements.push(unnamed);
    if (cues.includes("level")) withLevels.push(sentence);
  });
  if (withLevels.length > 0) {
    for (const spelled of spelledOutStatements(
      withLevels,
      vocabulary,
      line,
      onlyGateOf(reading, statements),
    )) {
      const isSaid = ({ name, stage }: Statement): boolean =>
        name === spelled.name && stage === spelled.stage;
      if (!statements.some(isSaid)) statements.push(spelled);
    }
  }
  // A flag belongs to the components of its sentence, or else to those that the text opens with.
  const ownersOf = memoize((sentence: string) =>
    firstComponents([sentence, reading.sentences[0]?.text ?? ""]),
  );
  for (const statement of statements.filter(lacksOwner)) statement.components = ownersOf(statement.sentence);
  return statements;
}
