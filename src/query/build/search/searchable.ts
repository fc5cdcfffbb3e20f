import type { Advisory } from "../../../model/index.js";
import { fold } from "../../search/tokens.js";
import type { Row } from "./columns.js";
import type { Searchable } from "./postings.js";

/** A note is found by the wording of any of its copies. */
export function searchableNote({ note, copies }: Row): Searchable {
  const texts = new Set<string>();
  const keys = new Set(note.authors.map(({ login }) => `@${fold(login)}`));
  for (const { text, scope, cves, prs, issues } of copies) {
    texts.add(text);
    if (scope && !text.startsWith(`${scope}:`)) texts.add(scope);
    for (const cve of cves) if (!text.includes(cve)) texts.add(cve);
    for (const { number } of prs.concat(issues)) keys.add(`#${number}`);
  }
  return { texts: [...texts], keys: [...keys] };
}

const ADDRESS = /https?:\/\/[^\s)]+/g;

export function searchableAdvisory({ id, title, markdown }: Advisory): Searchable {
  // The id stands twice, so that an advisory outranks another that only mentions it.
  return { texts: [id, id, title, markdown.replace(ADDRESS, "")], keys: [] };
}
