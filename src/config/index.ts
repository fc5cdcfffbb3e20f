import { dirname, resolve } from "node:path";
import { displayPath } from "../io/disk.js";
import type { CheckedConfig, Config, ResolvedConfig } from "../model/index.js";
import { KIND_LABELS } from "../model/kinds.js";
import { mismatch, validate } from "../model/validate.js";
import { ChangeloreError } from "../util/errors.js";
import { DEFAULT_LIMITS } from "../util/limits.js";
import { suggestion } from "../util/suggest.js";
import { findConfigFile, readConfigFile } from "./file.js";

export interface ConfigOptions extends Config {
  /** The working folder; by default the process's. */
  cwd?: string | undefined;
  /** A config file, or false to read none. By default `changelore.config.*` in the working folder. */
  config?: string | false | undefined;
}

/** Gives a config file its types. */
export function defineConfig(config: Config): Config {
  return config;
}

/** Lays the caller's settings over the config file's. A path starts at the folder of whoever wrote it. */
export async function resolveConfig(options: ConfigOptions = {}): Promise<ResolvedConfig> {
  const { cwd: folder = ".", config: choice, ...settings } = options;
  const cwd = resolve(folder);
  const file = choice === false ? null : choice === undefined ? findConfigFile(cwd) : resolve(cwd, choice);
  const written = file ? await check(await readConfigFile(file), displayPath(file)) : {};
  const given = await checkGiven(settings);
  const isFromFile = (key: keyof Config): boolean => key in written && !(key in given);
  const rootOf = (key: keyof Config): string => (file && isFromFile(key) ? dirname(file) : cwd);
  const { $schema: _, ...config } = { ...written, ...given };
  const resolved: ResolvedConfig = {
    sections: {},
    kinds: {},
    versions: {},
    remarkPlugins: [],
    ...config,
    cwd,
    file,
    inputs: config.inputs ?? [],
    inputRoot: rootOf("inputs"),
    inputsAreFromFile: isFromFile("inputs"),
    out: config.out && resolve(rootOf("out"), config.out),
    lifecycle:
      config.lifecycle === undefined
        ? undefined
        : [config.lifecycle].flat().map((path) => resolve(rootOf("lifecycle"), path)),
    base: normalizeBase(config.base ?? "/"),
    limits: { ...DEFAULT_LIMITS, ...written.limits, ...given.limits },
  };
  resolved.sections = await withUsualKinds(resolved);
  checkSectionKinds(resolved);
  return resolved;
}

async function check(value: unknown, where: string): Promise<CheckedConfig> {
  const { configSchema } = await import("../model/config.js");
  return withoutUnset(validate(configSchema, value, where));
}

/** Most runs give nothing but a list of inputs, which is not worth the time that zod takes to load. */
async function checkGiven(settings: Config): Promise<CheckedConfig> {
  const given = withoutUnset(settings);
  const { inputs = [], ...others } = given;
  const isPlain = Array.isArray(inputs) && inputs.every((input) => typeof input === "string" && input !== "");
  if (!isPlain || Object.keys(others).length > 0) return check(given, "Options");
  return inputs.length > 0 ? { inputs } : {};
}

function withoutUnset<T extends Config>(config: T): T {
  const isUnset = (key: string, value: unknown): boolean =>
    value === undefined || (key === "inputs" && Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(config).filter(([key, value]) => !isUnset(key, value))) as T;
}

function normalizeBase(base: string): string {
  const steps = base.split("/").filter((step) => step !== "" && step !== ".");
  if (steps.includes("..") || /[?#\\]|:\/\//.test(base)) {
    throw new ChangeloreError(mismatch('a path such as "/changelog/"', base, "base"));
  }
  return ["", ...steps, ""].join("/");
}

/** `added` and `fix` mean the built-in kinds, as in a fragment, unless the config has a kind of that name. */
async function withUsualKinds({ sections, kinds }: ResolvedConfig): Promise<ResolvedConfig["sections"]> {
  const isKnown = (kind: string): boolean => KIND_LABELS.has(kind) || Object.hasOwn(kinds, kind);
  if (Object.values(sections).every(isKnown)) return sections;
  const { kindNamed, normalizeTitle } = await import("../parse/sections/names.js");
  return Object.fromEntries(
    Object.entries(sections).map(([title, kind]) => [
      title,
      isKnown(kind) ? kind : (kindNamed(normalizeTitle(kind)) ?? kind),
    ]),
  );
}

/** A section may bring a new kind, but one that is nearly a known kind is taken for a typo. */
function checkSectionKinds({ sections, kinds, file }: ResolvedConfig): void {
  const known = new Set([...KIND_LABELS.keys(), ...Object.keys(kinds)]);
  for (const [heading, kind] of Object.entries(sections)) {
    const hint = known.has(kind) ? "" : suggestion(kind, known);
    if (hint === "") continue;
    throw new ChangeloreError(
      `${file ? displayPath(file) : "Options"}: the section "${heading}" has the unknown kind "${kind}".${hint} ` +
        "If it is a kind of your own, add it under kinds.",
    );
  }
}
