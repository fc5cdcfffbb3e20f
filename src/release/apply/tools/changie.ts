// `changie merge` rebuilds the changelog from one file for each release, such as `.changes/v1.2.0.md`. A release
// that has no such file is erased by the next merge, so we write that file too.
import { dirname, join, parse, resolve } from "node:path";
import { z } from "zod";
import { parseInput } from "../../../formats/parse-input.js";
import { readYaml } from "../../../formats/yaml.js";
import type { LoadedFile } from "../../../inputs/load-files.js";
import { displayPath, foldersUp, listFolder, readText, realPath, statOf } from "../../../io/disk.js";
import { ChangeloreError } from "../../../util/errors.js";
import { compareVersions, withoutV } from "../../../versions/version.js";
import { joinLines, type Line, numberedLines } from "../../plan/lines.js";
import { packagesOf } from "../../plan/pending.js";
import type { Destination } from "../destination.js";

const SETTINGS_FILES = [".changie.yaml", ".changie.yml"];
/** changie ignores a file whose name is not such a version. */
const SEMVER = /^v?\d+(?:\.\d+){0,2}(?:-[\da-z.-]+)?(?:\+[\da-z.-]+)?$/i;

const count = z.number().catch(0);
const settingsSchema = z.object({
  changesDir: z.string().catch(".changes"),
  changelogPath: z.string().catch("CHANGELOG.md"),
  versionExt: z.string().catch("md"),
  projects: z.array(z.object({ key: z.string(), changelog: z.string().catch("") })).catch([]),
  newlines: z.object({ beforeChangelogVersion: count, afterChangelogVersion: count }).nullish(),
});

/** Where changie keeps the releases of one changelog. */
export interface ChangieFolder {
  path: string;
  extension: string;
  /** The number of blank lines that `changie merge` puts between two releases. */
  gap: number;
}

/** Returns undefined unless changie rebuilds this changelog. Refuses fragments that changie would put elsewhere. */
export function findChangieFolder(
  changelog: string,
  fragments: readonly LoadedFile[],
): ChangieFolder | undefined {
  const file = foldersUp(dirname(changelog))
    .flatMap((folder) => SETTINGS_FILES.map((name) => join(folder, name)))
    .find((path) => statOf(path));
  const root = dirname(file ?? changelog);
  const { changesDir, changelogPath, versionExt, projects, newlines } = readSettings(file);
  const owner = (projects.length > 0 ? projects : [{ key: "", changelog: changelogPath }]).find(
    (project) => realPath(resolve(root, project.changelog)) === realPath(changelog),
  );
  const misplaced = fragments.find(
    ({ format, parsed }) =>
      format.name === "changie" && (!owner || (owner.key && !packagesOf(parsed).includes(owner.key))),
  );
  if (file && misplaced) {
    throw new ChangeloreError(
      `By the settings in ${displayPath(file)}, ${misplaced.name} does not belong in ${displayPath(changelog)}.`,
    );
  }
  if (!owner) return undefined;
  const gap = (newlines?.beforeChangelogVersion ?? 0) + (newlines?.afterChangelogVersion ?? 0);
  const folder = { path: join(root, changesDir, owner.key), extension: `.${versionExt}`, gap };
  // The settings may be in a file that CHANGIE_CONFIG_PATH names. Then only the release files show who owns it.
  const isOwned = file || (statOf(join(folder.path, "unreleased")) && versionsIn(folder).length > 0);
  return isOwned ? folder : undefined;
}

/** The file that makes `changie merge` keep the new release. `lines` are the changelog's lines after the release. */
export function planVersionFile(
  folder: ChangieFolder,
  destination: Destination,
  version: string,
  lines: readonly Line[],
): { path: string; text: string } {
  const { path, versions, previous } = destination;
  const refusal = (reason: string): ChangeloreError =>
    new ChangeloreError(
      `changie rebuilds ${displayPath(path)} from ${displayPath(folder.path)}, and ${reason}.`,
    );
  if (!SEMVER.test(version)) throw refusal(`would drop ${version}, which is not a semantic version`);

  const stored = versionsIn(folder);
  const unmerged = stored
    .map(withoutV)
    .find((own) => !versions.includes(own) && (!previous || compareVersions(own, previous, "semver") > 0));
  if (unmerged) throw refusal(`${unmerged} is there but not in the changelog yet. Run "changie merge" first`);

  const added = destination.hasUnreleased ? undefined : addedBlock(destination.changelog.text, lines);
  if (!added) throw refusal("would undo the changes to its Unreleased section or its links");
  const prefix = stored.length === 0 || stored.some((own) => own.startsWith("v")) ? "v" : "";
  const text = joinLines(added) + (folder.gap === 0 ? "\n" : "");
  return { path: join(folder.path, prefix + version + folder.extension), text };
}

/**
 * The numbers that a fragment gives as `Issue`. They are read into `prs`, where only their address tells them
 * apart, so the fragment is read again in a repository that gives every number an address.
 */
export function issueNumbersOf(fragment: LoadedFile): number[] {
  if (fragment.format.name !== "changie") return [];
  const options = { ...fragment.options, repository: "https://github.com/owner/name" };
  return parseInput({ ...fragment, options })
    .flatMap(({ entries }) => entries.flatMap(({ prs }) => prs))
    .flatMap(({ number, url }) => (url?.includes("/issues/") ? number : []));
}

/** The new lines, if they are all in one place and no old line is gone. Blank lines do not count. */
function addedBlock(oldText: string, lines: readonly Line[]): Line[] | undefined {
  const isNew = (line: Line): boolean => line.origin === undefined && line.text.trim() !== "";
  const [start, end] = [lines.findIndex(isNew), lines.findLastIndex(isNew) + 1];
  const words = (some: readonly Line[]): string => joinLines(some.filter(({ text }) => text.trim() !== ""));
  const rest = lines.toSpliced(start, end - start);
  return words(rest) === words(numberedLines(oldText)) ? lines.slice(start, end) : undefined;
}

function versionsIn({ path, extension }: ChangieFolder): string[] {
  const files = statOf(path)?.isDirectory() ? listFolder(path).map(({ name }) => parse(name)) : [];
  return files.filter(({ name, ext }) => ext === extension && SEMVER.test(name)).map(({ name }) => name);
}

function readSettings(file: string | undefined): z.infer<typeof settingsSchema> {
  const [{ value, errors: [error] = [] } = {}] = file
    ? readYaml(readText(file), settingsSchema, { types: "core" })
    : [];
  if (file && error) throw new ChangeloreError(`${displayPath(file)}:${error.line}: ${error.message}`);
  return value ?? settingsSchema.parse({});
}
