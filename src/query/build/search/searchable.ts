import type { Advisory } from "../../../model/index.js";
import { advisoryIdsOf, findAdvisoryIds } from "../../../util/advisory-ids.js";
import { shortName } from "../../search/filter-values.js";
import { numberTerm, type ProseResult } from "../../search/format.js";
import { fold } from "../../search/tokens.js";
import type { NoteRow } from "./columns.js";
import type { Searchable } from "./postings.js";

export interface Project {
  /** The repository that most notes cite, in lower case. */
  repository: string | null;
  hasPackages: boolean;
}

/** A note is found by the wording of any of its copies, and among several packages by its package's short name. */
export function searchableNote({ note, copies, releases }: NoteRow, project: Project): Searchable {
  const texts = new Set<string>();
  const keys = new Set(note.authors.map(({ login }) => `@${fold(login)}`));
  for (const copy of copies) {
    const { text, scope, prs, issues } = copy;
    texts.add(text);
    if (scope && !text.startsWith(`${scope}:`)) texts.add(scope);
    for (const id of advisoryIdsOf(copy)) if (!text.includes(id)) texts.add(id);
    for (const { number, repository } of prs.concat(issues)) {
      keys.add(numberTerm(number));
      if (repository && repository.toLowerCase() !== project.repository)
        keys.add(numberTerm(number, repository));
    }
  }
  for (const { package: name } of releases) if (name && project.hasPackages) texts.add(shortName(name));
  return { texts: [...texts], keys: [...keys] };
}

const ADDRESS = /https?:\/\/[^\s)]+/g;

export function searchableProse({ section, text }: ProseResult): Searchable {
  // Its own heading stands twice, so that a section on a subject outranks one that only mentions it.
  const heading = section.at(-1) ?? "";
  return { texts: [heading, heading, text], keys: [] };
}

export function searchableAdvisory({ id, title, markdown }: Advisory): Searchable {
  const linkedIds = findAdvisoryIds(markdown.match(ADDRESS)?.join(" ") ?? "");
  // The id stands twice, so that an advisory outranks another that only mentions it.
  return { texts: [id, id, title, markdown.replace(ADDRESS, ""), ...linkedIds], keys: [] };
}
