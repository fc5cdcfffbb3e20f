import type { Advisory, VersionScheme } from "../../model/index.js";
import { judgeVersion, lastingFixes, type RangeVerdict } from "../../versions/affected.js";
import { packagePrefixOf, versionOfId } from "../../versions/ancestry.js";
import { lineOf } from "../../versions/version.js";
import type { RevertedFix } from "../answer-format.js";
import type { History } from "../history.js";

function inPackageOf(release: string, ids: readonly string[]): string[] {
  return ids.filter((id) => packagePrefixOf(id) === packagePrefixOf(release));
}

function schemeOf(release: string, { releases }: History): VersionScheme | undefined {
  return releases.find(({ id }) => packagePrefixOf(id) === packagePrefixOf(release))?.versionScheme;
}

/**
 * Whether an advisory affects the release with this id. The answer is null for a package that it does not name, and
 * for a release of a later line that came out before any fix did.
 */
export function judgeRelease(advisory: Advisory, release: string, history: History): RangeVerdict {
  const named = [...advisory.fixedIn, ...advisory.releases];
  if (named.length > 0 && inPackageOf(release, named).length === 0) return { affected: null };
  const fixes = inPackageOf(release, advisory.fixedIn);
  const version = versionOfId(release);
  const verdict = judgeVersion(
    fixes.map(versionOfId),
    advisory.affected,
    version,
    schemeOf(release, history),
  );
  if (verdict.affected !== false || lineOf(verdict.by) === lineOf(version)) return verdict;
  const date = history.byId.get(release)?.date;
  const isTooEarly = date && fixes.every((id) => date < (history.byId.get(id)?.date ?? ""));
  return isTooEarly ? { affected: null } : verdict;
}

/** The release that fixes an advisory on the line of this one. */
export function fixOnLineOf(advisory: Advisory, release: string, history: History): string | null {
  const line = lineOf(versionOfId(release));
  const fixes = lastingFixes(
    inPackageOf(release, advisory.fixedIn).map(versionOfId),
    advisory.affected,
    schemeOf(release, history),
  );
  const fix = fixes.find((version) => lineOf(version) === line);
  return fix === undefined ? null : packagePrefixOf(release) + fix;
}

/** The release that reverts a fix, if `at` has it and no later fix. */
export function revertOfLastFix(
  statedIn: Omit<RevertedFix, "id">,
  at: string,
  history: History,
): string | undefined {
  const fixes = statedIn.fixes.filter((id) => history.contains(at, id));
  return statedIn.reverts.findLast(
    (revert) =>
      history.contains(at, revert) && !fixes.some((fix) => fix !== revert && history.contains(fix, revert)),
  );
}
