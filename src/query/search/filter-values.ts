// What the value of a filter stands for: a label or a short name for a stored value, a version or a date for releases.
import { KIND_LABELS } from "../../model/kinds.js";
import { groupBy, unique } from "../../util/collections.js";
import { inPackage, resolveInEachPackage, splitTyped } from "../../versions/resolve.js";
import { compareVersions, UNRELEASED, versionNumbers } from "../../versions/version.js";
import type { DatedRelease } from "./format.js";
import { type Clause, type Field, valueKey } from "./grammar.js";

/** The project's own words for kinds and for a SIG, which a filter may use beside the built-in ones. */
export interface FilterLabels {
  group: string;
  kind(id: string): string;
}

/** `2024`, `2024-03` or `2024-03-31`. */
const DATE = /^(?:19|20)\d\d(?:-(?:0[1-9]|1[0-2])(?:-[0-3]\d)?)?$/;

/** `cli` for `@scope/cli`. */
export function shortName(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

function otherNames(field: Field, value: string, labels?: FilterLabels): (string | undefined)[] {
  if (field === "kind") return [KIND_LABELS.get(value), labels?.kind(value)];
  if (field === "sig") return [`SIG ${value}`, `sig/${value}`, labels && `${labels.group} ${value}`];
  if (field === "author") return [value.replace("[bot]", "")];
  return field === "package" ? [shortName(value)] : [];
}

/** Of the values that a field has, the one that was typed, or else those that go by that name. */
export function valuesMeant(field: Field, values: string[], typed: string, labels?: FilterLabels): string[] {
  const key = valueKey(field, typed);
  const isTyped = (name: string | undefined): boolean => name !== undefined && valueKey(field, name) === key;
  const same = values.filter(isTyped);
  return same.length > 0 ? same : values.filter((value) => otherNames(field, value, labels).some(isTyped));
}

/** The ids of the releases that a filter stands for. Undefined if it is no filter on releases. */
export function releasesMeant(releases: DatedRelease[], { type, value }: Clause): Set<string> | undefined {
  const idsOf = (meant: DatedRelease[]): Set<string> => new Set(meant.map(({ id }) => id));
  const named = (field: "line" | "package", typed: string): string[] =>
    valuesMeant(field, unique(releases.flatMap((release) => release[field] ?? [])), typed);
  if (type === "line" || type === "package") {
    const names = named(type, value);
    return idsOf(releases.filter((release) => names.includes(release[type] ?? "")));
  }
  if (type !== "version" && type !== "since" && type !== "until") return undefined;
  const { name, version } = splitTyped(value);
  const versions = name === null ? [value] : named("package", name).map((full) => `${full}@${version}`);
  const meant = (typed: string): DatedRelease[] => {
    if (type === "version") return resolveInEachPackage(releases, typed);
    return (isDate(releases, typed) ? releasesByDate : releasesFrom)(
      releases,
      typed,
      type === "since" ? 1 : -1,
    );
  };
  return idsOf(versions.flatMap(meant));
}

/** A filter on releases, with the ids of those that it stands for. */
export type ReleaseFilter = Clause & { ids: Set<string> };

/** The releases that pass all of these filters. Two values of one field are alternatives. */
export function releasesPassing(releases: DatedRelease[], filters: ReleaseFilter[]): Set<string> {
  const groups = [...groupBy(filters, ({ type, negated }) => `${type} ${negated}`).values()];
  const passes = (id: string): boolean =>
    groups.every((group) => group.some(({ ids }) => ids.has(id)) !== group[0]?.negated);
  return new Set(releases.map(({ id }) => id).filter(passes));
}

/** Where versions are written like dates, `2024` is a version. */
function isDate(releases: DatedRelease[], typed: string): boolean {
  const isCalendarVersion = typed.length > 4 ? /^\d{4}-/ : /^\d{4}/;
  return DATE.test(typed) && !releases.some(({ version }) => isCalendarVersion.test(version));
}

/** The releases from a day, month or year on, forwards (1) or backwards (-1). What is not released comes last of all. */
function releasesByDate(releases: DatedRelease[], bound: string, direction: 1 | -1): DatedRelease[] {
  if (!releases.some(({ date }) => date)) return [];
  return releases.filter(({ date, version }) => {
    if (!date) return version === UNRELEASED && direction === 1;
    return date.startsWith(bound) || date > bound === (direction === 1);
  });
}

/** The releases from a bound on, upwards (1) or downwards (-1). A bound such as `1.26` takes in its whole line. */
function releasesFrom(releases: DatedRelease[], typed: string, direction: 1 | -1): DatedRelease[] {
  const { name, version } = splitTyped(typed);
  const meant = new Map(resolveInEachPackage(releases, typed).map((release) => [release.package, release]));
  // A mistyped date, such as 2024-1-15, is no version above all others.
  const isNumbered = versionNumbers(version).length > 0 && !/^\d{4}-\d/.test(version);
  const ages = new Map(releases.map((release, age) => [release, age]));
  return releases.filter((release, age) => {
    if (!inPackage(release, name)) return false;
    const bound = meant.get(release.package);
    if (bound?.version !== version && `${release.version}.`.startsWith(`${version}.`)) return true;
    // The list is in the order of history, which the numbers are not where they started again.
    if (bound) return ((ages.get(bound) ?? age) - age) * direction >= 0;
    return isNumbered && compareVersions(release.version, version, release.versionScheme) * direction >= 0;
  });
}
