import { queryString } from "#lib/view/addresses.js";

/** All that the search page shows follows from this, and it is all in the address. */
export interface SearchState {
  q: string;
  sort: "relevance" | "version";
  page: number;
  /** The version that the answer above the results is asked for. */
  at: string;
}

export const PAGE_SIZE = 20;

export function readState(search = location.search): SearchState {
  const parameters = new URLSearchParams(search);
  const page = Number.parseInt(parameters.get("page") ?? "", 10);
  return {
    q: parameters.get("q") ?? "",
    at: parameters.get("at") ?? "",
    sort: parameters.get("sort") === "version" ? "version" : "relevance",
    page: Math.max(page || 1, 1),
  };
}

export function addressOf({ q, at, sort, page }: SearchState): string {
  return (
    location.pathname +
    queryString({ q, at, sort: sort === "version" ? sort : null, page: page > 1 ? `${page}` : null })
  );
}

/** With no query the overview shows, unless the reader asked for all notes by version. */
export function isSearching({ q, sort }: SearchState): boolean {
  return q.trim() !== "" || sort === "version";
}
