import { basename, dirname, join } from "node:path";
import { CHANGELOG_NAME } from "../../formats/names.js";
import { createParseJobs } from "../../inputs/jobs.js";
import { decodeText } from "../../io/decode.js";
import { displayPath, listFolder, readBytes, statOf } from "../../io/disk.js";
import type { ResolvedConfig, VersionScheme } from "../../model/index.js";
import { type Layout, readLayout } from "../../parse/layout.js";
import { ChangeloreError } from "../../util/errors.js";
import { lineOf, UNRELEASED } from "../../versions/version.js";
import { type ChangelogSummary, chooseTarget, isArchive, lineOfFile } from "../plan/target.js";
import { hasUnreleased } from "../plan/write.js";
import type { PackageFiles } from "./packages.js";
import { changedMeanwhile, type LoadedChangelog, packageFolderOf } from "./project.js";

/** The changelog that a release is written to. */
export interface Destination {
  path: string;
  /** Undefined if the file does not exist yet. */
  bytes: Buffer | undefined;
  changelog: Layout;
  /** The file whose style to copy, if this one has no release yet. */
  model?: Layout | undefined;
  /** The versions that the file has already. */
  versions: readonly string[];
  previous: string | undefined;
  hasUnreleased: boolean;
}

const TITLE = "# Changelog\n";

export function findDestination(
  files: PackageFiles,
  version: string,
  scheme: VersionScheme,
  config: ResolvedConfig,
): Destination {
  const summaries = files.changelogs
    .map((loaded) => summarize(loaded, files.name))
    .map((own, _, all) => (isArchive(own, all, version) ? { ...own, hasUnreleased: false } : own));
  const target = chooseTarget(summaries, version, scheme);
  if (!target) return newFile(firstPath(packageFolder(files), version), TITLE, config);

  const { file, newName, previous } = target;
  const { loaded, versions, hasUnreleased } = file;
  const markup = loaded.format.type === "changelog" && loaded.format.markup;
  if (markup || /\.rst$/i.test(file.name)) {
    const what = markup ? `, which is ${markup}` : "";
    throw new ChangeloreError(`Cannot release into ${loaded.name}${what}: changelore writes only Markdown.`);
  }
  // The Unreleased section of another release line waits for that line's next release.
  const isSameLine = (other: ChangelogSummary): boolean =>
    (lineOfFile(other) ?? lineOf(version)) === lineOf(version);
  const leftBehind = summaries.find(
    (other) => other.hasUnreleased && (other === file ? newName : isSameLine(other)),
  );
  if (leftBehind) {
    throw new ChangeloreError(
      `${leftBehind.loaded.name} has unreleased notes, but ${version} belongs in ${newName ?? file.name}. ` +
        "Move them there, or name the one changelog to use with --input.",
    );
  }
  if (newName)
    return { ...newFile(join(dirname(loaded.path), newName), "", config), model: loaded.layout, previous };

  const bytes = readBytes(loaded.path);
  if (decodeText(bytes, loaded.name, config.encoding) !== loaded.text) throw changedMeanwhile(loaded.path);
  const isFirstOfLine = lineOfFile(file) !== undefined && versions.every((own) => own === UNRELEASED);
  const model = isFirstOfLine
    ? summaries.find((other) => other.versions.includes(previous ?? ""))
    : undefined;
  return {
    path: loaded.path,
    bytes,
    changelog: loaded.layout,
    model: model?.loaded.layout,
    versions,
    previous,
    hasUnreleased,
  };
}

export function summarize(
  loaded: LoadedChangelog,
  packageName: string | null,
): ChangelogSummary & { loaded: LoadedChangelog } {
  const versions = loaded.parsed.releases
    .filter((release) => packageName === null || release.package === packageName)
    .map(({ version }) => version);
  const isPending = versions.includes(UNRELEASED) && hasUnreleased(loaded.layout);
  return { name: basename(loaded.path), named: loaded.named, versions, hasUnreleased: isPending, loaded };
}

/** The folder for a first changelog. A package's folder is known only if it has a fragment folder of its own. */
function packageFolder({ name, root, fragments }: PackageFiles): string {
  if (name === null) return root;
  const own = fragments.find(({ options }) => options.package === name);
  const folder = own && packageFolderOf(own);
  if (folder) return folder;
  throw new ChangeloreError(
    `Found no changelog of the package ${name}. Make an empty CHANGELOG.md in its folder.`,
  );
}

/** An empty `CHANGELOG/` folder means that the project wants a file for each release line. */
function firstPath(home: string, version: string): string {
  const folder = listFolder(home).find((entry) => entry.isDirectory() && CHANGELOG_NAME.test(entry.name));
  return folder ? join(home, folder.name, `CHANGELOG-${lineOf(version)}.md`) : join(home, "CHANGELOG.md");
}

function newFile(path: string, text: string, config: ResolvedConfig): Destination {
  const name = displayPath(path);
  if (statOf(path))
    throw new ChangeloreError(
      `Cannot start ${name}: it exists, and was not read as a changelog. Name it with --input.`,
    );
  const [job] = createParseJobs([{ name, path, text, named: false }], config);
  const changelog = readLayout(text, job?.options ?? {});
  return { path, bytes: undefined, changelog, versions: [], previous: undefined, hasUnreleased: false };
}
