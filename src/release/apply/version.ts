// The version of a release, and the scheme that orders it among the package's other versions.
import { suggestSchemes } from "../../inputs/workspace/version-schemes.js";
import type { ParsedRelease, ResolvedConfig, VersionScheme } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { cycleOf } from "../../versions/branches.js";
import { chooseScheme } from "../../versions/choose-scheme.js";
import { inSequence } from "../../versions/misplaced.js";
import { isReleased } from "../../versions/resolve.js";
import { SCHEMES } from "../../versions/schemes/index.js";
import { compareVersions, lineOf, UNRELEASED } from "../../versions/version.js";
import { type NextVersion, nextVersion } from "../plan/next-version.js";
import { notesFor } from "../plan/pending.js";
import { isKeyword, type Keyword } from "../plan/request.js";
import { isArchive, lineOfFile } from "../plan/target.js";
import { findPlanned } from "./announced.js";
import { summarize } from "./destination.js";
import type { PackageFiles } from "./packages.js";
import { withoutReleasedFragments } from "./tools/go-changelog.js";

export interface ChosenVersion extends Partial<NextVersion> {
  version: string;
  scheme: VersionScheme;
}

function releasesOf({ changelogs, name }: PackageFiles): ParsedRelease[] {
  return changelogs
    .flatMap(({ parsed }) => parsed.releases)
    .filter((release) => name === null || release.package === name);
}

/** The scheme that the catalog gives this package. A new version that it does not allow, such as 1.1.1a after only plain ones, has a say too. */
function schemeOf(
  files: PackageFiles,
  { versionScheme = {} }: ResolvedConfig,
  version: string,
): VersionScheme {
  if (typeof versionScheme === "string") return versionScheme;
  const history = releasesOf(files);
  const name = files.name ?? history[0]?.package;
  const configured = Object.entries(versionScheme).find(([key]) => key === name)?.[1];
  if (configured) return configured;

  const [suggested] = Object.values(suggestSchemes(files.changelogs));
  const scheme = chooseScheme(history, suggested);
  if (isKeyword(version) || SCHEMES[scheme].read(version)) return scheme;
  return chooseScheme([...history, { version, date: null, source: { file: "", line: 1 } }], suggested);
}

function workOut(keyword: Keyword, files: PackageFiles, scheme: VersionScheme): NextVersion {
  const last = inSequence(releasesOf(files))
    .filter(isReleased)
    .map(({ version }) => version)
    .sort((a, b) => compareVersions(a, b, scheme))
    .at(-1);
  if (last === undefined) {
    throw new ChangeloreError(
      `Cannot work out the ${keyword} version, since no changelog has a release yet. Give the first one itself, such as 0.1.0.`,
    );
  }
  // The Unreleased section of an older release line waits for that line's next release.
  const current = files.changelogs
    .map((file) => summarize(file, files.name))
    .filter((file, _, all) => {
      const line = lineOfFile(file);
      return line === undefined
        ? !isArchive(file, all, last)
        : compareVersions(line, lineOf(last) ?? last) >= 0;
    })
    .map(({ loaded }) => loaded);
  const { fragments } = withoutReleasedFragments(files, UNRELEASED, scheme);
  const notes = [
    ...current.flatMap(({ parsed }) =>
      notesFor(files.name, parsed).filter(
        ({ release }) => parsed.releases[release ?? -1]?.version === UNRELEASED,
      ),
    ),
    ...fragments.flatMap(({ parsed }) => notesFor(files.name, parsed)),
  ];
  return nextVersion(keyword, { version: last, scheme }, notes);
}

/** `next` is never lower than the version that the pending notes stand under. */
function atLeastPlanned(keyword: Keyword, files: PackageFiles, scheme: VersionScheme): NextVersion {
  const planned = findPlanned(files, scheme);
  const next = workOut(keyword, planned?.files ?? files, scheme);
  if (keyword !== "next" || !planned) return next;
  const { version, place } = planned;
  return compareVersions(cycleOf(version), cycleOf(next.version), scheme) >= 0
    ? { version, reason: `${version} is the version that ${place} announces.` }
    : next;
}

/** `requested` is a version, or a keyword such as `next`. */
export function chooseVersion(requested: string, files: PackageFiles, config: ResolvedConfig): ChosenVersion {
  const scheme = schemeOf(files, config, requested);
  return {
    version: requested,
    scheme,
    ...(isKeyword(requested) && atLeastPlanned(requested, files, scheme)),
  };
}
