// Finds in any text the identifiers that notes put in code spans, such as `app.del()`.
import { unique } from "../../../util/collections.js";
import { isSubcommand, lettersIn } from "./arguments.js";
import type { FileWords } from "./file-words.js";
import {
  type Identifier,
  type Identifiers,
  mayHaveParameters,
  WILDCARDS,
  WORD,
  withoutSigil,
} from "./identifier-index.js";
import { useOf } from "./idioms.js";

/** The keys of these kinds are Kubernetes' own, whatever program they run. */
const WORKLOAD = /^(?:Pod|Deployment|(?:Stateful|Daemon|Replica)Set|(?:Cron)?Job|Service|Ingress)$/;
/** How much of a line is read around a word. */
const REACH = 300;

export interface UsedIdentifier {
  name: string;
  /** It may be something else of that name, or another form of the call than the notes speak of. */
  isUnsure: boolean;
}

/** What stands before a place in the line at `index`, with the lines that a backslash or a chain of calls joins to it. */
function textBefore(lines: readonly string[], index: number, column: number): string {
  let before = lines[index]?.slice(Math.max(0, column - REACH), column) ?? "";
  if (/^\s*\.$/.test(before)) return `${lines[index - 1]?.slice(-REACH).trimEnd()}.`;
  for (let above = index - 1; before.length < REACH; above--) {
    const line = lines[above]?.slice(-REACH).trimEnd();
    if (!line?.endsWith("\\")) break;
    before = `${line.slice(0, -1).trim()} ${before.trimStart()}`;
  }
  return before;
}

/** `safeLoad` and `safe_load` go on from `safe`, and `safety` does not. */
function goesOnFrom(stem: string, word: string): boolean {
  return word !== stem && word.startsWith(stem) && /^(?:_|.[A-Z_-])/.test(word.slice(stem.length - 1));
}

/** How many lines above a key are searched for the one that holds it. */
const MAX_BLOCK = 40;

/** The nearest line above that is indented less. */
function lineAround(lines: readonly string[], index: number): string {
  const indent = lines[index]?.search(/\S/) ?? 0;
  const isOuter = (line: string): boolean => /\S/.test(line) && line.search(/\S/) < indent;
  return (
    lines
      .slice(Math.max(0, index - MAX_BLOCK), index)
      .findLast(isOuter)
      ?.slice(-REACH) ?? ""
  );
}

/** The identifiers that a word may stand for, given the character before it. */
function identifiersOfWord(
  word: string,
  lead: string | undefined,
  identifiers: Identifiers,
): readonly Identifier[] {
  const exact = identifiers.get(withoutSigil(word)) ?? [];
  const starred = identifiers.get(WILDCARDS)?.filter(({ stem = "" }) => goesOnFrom(stem, word));
  const whole = starred ? [...exact, ...starred] : exact;
  if (lead !== "-") return whole;
  const letters = lettersIn(word).flatMap((letter) => identifiers.get(letter) ?? []);
  return unique([...whole, ...letters.filter(({ isShort }) => isShort)]);
}

/** The identifiers that the line at `index` uses. */
export function identifiersIn(
  lines: readonly string[],
  index: number,
  identifiers: Identifiers,
  file: FileWords,
): UsedIdentifier[] {
  const found: UsedIdentifier[] = [];
  const text = lines[index] ?? "";
  if (identifiers.size === 0) return found;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const end = WORD.lastIndex;
    for (const identifier of identifiersOfWord(match[0], text[match.index - 1], identifiers)) {
      const before = textBefore(lines, index, match.index);
      const after = text.slice(end, end + REACH);
      const { name, parameters } = identifier;
      const around = (): string => lineAround(lines, index);
      const place = { word: match[0], before, after, around, isImport: file.isImport(index) };
      const use = useOf(identifier, place, file);
      if (use !== "no" && (!parameters || mayHaveParameters(after, parameters)))
        found.push({ name, isUnsure: use === "maybe" || parameters !== undefined });
    }
  }
  return found;
}

/** Kubernetes' notes may give the field `loadBalancerIP` as Go has it, with a capital. */
const goName = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1);

/**
 * The identifiers that a key of a YAML or JSON file stands for. In an object of a known kind, Kubernetes' notes must name
 * that kind, since many kinds have fields of the same name, unless the field is one of `metadata`.
 */
export function identifiersOfKey(
  key: string,
  parentKey: string | undefined,
  kind: string | undefined,
  { identifiers, isKubernetes }: { identifiers: Identifiers; isKubernetes: boolean },
): string[] {
  const namesKind = (sentence: string): boolean => new RegExp(`\\b${kind}(?:s|Spec)?\\b`).test(sentence);
  const isOwnKey = !WORKLOAD.test(kind ?? "") && parentKey !== undefined && parentKey !== "metadata";
  const inGo =
    isKubernetes && /^[a-z]+[A-Z]/.test(key)
      ? identifiers.get(goName(key))?.filter(({ owner }) => owner)
      : [];
  const meant = [...(identifiers.get(key) ?? []), ...(inGo ?? [])].filter(
    ({ name, owner, isShort, isDistinct, sentences }) => {
      if (isShort || isSubcommand(name)) return false;
      // In `Config.retries` the owner is a type, which no file writes.
      const isInPlace = owner === undefined || owner === parentKey || (isDistinct && /^[A-Z]/.test(owner));
      return (
        isInPlace &&
        !name.endsWith(")") &&
        (kind === undefined ||
          (isKubernetes
            ? isDistinct && (owner === "metadata" || sentences.some(namesKind))
            : isDistinct || isOwnKey))
      );
    },
  );
  return meant.map(({ name }) => name);
}
