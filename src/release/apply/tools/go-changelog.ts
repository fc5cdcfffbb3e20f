// HashiCorp's go-changelog never deletes a fragment. It takes the files that are new since the last release's tag,
// and projects often paste its output under Unreleased. Neither habit may make us release a note twice.
import { basename, dirname } from "node:path";
import type { LoadedFile } from "../../../inputs/load-files.js";
import { displayPath } from "../../../io/disk.js";
import { gitOutput, isShallowClone } from "../../../io/git.js";
import type { ParsedEntry, ParsedFile, VersionScheme } from "../../../model/index.js";
import { ChangeloreError } from "../../../util/errors.js";
import { memoize } from "../../../util/memoize.js";
import { compareVersions, UNRELEASED } from "../../../versions/version.js";
import type { PackageFiles } from "../packages.js";

const isOwn = ({ format }: LoadedFile): boolean => format.name === "release-note";

/** Skips the fragments of earlier releases. The loader has done so for those whose pull request a release lists. */
export function withoutReleasedFragments(
  files: PackageFiles,
  version: string,
  scheme: VersionScheme,
): PackageFiles {
  const previous = files.changelogs
    .flatMap(({ parsed }) => parsed.releases.map((release) => release.version))
    .filter((own) => own !== UNRELEASED && compareVersions(own, version, scheme) < 0)
    .sort((a, b) => compareVersions(a, b, scheme))
    .at(-1);
  if (previous === undefined || !files.fragments.some(isOwn)) return files;

  const taggedIn = memoize((folder: string) => filesAtTag(folder, previous));
  const texts = new Set(
    files.changelogs.flatMap(({ parsed }) => entriesOf(parsed, false).map(({ text }) => text)),
  );
  const isListed = ({ text, prs }: ParsedEntry): boolean => prs.length === 0 && texts.has(text);
  const isReleased = ({ path, parsed: { entries } }: LoadedFile): boolean =>
    taggedIn(dirname(path)).has(basename(path)) || (entries.length > 0 && entries.every(isListed));
  const released = new Set(files.fragments.filter((file) => isOwn(file) && isReleased(file)));
  const reason = `it dates from ${previous} or earlier`;
  return {
    ...files,
    fragments: files.fragments.filter((file) => !released.has(file)),
    skipped: [...files.skipped, ...[...released].map(({ path }) => ({ path, reason }))],
  };
}

/** Whether the changelog has this note under Unreleased already, from where it moves into the release. */
export function isUnderUnreleased(note: ParsedEntry, fragment: LoadedFile, changelog: ParsedFile): boolean {
  const isSame = ({ text, prs }: ParsedEntry): boolean =>
    text === note.text && note.prs.every(({ number }) => prs.some((pr) => pr.number === number));
  return isOwn(fragment) && entriesOf(changelog, true).some(isSame);
}

function entriesOf({ entries, releases }: ParsedFile, pending: boolean): ParsedEntry[] {
  return entries.filter(({ release }) => (releases[release ?? -1]?.version === UNRELEASED) === pending);
}

function filesAtTag(folder: string, version: string): Set<string> {
  const list = (tag: string): Buffer | undefined =>
    gitOutput(folder, ["ls-tree", "-z", "--name-only", `refs/tags/${tag}`]);
  const names = list(`v${version}`) ?? list(version);
  if (!names && isShallowClone(folder)) {
    throw new ChangeloreError(
      `Cannot tell which fragments in ${displayPath(folder)} came out with ${version}: this shallow clone lacks its tag. ` +
        'Run "git fetch --tags --unshallow" first.',
    );
  }
  return new Set(names?.toString().split("\0"));
}
