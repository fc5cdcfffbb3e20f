import type { Advisory, AnswerNote } from "../../model/index.js";
import { aliasesOf } from "../../util/advisory-ids.js";
import { withoutV } from "../../versions/version.js";
import { type Message, message } from "./messages.js";

/** What a team has read and dealt with: pull requests, change ids, sections' ids, advisory ids and versions. */
export interface Accepted {
  /** Whether any of these ids is accepted. */
  has(ids: readonly string[]): boolean;
  /** A sentence for each value that nothing has matched so far, since it may be mistyped. */
  unused(): Message[];
}

/** `#123`, `123` and the pull request's address are the same. */
function normalize(id: string | number): string {
  const text = withoutV(String(id).trim().toLowerCase());
  return /^(?:#|https?:.*\/(?:pull|merge_requests|pull-requests)\/)(\d+)/.exec(text)?.[1] ?? text;
}

export function createAccepted(values: readonly (string | number)[] = []): Accepted {
  const wanted = new Map(values.map((value) => [normalize(value), String(value)]));
  const unused = new Map(wanted);
  return {
    has(ids) {
      const found = wanted.size === 0 ? [] : ids.map(normalize).filter((id) => wanted.has(id));
      for (const id of found) unused.delete(id);
      return found.length > 0;
    },
    unused: () => [...unused.values()].map((id) => message("accept-unused", { id })),
  };
}

export function idsOfNote({ id, change, prs }: Pick<AnswerNote, "id" | "change" | "prs">): string[] {
  return [id, change, ...prs.map(({ number }) => String(number))];
}

export function idsOfAdvisory(advisory: Advisory): string[] {
  return [advisory.id, ...aliasesOf(advisory)];
}
