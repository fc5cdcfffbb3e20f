import { basename, dirname, join, resolve } from "node:path";
import type { FormatInput, InputFile } from "../formats/input-file.js";
import { catalog } from "../formats/json.js";
import { OWN_FRAGMENT_FOLDER } from "../formats/names.js";
import type { Limits, ResolvedConfig } from "../model/index.js";
import { withoutV } from "../versions/version.js";
import { packageNames } from "./workspace/packages.js";
import { createRepositoryFinder, webAddress } from "./workspace/repository.js";

/** The names of files and packages in a catalog's JSON, which is not parsed yet. */
const STORED_NAME = /"(?:file|package)": ?"[^"]*"/g;

export interface ParseJob extends FormatInput {
  limits: Limits;
}

/** Gives each input what the config and its surroundings say of it: its repository, package and version. */
export function createParseJobs(files: readonly InputFile[], config: ResolvedConfig): ParseJob[] {
  const { dialect, sections, groups, remarkPlugins, limits } = config;
  const packages = packagesOf(files.filter(({ isGuide }) => !isGuide));
  // A guide may be of a package, but makes none.
  const ofGuides = packages.size > 0 && files.some(({ isGuide }) => isGuide) ? packagesOf(files) : packages;
  const configured = config.repository && webAddress(config.repository);
  const repositoryOf = createRepositoryFinder();
  const versionOf = createVersionFinder(config);
  return files.map((file) => ({
    ...file,
    limits,
    options: {
      file: file.name,
      repository: configured ?? (file.path ? repositoryOf(dirname(file.path)) : undefined),
      package: (file.isGuide ? ofGuides : packages).get(packagePath(file) ?? ""),
      version: versionOf(file),
      dialect,
      sections,
      groups,
      remarkPlugins,
    },
  }));
}

/**
 * A catalog that was exported from one of the other files is of that file's package, wherever it lies. A name with no
 * folder does not show that, since every project has a CHANGELOG.md.
 */
function packagesOf(files: readonly InputFile[]): Map<string, string> {
  const catalogs = files.length > 1 ? files.filter(catalog.detect) : [];
  const stored = new Map(catalogs.map((file) => [file, new Set(file.text.match(STORED_NAME))]));
  const has = (file: InputFile, field: string, value: string): boolean =>
    [":", ": "].some((colon) => stored.get(file)?.has(`"${field}"${colon}${JSON.stringify(value)}`));
  const exportedHere = new Set(
    catalogs.filter((file) => files.some(({ name }) => name.includes("/") && has(file, "file", name))),
  );
  return packageNames(
    files.filter((file) => !exportedHere.has(file)).flatMap((file) => packagePath(file) ?? []),
    (name) => catalogs.some((file) => has(file, "package", name)),
  );
}

/** A fragment in `src/name/newsfragments` belongs to the package whose settings name that folder. */
function packagePath({ path, folder }: InputFile): string | null {
  return folder?.root ? join(folder.root, OWN_FRAGMENT_FOLDER) : path;
}

/** `versions` may name a file by its path from the config, by its name in the catalog, or by its last part. */
function createVersionFinder(config: ResolvedConfig): (file: InputFile) => string | undefined {
  const root = config.file ? dirname(config.file) : config.cwd;
  const versions = new Map<string | null, string>();
  for (const [name, version] of Object.entries(config.versions)) {
    versions.set(name, withoutV(version)).set(resolve(root, name), withoutV(version));
  }
  return ({ path, name }) => versions.get(path) ?? versions.get(name) ?? versions.get(basename(name));
}
