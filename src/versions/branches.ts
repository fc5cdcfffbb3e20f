import { lineOf, opensLine, UNRELEASED, versionNumbers } from "./version.js";

/** One release of a package, with the version that its notes name as their base. */
export interface VersionWithBase {
  version: string;
  base: string | null;
}

/** What a final release and its pre-releases share: `1.26.0-rc.1` and `1.26.0` give `1.26`. */
export function cycleOf(version: string): string {
  const numbers = versionNumbers(version);
  while (numbers.length > 1 && numbers.at(-1) === 0) numbers.pop();
  return numbers.length > 0 ? numbers.join(".") : version;
}

/** What a version and its revisions share: `1.1.0a`, `1.1.0-2` and `1.1.0.3` give `1.1.0`. */
export function seriesOf(version: string): string {
  const [major, minor = 0, patch = 0] = versionNumbers(version);
  return `${major}.${minor}.${patch}`;
}

/** Whether this is a later release of its line than x.y.0, or a pre-release of one. */
export function isPatch(version: string): boolean {
  return versionNumbers(version).some((number, index) => index > 1 && number > 0);
}

/**
 * Whether a package keeps maintenance lines, going by the bases that its releases state. 1.3.0 based on 1.2.0
 * although 1.2.5 exists counts for it; 1.3.0 based on 1.2.5 counts against it.
 */
export function hasMaintenanceLines(oldestFirst: readonly VersionWithBase[]): boolean {
  let votes = 0;
  let lastOfLineBefore: string | undefined;
  for (const [index, { version, base }] of oldestFirst.entries()) {
    const preceding = oldestFirst[index - 1]?.version;
    if (preceding !== undefined && lineOf(preceding) !== lineOf(version)) lastOfLineBefore = preceding;
    if (base === null || version === UNRELEASED || lineOf(base) === lineOf(version)) continue;
    if (lastOfLineBefore !== undefined && isPatch(lastOfLineBefore)) votes += isPatch(base) ? -1 : 1;
  }
  return votes > 0;
}

/**
 * For each release, the one of these that it most likely builds on: the preceding one, except that among
 * maintenance lines a line starts from the x.y.0 before it.
 */
export function likelyBases<S extends VersionWithBase>(
  oldestFirst: readonly S[],
  lines: boolean,
): (S | undefined)[] {
  let lastOpener: S | undefined;
  return oldestFirst.map((step, index) => {
    const preceding = oldestFirst[index - 1];
    const startsLine = opensLine(step.version) || lineOf(step.version) !== lineOf(preceding?.version ?? "");
    const base = lines && startsLine && step.version !== UNRELEASED ? lastOpener : preceding;
    if (opensLine(step.version)) lastOpener = step;
    return base;
  });
}
