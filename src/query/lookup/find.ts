import type { NameRecord } from "../answer-format.js";
import type { Store } from "../store.js";
import { looseAlias, readRecords } from "./records.js";
import { LOOKUP_TYPES, LOOKUPS, type LookupType } from "./table.js";

const MAX_SUGGESTIONS = 5;

type StoredRecord = NameRecord<LookupType>;

/** The record that these stand for, if they are one thing's. Among several, the first look-up in the table wins. */
async function onlyOne(
  store: Store,
  records: StoredRecord[],
  typed: string,
): Promise<StoredRecord | undefined> {
  const named = records.filter((record) => "data" in record);
  const best = named.find(({ name }) => name === typed) ?? named[0];
  if (best) return best;
  const [alias, other] = records.filter(({ type }) => type === records[0]?.type);
  if (!alias || other) return undefined;
  const targets = await readRecords<LookupType>(store, alias.name);
  return targets.find((one) => one.type === alias.type && one.name === alias.name && "data" in one);
}

function notFound(typed: string, candidates: readonly StoredRecord[]): string {
  const [first] = candidates;
  if (!first) {
    const subjects = new Set(LOOKUP_TYPES.flatMap((type) => LOOKUPS[type].subject.split(", ")));
    const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(subjects);
    return `"${typed}" is not a ${list} in these notes.`;
  }
  const names = candidates.filter(({ type }) => type === first.type).map(({ name }) => name);
  const subject = first.type === "topic" ? "name" : LOOKUPS[first.type].subject;
  const examples = names.slice(0, MAX_SUGGESTIONS).join(", ");
  return `"${typed}" fits ${names.length} ${subject}s. Name one, such as ${examples}.`;
}

/**
 * What a typed text names, or a sentence that says why it names nothing. With `isLoose`, plain words find a name
 * too: "ephemeral containers", or "port" for `--port`.
 */
export async function findRecord(
  store: Store,
  typed: string,
  isLoose: boolean,
): Promise<StoredRecord | { error: string }> {
  for (const type of LOOKUP_TYPES) {
    const parsed = LOOKUPS[type].parse?.(typed);
    if (!parsed) continue;
    const record = (await readRecords(store, parsed.name)).find((one) => one.type === type);
    const data = record && parsed.select(record.data);
    return data ? { type, name: parsed.name, data } : { error: parsed.notFound };
  }
  const exact = await readRecords<LookupType>(store, typed);
  const found = await onlyOne(store, exact, typed);
  if (found) return found;
  // `--dry-run` must not answer with the feature gate `DryRun`.
  const loose =
    isLoose && !typed.startsWith("-") ? await readRecords<LookupType>(store, looseAlias(typed)) : [];
  return (await onlyOne(store, loose, typed)) ?? { error: notFound(typed, exact.length > 0 ? exact : loose) };
}
