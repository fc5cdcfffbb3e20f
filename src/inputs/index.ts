import { configCandidates } from "../config/file.js";
import { type ConfigOptions, resolveConfig } from "../config/index.js";
import { type Codec, decodeJson, encodeJson } from "../io/cache/codecs.js";
import { type Cache, digest, NO_CACHE, openCache } from "../io/cache/index.js";
import { createMemoryLayer, type MemoryLayer } from "../io/cache/memory.js";
import { type KeptMemory, openMemory } from "../io/cache/tables.js";
import { displayInput } from "../io/disk.js";
import type { Catalog, ResolvedConfig } from "../model/index.js";
import { unique } from "../util/collections.js";
import { ChangeloreError } from "../util/errors.js";
import { once } from "../util/memoize.js";
import { buildCatalog, type ErrorPolicy, jobKey } from "./assemble.js";
import { releaseDates } from "./dates.js";
import type { IgnoredFile } from "./found.js";
import type { ParseJob } from "./jobs.js";
import { prepareJobs } from "./load-files.js";
import { findInputs, ignoredHint } from "./sources.js";
import { unreadSteps } from "./unread.js";
import { suggestSchemes } from "./workspace/version-schemes.js";

export interface LoadOptions extends ConfigOptions {
  /** False neither reads nor writes the cache. */
  cache?: boolean | undefined;
}

/** All that is known of a project before its changelogs are parsed. */
interface ProjectInputs {
  config: ResolvedConfig;
  /** The absolute paths of the inputs that were read. */
  files: string[];
  /** The same paths, by the names that they have in each `source`. */
  paths: ReadonlyMap<string, string>;
  /** The files that were found and not read, each with the reason. */
  ignored: IgnoredFile[];
  /** The files and folders whose change calls for a reload. Some may not exist yet. */
  watch: string[];
  /** What earlier runs worked out from the same notes. */
  memory: KeptMemory;
}

interface Loaded {
  catalog: Catalog;
  /** What `export` writes. It is made only once, for the cache and for the caller. */
  json(): Buffer;
}

export interface Project extends ProjectInputs, Loaded {}

/** A project whose catalog is not loaded yet. A question that the cache can answer never needs it. */
export interface LazyProject extends ProjectInputs {
  /** For slow results that depend only on this catalog, such as a search index. Its keys include the inputs. */
  cache: Cache;
  /** The text and options of each input. */
  jobs: readonly ParseJob[];
  load(): Promise<Loaded>;
}

/** What a dev server keeps from one load to the next. */
interface DevCache {
  parses: MemoryLayer;
  memory?: KeptMemory;
}

const LOADED: Codec<Loaded> = {
  encode: ({ json }) => json(),
  decode: (bytes) => ({ catalog: decodeJson(bytes), json: () => bytes }),
};

function withJson(catalog: Catalog): Loaded {
  return { catalog, json: once(() => encodeJson(catalog)) };
}

/** The config that was read or, failing that, those that may yet appear. */
function configFilesOf({ file, cwd }: ResolvedConfig, options: LoadOptions): string[] {
  if (file) return [file];
  return options.config === false ? [] : configCandidates(cwd);
}

/** Reads the config and the inputs, and parses nothing yet. */
export async function openProject(
  options: LoadOptions = {},
  errorPolicy: ErrorPolicy = {},
  dev?: DevCache,
): Promise<LazyProject> {
  const { cache: useCache = true, ...settings } = options;
  const config = await resolveConfig(settings);
  const found = await findInputs(config, useCache);
  const jobs = prepareJobs(found.files, config);
  if (jobs.length === 0) {
    const where = config.inputs.map(displayInput).join(", ") || config.cwd;
    throw new ChangeloreError(
      `Found no changelog in ${where}. Expected Markdown files or fragments.${ignoredHint(found.ignored)}`,
    );
  }
  const linking = {
    mainPackage: config.mainPackage,
    dates: releaseDates(config, jobs),
    versionScheme: config.versionScheme,
    suggestedSchemes: suggestSchemes(jobs),
    unread: unreadSteps(config, found),
    ...errorPolicy,
  };

  // A plugin's output may depend on anything, so nothing is cached when there is one.
  const cache = useCache && config.remarkPlugins.length === 0 ? openCache() : NO_CACHE;
  const keyed = new Map(jobs.map((job) => [job, cache === NO_CACHE ? "" : jobKey(job)]));
  const projectKey = digest(JSON.stringify([linking, [...keyed.values()]]));
  const own: Cache = { remember: (key, make, codec) => cache.remember(`${projectKey} ${key}`, make, codec) };
  const carried = cache === NO_CACHE ? undefined : dev;
  const memory = openMemory(cache, JSON.stringify([config.cwd, config.inputs]), carried?.memory?.stored());
  const parse = async (): Promise<Loaded> => {
    const catalog = await buildCatalog(keyed, linking, carried?.parses(cache) ?? cache, memory);
    if (carried) carried.memory = memory;
    else await memory.keep();
    return withJson(catalog);
  };

  return {
    config,
    ignored: found.ignored,
    files: jobs.flatMap((file) => file.path ?? []),
    paths: new Map(jobs.flatMap(({ name, path }) => (path === null ? [] : [[name, path] as const]))),
    watch: unique([...found.watch, ...configFilesOf(config, options)]),
    memory,
    cache: own,
    jobs,
    // In dev the next edit outdates the catalog, so it is not written to the cache.
    load: once(() => (dev ? parse() : own.remember("catalog", parse, LOADED))),
  };
}

async function loadFully({ load, cache, jobs, ...inputs }: LazyProject): Promise<Project> {
  return { ...inputs, ...(await load()) };
}

/** Reads the config and the inputs into a catalog. */
export async function loadProject(
  options: LoadOptions = {},
  errorPolicy: ErrorPolicy = {},
): Promise<Project> {
  return loadFully(await openProject(options, errorPolicy));
}

/** `loadProject` for a dev server, which calls it after each edit: the files that are unchanged stay in memory. */
export function createReloader(): (options: LoadOptions) => Promise<Project> {
  const dev: DevCache = { parses: createMemoryLayer() };
  return async (options) => loadFully(await openProject(options, {}, dev));
}

/** Reads changelogs, fragments and exported catalogs into one catalog, as the command line does. */
export async function loadCatalog(options: LoadOptions = {}): Promise<Catalog> {
  return (await loadProject(options)).catalog;
}
