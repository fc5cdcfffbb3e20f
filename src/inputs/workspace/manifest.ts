import { join } from "node:path";
import { MANIFESTS } from "../../formats/names.js";
import { ifPossible, readUnlessLink, statOf } from "../../io/disk.js";
import { isRepositoryRoot } from "../../io/git.js";
import { field, stringField, stringsIn } from "../../util/fields.js";

/** What we use of a `package.json`. */
export interface PackageJson {
  name: string | undefined;
  repository: string | undefined;
  workspaces: string[];
}

/** Far above any real manifest. A larger one counts as damaged. */
const MAX_MANIFEST_BYTES = 1_000_000;

export function isPackageRoot(folder: string): boolean {
  return MANIFESTS.some((name) => statOf(join(folder, name)));
}

export function isProjectRoot(folder: string): boolean {
  return isPackageRoot(folder) || isRepositoryRoot(folder);
}

/** It only gives hints, so an absent or damaged one counts as empty. */
export function readPackageJson(folder: string): PackageJson {
  const json: unknown = ifPossible(() => JSON.parse(readManifest(folder, "package.json") ?? "{}"));
  const workspaces = field(json, "workspaces");
  return {
    name: stringField(json, "name"),
    repository: stringField(json, "repository") ?? stringField(field(json, "repository"), "url"),
    workspaces: stringsIn(field(workspaces, "packages") ?? workspaces),
  };
}

/** The globs of a monorepo's packages, as npm, Yarn, pnpm, Lerna or Cargo are told them. */
export async function workspaceGlobs(folder: string): Promise<string[]> {
  async function read(name: string, parse: (text: string) => Promise<unknown>): Promise<unknown> {
    const text = readManifest(folder, name);
    return text === undefined ? undefined : parse(text).catch(() => undefined);
  }
  // The check for repeated keys takes time by the square of their number.
  const pnpm = await read("pnpm-workspace.yaml", async (text) =>
    (await import("yaml")).parse(text, { uniqueKeys: false, logLevel: "error" }),
  );
  const lerna = await read("lerna.json", async (text) => JSON.parse(text));
  const cargo = await read("Cargo.toml", async (text) => (await import("smol-toml")).parse(text));
  return [
    ...readPackageJson(folder).workspaces,
    ...stringsIn(field(pnpm, "packages")),
    ...stringsIn(field(lerna, "packages")),
    ...stringsIn(field(field(cargo, "workspace"), "members")),
  ];
}

export function readManifest(folder: string, name: string): string | undefined {
  const path = join(folder, name);
  return (statOf(path)?.size ?? Infinity) <= MAX_MANIFEST_BYTES ? readUnlessLink(path) : undefined;
}
