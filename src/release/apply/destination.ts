import { basename, dirname, join } from "node:path";
import { FRAGMENT_FOLDER, USUAL_NAME } from "../../formats/names.js";
import { planJobs } from "../../inputs/jobs.js";
import { decodeText } from "../../io/decode.js";
import { displayPath, foldersUp, listFolder, readBytes, statOf } from "../../io/disk.js";
import type { ResolvedConfig } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { lineOf, UNRELEASED } from "../../versions/version.js";
import { type Candidate, chooseTarget, lineOfFile } from "../plan/target.js";
import { type Changelog, hasUnreleased } from "../plan/write.js";
import type { Surveyed } from "./survey.js";

/** The changelog that takes a release. */
export interface Destination {
  path: string;
  /** None for a file that is still to be made. */
  bytes: Buffer | undefined;
  changelog: Changelog;
  /** The file to take the style from, where this one has no release yet. */
  model?: Changelog | undefined;
  previous: string | undefined;
  hasUnreleased: boolean;
}

export interface Wanted {
  version: string;
  package: string | null;
  /** Where a first changelog goes. */
  home: string;
}

const FIRST_LINES = "# Changelog\n";

export function versionsOf({ parsed }: Surveyed, name: string | null): string[] {
  return parsed.releases
    .filter((release) => name === null || release.package === name)
    .map(({ version }) => version);
}

/** The folder that holds a fragment's folder. */
export function homeOf({ path }: Surveyed): string | undefined {
  const folder = foldersUp(dirname(path)).find((above) => FRAGMENT_FOLDER.test(basename(above)));
  return folder && dirname(folder);
}

export function findDestination(
  changelogs: readonly Surveyed[],
  wanted: Wanted,
  config: ResolvedConfig,
): Destination {
  const candidates = changelogs.map((file): Candidate & { surveyed: Surveyed } => {
    const versions = versionsOf(file, wanted.package);
    const isPending = versions.includes(UNRELEASED) && hasUnreleased(file);
    return {
      name: basename(file.path),
      named: file.named,
      versions,
      hasUnreleased: isPending,
      surveyed: file,
    };
  });
  const target = chooseTarget(candidates, wanted.version);
  if (!target) return newFile(firstPath(wanted), FIRST_LINES, config);

  const { file, newName, previous } = target;
  const { surveyed } = file;
  if (/\.rst$/i.test(file.name))
    throw new ChangeloreError(`Cannot release into ${surveyed.name}: changelore writes only Markdown.`);
  // The Unreleased section of another line waits for that line's next release.
  const isOwnLine = (other: Candidate): boolean =>
    (lineOfFile(other) ?? lineOf(wanted.version)) === lineOf(wanted.version);
  const stranded = candidates.find(
    (other) => other.hasUnreleased && (other === file ? newName : isOwnLine(other)),
  );
  if (stranded) {
    throw new ChangeloreError(
      `${stranded.surveyed.name} has unreleased notes, but ${wanted.version} belongs in ${newName ?? file.name}. ` +
        "Move them there, or name the one changelog to use with --input.",
    );
  }
  if (newName)
    return { ...newFile(join(dirname(surveyed.path), newName), "", config), model: surveyed, previous };
  const bytes = readBytes(surveyed.path);
  const changelog = { text: decodeText(bytes, surveyed.name, config.encoding), options: surveyed.options };
  const isFirstOfLine = lineOfFile(file) !== undefined && file.versions.every((own) => own === UNRELEASED);
  const model = isFirstOfLine
    ? candidates.find(({ versions }) => versions.includes(previous ?? ""))?.surveyed
    : undefined;
  return { path: surveyed.path, bytes, changelog, model, previous, hasUnreleased: file.hasUnreleased };
}

/** An empty `CHANGELOG/` folder asks for a file for each line. */
function firstPath({ home, version }: Wanted): string {
  const folder = listFolder(home).find((entry) => entry.isDirectory() && USUAL_NAME.test(entry.name));
  return folder ? join(home, folder.name, `CHANGELOG-${lineOf(version)}.md`) : join(home, "CHANGELOG.md");
}

function newFile(path: string, text: string, config: ResolvedConfig): Destination {
  const name = displayPath(path);
  if (statOf(path))
    throw new ChangeloreError(
      `Cannot start ${name}: it exists, and was not read as a changelog. Name it with --input.`,
    );
  const [job] = planJobs([{ name, path, text, named: false }], config);
  const changelog = { text, options: job?.options ?? {} };
  return { path, bytes: undefined, changelog, previous: undefined, hasUnreleased: false };
}
