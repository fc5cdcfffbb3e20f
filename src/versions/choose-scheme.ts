import type { Source, VersionScheme } from "../model/index.js";
import { compareText, groupBy } from "../util/collections.js";
import { areUpdateAndBase } from "./schemes/debian.js";
import { SCHEMES } from "./schemes/index.js";
import { compareVersions, UNRELEASED, versionNumbers } from "./version.js";

/** What a release heading tells about the order of versions. */
export interface Heading {
  version: string;
  date: string | null;
  source: Source;
}

/** A heading whose scheme may be chosen already. */
export type Listed = Heading & { versionScheme?: VersionScheme | undefined };

type Pair = [older: Heading, newer: Heading];

function neighbours(headings: readonly Heading[]): Pair[] {
  return headings.slice(1).map((next, index) => [headings[index] as Heading, next]);
}

/** The headings of a file, oldest first. It runs newest first, unless most of its plain numbers rise. */
function inFileOrder(headings: readonly Heading[]): Heading[] {
  const downwards = headings.toSorted((a, b) => a.source.line - b.source.line);
  const numbers = ({ version }: Heading): string => versionNumbers(version).join(".");
  const trend = neighbours(downwards).reduce(
    (sum, [a, b]) => sum + compareVersions(numbers(b), numbers(a)),
    0,
  );
  return trend > 0 ? downwards : downwards.reverse();
}

/** Pairs of releases whose order is known without reading their versions: from dates, else from their places. */
function knownOrder(headings: readonly Heading[]): Pair[] {
  const hasTwoDates = ([a, b]: Pair): boolean => a.date !== null && b.date !== null && a.date !== b.date;
  const files = [...groupBy(headings, ({ source }) => source.file).values()].map(inFileOrder);
  // The releases of one day keep the order of their places.
  const dated = files
    .flat()
    .filter(({ date }) => date)
    .sort((a, b) => compareText(a.date ?? "", b.date ?? ""));
  return [
    ...neighbours(dated).filter(hasTwoDates),
    ...files.flatMap(neighbours).filter((pair) => !hasTwoDates(pair)),
  ];
}

/**
 * The scheme of one package's versions: the one that contradicts their dates and their order in the file least
 * often. Among equals it is the one that a manifest or a format suggested, and then the one that allows the most of these versions.
 */
export function chooseScheme(all: readonly Heading[], suggested?: VersionScheme): VersionScheme {
  const headings = all.filter(({ version }) => version !== UNRELEASED);
  const pairs = knownOrder(headings).filter(([a, b]) => !areUpdateAndBase(a.version, b.version));
  const candidates = (Object.keys(SCHEMES) as VersionScheme[]).map((name) => ({
    name,
    contradictions: pairs.filter(([a, b]) => compareVersions(a.version, b.version, name) > 0).length,
    refused: headings.filter(({ version }) => !SCHEMES[name].read(version)).length,
  }));
  // Only 1.9 after 1.10 speaks for fractions, and a project that also writes 1.10.1 does not mean them.
  const mayBeDecimal =
    suggested === "decimal" ||
    headings.filter(({ version }) => versionNumbers(version).length > 2).length * 2 < headings.length;
  const [best] = candidates
    .filter(({ name }) => name !== "decimal" || mayBeDecimal)
    .sort(
      (a, b) =>
        a.contradictions - b.contradictions ||
        Number(b.name === suggested) - Number(a.name === suggested) ||
        a.refused - b.refused,
    );
  return best?.name ?? "general";
}
