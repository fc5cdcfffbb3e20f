import { ChangeloreError } from "../../util/errors.js";
import { resolveVersion } from "../../versions/resolve.js";
import { readHistory } from "../history.js";
import type { Store } from "../store.js";
import { findRecord } from "./find.js";
import { inEnglish } from "./sentences.js";
import { LOOKUPS, type LookupType, type ShowAnswer } from "./table.js";
import { versionAsked } from "./version-asked.js";

const VERSION_LIKE = /(?:^|@)(?:v?\d|latest$|unreleased$)/i;

export interface LookUpOptions {
  /** The version to answer for. */
  at?: string | undefined;
}

/** Like `lookUpInStore`, with no `explanation`. A page words the sentences itself, and need not download the English ones. */
export async function answerInStore(
  store: Store,
  thing: string | number,
  options: LookUpOptions = {},
): Promise<ShowAnswer> {
  const typed = String(thing).trim();
  const [history, record] = await Promise.all([readHistory(store), findRecord(store, typed, true)]);
  if ("error" in record) throw new ChangeloreError(record.error);
  const { remarks, ...version } = versionAsked(history, options.at?.trim() || undefined);
  const answer = await LOOKUPS[record.type].answer(
    { store, history, name: record.name, ...version },
    record.data,
  );
  return { schemaVersion: 1, ...answer, sentences: [...answer.sentences, ...remarks], explanation: null };
}

/** Answers for a pull request, an advisory id, a module or a topic. An unknown one is a `ChangeloreError`. */
export async function lookUpInStore(
  store: Store,
  thing: string | number,
  options: LookUpOptions = {},
): Promise<ShowAnswer> {
  const answer = await answerInStore(store, thing, options);
  return answer.at === null ? answer : { ...answer, explanation: inEnglish(answer.sentences) };
}

/** What a typed text names, as the catalog spells it, if it is a release or can be looked up. It loads no note. */
export async function identifyInStore(
  store: Store,
  text: string,
): Promise<{ type: LookupType | "version"; name: string } | null> {
  const typed = text.trim();
  if (typed === "" || /\s/.test(typed)) return null;
  const record = await findRecord(store, typed, false);
  if (!("error" in record)) return { type: record.type, name: record.name };
  const release = VERSION_LIKE.test(typed) && resolveVersion((await readHistory(store)).releases, typed);
  return release ? { type: "version", name: release.id } : null;
}
