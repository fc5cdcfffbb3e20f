// In a project that uses another changelog tool, a release must not make that tool's next run lose or repeat a note.

import type { LoadedFile } from "../../../inputs/load-files.js";
import { displayPath, realPath, statOf } from "../../../io/disk.js";
import { ChangeloreError } from "../../../util/errors.js";

interface Tool {
  name: string;
  /** How to make the release with the tool itself. */
  command(version: string): string;
}

/** By the name of the fragment format. */
const TOOLS: Record<string, Tool> = {
  changesets: { name: "Changesets", command: () => '"changeset version"' },
  changie: { name: "changie", command: (version) => `"changie batch v${version}" and "changie merge"` },
  "release-note": { name: "go-changelog", command: () => '"changelog-build"' },
  scriv: { name: "scriv", command: (version) => `"scriv collect --version ${version}"` },
  towncrier: { name: "towncrier", command: (version) => `"towncrier build --version ${version}"` },
};

/** The tool that a fragment was written for. */
export function toolOf({ folder, format }: LoadedFile): string {
  return folder?.tool ?? format.name;
}

/** Adds to a refusal the command of the first known tool among `names`. Other errors are returned as they are. */
export function withToolHint(error: unknown, names: readonly string[], version: string): unknown {
  const tool = names.map((name) => TOOLS[name]).find(Boolean);
  if (!tool || !(error instanceof ChangeloreError)) return error;
  const hint = `To release with ${tool.name}, run ${tool.command(version)}.`;
  return new ChangeloreError(`${error.message} ${hint}`, { cause: error });
}

/** A fragment that is released into another file would never reach the changelog that its tool is set up to write. */
export function checkToolChangelog(
  fragments: readonly LoadedFile[],
  changelog: string,
  isNew: boolean,
): void {
  for (const { name, folder } of fragments) {
    if (!folder?.changelog || realPath(folder.changelog) === realPath(changelog)) continue;
    // A tool's default, such as towncrier's NEWS.rst, does not count if the project keeps another changelog instead.
    if (!isNew && !statOf(folder.changelog)) continue;
    throw new ChangeloreError(
      `${folder.tool} would put ${name} into ${displayPath(folder.changelog)}, but this release goes into ` +
        `${displayPath(changelog)}. To use the first, which must be an existing Markdown file, name it with --input.`,
    );
  }
}
