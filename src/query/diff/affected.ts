import type { Advisory, VersionScheme } from "../../model/index.js";
import { mergedIdsOf } from "../../util/advisory-ids.js";
import { judgeVersion, type RangeVerdict } from "../../versions/affected.js";
import { packagePrefixOf, versionOfId } from "../../versions/ancestry.js";
import { lineOf } from "../../versions/version.js";
import { type Message, message } from "./messages.js";

function inPackageOf(release: string, ids: readonly string[]): string[] {
  return ids.filter((id) => packagePrefixOf(id) === packagePrefixOf(release));
}

/** Whether an advisory affects the release with this id. The answer is null for a package that it does not name. */
export function judgeRelease(advisory: Advisory, release: string, scheme?: VersionScheme): RangeVerdict {
  const named = [...advisory.fixedIn, ...advisory.releases];
  if (named.length > 0 && inPackageOf(release, named).length === 0) return { affected: null };
  const fixes = inPackageOf(release, advisory.fixedIn).map(versionOfId);
  return judgeVersion(fixes, advisory.affected, versionOfId(release), scheme);
}

/** The release that fixes an advisory on the line of this one. */
export function fixOnLineOf(advisory: Advisory, release: string): string | null {
  const line = lineOf(versionOfId(release));
  return inPackageOf(release, advisory.fixedIn).find((id) => lineOf(versionOfId(id)) === line) ?? null;
}

/** Says why an advisory's version lists cannot be trusted, if an older export merged them with another's. */
export function mergedListsMessage(advisory: Advisory): Message | null {
  const merged = mergedIdsOf(advisory);
  if (merged.length === 0) return null;
  return message("advisory-merged", { ids: [advisory.id, ...merged].join(" and ") }, ["advisory"]);
}
