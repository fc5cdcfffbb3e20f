// The code for the answer above the results is a third of the page's, and most queries have no such answer.
import { readRecords } from "#lib/query/lookup/records.js";
import type { Content } from "#lib/view/html.js";
import { store } from "../context.ts";
import { LoadError } from "../store.ts";
import type { SearchState } from "./state.ts";

/** Pull requests, advisory ids and versions can be typed in many ways, so only the look-ups themselves can tell. */
const MAY_BE_ID = /\d|^GHSA-|(?:^|@)(?:latest|unreleased)$/i;
const FILTER = /^-?[a-z]+:(?!\/)/i;

async function mayHaveAnswer(typed: string): Promise<boolean> {
  if (typed === "" || /\s/.test(typed)) return false;
  return (MAY_BE_ID.test(typed) && !FILTER.test(typed)) || (await readRecords(store, typed)).length > 0;
}

export async function loadAnswerIfAny(state: SearchState): Promise<Content> {
  if (!(await mayHaveAnswer(state.q.trim()))) return "";
  const { loadAnswer } = await import("./answer.ts").catch((cause) => {
    throw new LoadError("Could not load the script for answers", { cause });
  });
  return loadAnswer(state);
}
