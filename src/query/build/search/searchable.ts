import type { Advisory } from "../../../model/index.js";
import { advisoryIdsOf, findAdvisoryIds } from "../../../util/advisory-ids.js";
import { fold } from "../../search/tokens.js";
import type { NoteRow } from "./columns.js";
import type { Searchable } from "./postings.js";

/** A note is found by the wording of any of its copies. */
export function searchableNote({ note, copies }: NoteRow): Searchable {
  const texts = new Set<string>();
  const keys = new Set(note.authors.map(({ login }) => `@${fold(login)}`));
  for (const copy of copies) {
    const { text, scope, prs, issues } = copy;
    texts.add(text);
    if (scope && !text.startsWith(`${scope}:`)) texts.add(scope);
    for (const id of advisoryIdsOf(copy)) if (!text.includes(id)) texts.add(id);
    for (const { number } of prs.concat(issues)) keys.add(`#${number}`);
  }
  return { texts: [...texts], keys: [...keys] };
}

const ADDRESS = /https?:\/\/[^\s)]+/g;

export function searchableAdvisory({ id, title, markdown }: Advisory): Searchable {
  const linkedIds = findAdvisoryIds(markdown.match(ADDRESS)?.join(" ") ?? "");
  // The id stands twice, so that an advisory outranks another that only mentions it.
  return { texts: [id, id, title, markdown.replace(ADDRESS, ""), ...linkedIds], keys: [] };
}
