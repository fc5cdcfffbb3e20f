import type { Catalog } from "../model/index.js";
import { isSafeName } from "../util/file-names.js";

/** Throws, given the path to a value in the catalog, what was expected there, and the value. */
type Fail = (place: string, expected: string, found: unknown) => never;

type List = "releases" | "entries" | "changes";

/** The site's own elements have ids that start with this, and an entry's id is its anchor. */
const RESERVED_ID_PREFIX = "cl-";

/** Checks what a schema cannot: that ids are distinct, references lead somewhere, and paths are safe to write. */
export function checkConsistency(catalog: Catalog, fail: Fail): void {
  const ids = (list: List | "advisories"): Set<string> =>
    distinct(
      catalog[list].map(({ id }) => id),
      (index) => `${list}[${index}].id`,
      fail,
    );
  const known = { releases: ids("releases"), entries: ids("entries"), changes: ids("changes") };
  ids("advisories");
  for (const [place, list, id] of references(catalog)) {
    if (id !== null && !known[list].has(id)) fail(place, `the id of one of its ${list}`, id);
  }
  checkPaths(catalog, fail);
  checkEntries(catalog, fail);
}

function distinct(values: readonly string[], placeOf: (index: number) => string, fail: Fail): Set<string> {
  const seen = new Set<string>();
  for (const [index, value] of values.entries()) {
    if (seen.has(value)) fail(placeOf(index), "a unique value", value);
    seen.add(value);
  }
  return seen;
}

/** Each id that must be in the catalog, with its place. `previous` and `fixedIn` need not be. */
function* references(catalog: Catalog): Generator<[string, List, string | null]> {
  for (const [index, { release, change }] of catalog.entries.entries()) {
    yield [`entries[${index}].release`, "releases", release];
    yield [`entries[${index}].change`, "changes", change];
  }
  for (const [index, { entries, joins, reverts }] of catalog.changes.entries()) {
    for (const id of entries) yield [`changes[${index}].entries`, "entries", id];
    for (const id of joins.flatMap(({ entry, to }) => [entry, to]))
      yield [`changes[${index}].joins`, "entries", id];
    for (const id of reverts) yield [`changes[${index}].reverts`, "changes", id];
  }
  for (const [index, { releases }] of catalog.advisories.entries()) {
    for (const id of releases) yield [`advisories[${index}].releases`, "releases", id];
  }
  for (const [index, { release }] of catalog.dependencies.entries()) {
    yield [`dependencies[${index}].release`, "releases", release];
  }
}

function checkPaths({ releases }: Catalog, fail: Fail): void {
  const placeOf = (index: number): string => `releases[${index}].path`;
  for (const [index, { path }] of releases.entries()) {
    if (!isSafeName(path))
      fail(placeOf(index), 'a folder name that is valid on every system, such as "1.2.0"', path);
  }
  // Some disks ignore letter case.
  distinct(
    releases.map(({ path }) => path.toLowerCase()),
    placeOf,
    fail,
  );
}

/** An entry names its change and a change lists its entries, and the two must agree. */
function checkEntries({ entries, changes }: Catalog, fail: Fail): void {
  const changeOf = new Map<string, string>();
  for (const [index, change] of changes.entries()) {
    const place = `changes[${index}].entries`;
    if (change.entries.length === 0) fail(place, "at least one entry", undefined);
    for (const id of change.entries) {
      if (changeOf.has(id)) fail(place, "an entry that is listed only once", id);
      changeOf.set(id, change.id);
    }
  }
  for (const [index, { id, change }] of entries.entries()) {
    if (id.startsWith(RESERVED_ID_PREFIX))
      fail(`entries[${index}].id`, `an id that does not start with "${RESERVED_ID_PREFIX}"`, id);
    if (changeOf.get(id) !== change)
      fail(`entries[${index}].change`, "the change that lists this entry", change);
  }
}
