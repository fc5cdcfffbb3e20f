import { basename, dirname, resolve } from "node:path";
import type { Job } from "../formats/index.js";
import type { ResolvedConfig } from "../model/index.js";
import { withoutV } from "../versions/version.js";
import type { InputFile } from "./read.js";
import { packageNames } from "./workspace/packages.js";
import { createRepositoryFinder, webAddress } from "./workspace/repository.js";

/** Gives each input what the config and its surroundings say of it: its repository, package and version. */
export function planJobs(files: readonly InputFile[], config: ResolvedConfig): Job[] {
  const { sections, groups, remarkPlugins, limits } = config;
  const packages = packageNames(files.flatMap((file) => file.path ?? []));
  const configured = config.repository && webAddress(config.repository);
  const repositoryOf = createRepositoryFinder();
  const versionOf = createVersionFinder(config);
  return files.map((file) => ({
    ...file,
    limits,
    options: {
      file: file.name,
      repository: configured ?? (file.path ? repositoryOf(dirname(file.path)) : undefined),
      package: packages.get(file.path ?? ""),
      version: versionOf(file),
      sections,
      groups,
      remarkPlugins,
    },
  }));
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
