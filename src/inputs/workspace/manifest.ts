import { join } from "node:path";
import { MANIFESTS } from "../../formats/names.js";
import { ifPossible, statOf } from "../../io/disk.js";
import { isRepositoryRoot } from "../../io/git.js";
import { field, stringField, stringsIn } from "../../util/fields.js";
import { readSettings, readSmallFile } from "./settings.js";

/** What we use of a `package.json`. */
export interface PackageJson {
  name: string | undefined;
  repository: string | undefined;
  workspaces: string[];
}

export function isPackageRoot(folder: string): boolean {
  return MANIFESTS.some((name) => statOf(join(folder, name)));
}

export function isProjectRoot(folder: string): boolean {
  return isPackageRoot(folder) || isRepositoryRoot(folder);
}

/** It only gives hints, so an absent or damaged one counts as empty. */
export function readPackageJson(folder: string): PackageJson {
  const json: unknown = ifPossible(() => JSON.parse(readSmallFile(folder, "package.json") ?? "{}"));
  const workspaces = field(json, "workspaces");
  return {
    name: stringField(json, "name"),
    repository: stringField(json, "repository") ?? stringField(field(json, "repository"), "url"),
    workspaces: stringsIn(field(workspaces, "packages") ?? workspaces),
  };
}

/** The globs of a monorepo's packages, from the settings of npm, Yarn, pnpm, Lerna or Cargo. */
export async function workspaceGlobs(folder: string): Promise<string[]> {
  const names = ["pnpm-workspace.yaml", "lerna.json", "Cargo.toml"];
  const [pnpm, lerna, cargo] = await Promise.all(
    names.map((name) => readSettings(folder, name).catch(() => undefined)),
  );
  return [
    ...readPackageJson(folder).workspaces,
    ...stringsIn(field(pnpm, "packages")),
    ...stringsIn(field(lerna, "packages")),
    ...stringsIn(field(field(cargo, "workspace"), "members")),
  ];
}
