import { join } from "node:path";
import { MANIFESTS } from "../../formats/names.js";
import { ifPossible, readUnlessLink, statOf } from "../../io/disk.js";

/** What we use of a `package.json`. */
export interface PackageJson {
  name: string | undefined;
  repository: string | undefined;
  workspaces: string[];
}

/** Far above any real manifest. A larger one counts as damaged. */
const MOST_BYTES = 1_000_000;

export function isPackageRoot(folder: string): boolean {
  return MANIFESTS.some((name) => statOf(join(folder, name)));
}

/** It only gives hints, so an absent or damaged one counts as empty. */
export function readPackageJson(folder: string): PackageJson {
  const json: unknown = ifPossible(() => JSON.parse(readManifest(folder, "package.json") ?? "{}"));
  const [repository, workspaces] = [field(json, "repository"), field(json, "workspaces")];
  return {
    name: textOf(field(json, "name")),
    repository: textOf(repository) ?? textOf(field(repository, "url")),
    workspaces: textsOf(field(workspaces, "packages") ?? workspaces),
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
    ...textsOf(field(pnpm, "packages")),
    ...textsOf(field(lerna, "packages")),
    ...textsOf(field(field(cargo, "workspace"), "members")),
  ];
}

function readManifest(folder: string, name: string): string | undefined {
  const path = join(folder, name);
  return (statOf(path)?.size ?? Infinity) <= MOST_BYTES ? readUnlessLink(path) : undefined;
}

function field(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>)[key] : undefined;
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

function textsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.flatMap((item) => textOf(item) ?? []) : [];
}
