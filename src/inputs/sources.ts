import { basename, dirname, join, resolve } from "node:path";
import { OWN_FRAGMENT_FOLDER } from "../formats/names.js";
import {
  displayInput,
  displayPath,
  isWithin,
  readStream,
  realPath,
  relativePath,
  statOf,
  statOrFail,
} from "../io/disk.js";
import { createLinkGuard } from "../io/links.js";
import type { ResolvedConfig } from "../model/index.js";
import { ChangeloreError } from "../util/errors.js";
import { filesAt, isFragmentFolder, isOtherDocument, projectChangelogs } from "./discover.js";

/** One file that an input stands for. */
export interface Found {
  /** Its name in each `source`. */
  name: string;
  /** Where it lies on disk. It is read from there unless it brings its `bytes`. */
  path: string | null;
  bytes?: Uint8Array;
  /** Set where the source fixes it, so that the `encoding` setting does not apply. */
  encoding?: string;
  /** The user named this very file, so it is never passed over. */
  named: boolean;
}

export interface Finding {
  files: Found[];
  /** The files and folders whose change would change this finding. */
  watch: string[];
}

interface Source {
  takes(input: string, config: ResolvedConfig): boolean;
  find(input: string, config: ResolvedConfig, useCache: boolean): Promise<Finding>;
}

const GLOB_MARK = /[*?[\]{}]|[!+@]\(/;

/** The first row that takes an input loads it. What none takes is a file. */
const SOURCES: readonly Source[] = [
  { takes: (input) => input === "-", find: standardInput },
  {
    takes: (input) => /^https?:\/\//i.test(input),
    find: async (...args) => (await import("./remote/url.js")).findAtUrl(...args),
  },
  {
    takes: (input) => /^github:/i.test(input),
    find: async (...args) => (await import("./remote/github.js")).findOnGitHub(...args),
  },
  { takes: isFolder, find: folder },
  {
    takes: (input, config) => GLOB_MARK.test(input) && !statOf(resolve(config.inputRoot, input)),
    find: glob,
  },
];

/** The files that the inputs stand for; with no inputs, those that have the usual names. */
export async function findInputs(config: ResolvedConfig, useCache = true): Promise<Finding> {
  if (config.inputs.length === 0) return usualInputs(config);
  const findings: Finding[] = [];
  for (const input of new Set(config.inputs)) {
    const find = SOURCES.find((source) => source.takes(input, config))?.find ?? file;
    findings.push(await find(input, config, useCache));
  }
  return { files: findings.flatMap(({ files }) => files), watch: findings.flatMap(({ watch }) => watch) };
}

async function usualInputs(config: ResolvedConfig): Promise<Finding> {
  const root = config.file ? dirname(config.file) : config.cwd;
  for (const folder of new Set([config.cwd, root])) {
    const guard = createLinkGuard(folder, config);
    for (const watch of [await projectChangelogs(folder), [join(folder, "content")]]) {
      const paths = (await Promise.all(watch.map((path) => filesAt(path, guard)))).flat();
      const files = paths.map((path) => onDisk(path, folder, config));
      if (files.length > 0) return { files, watch: [...watch, join(folder, OWN_FRAGMENT_FOLDER)] };
    }
  }
  throw new ChangeloreError(
    `Found no changelog in ${config.cwd}. Looked for CHANGELOG.md, CHANGELOG/, CHANGES.md, HISTORY.md, ` +
      "fragment folders such as changelog.d/, and content/. Name a file or folder with --input.",
  );
}

/** A release empties a fragment folder, and git then drops it, while the config goes on naming it. */
function mayBeGone(path: string, config: ResolvedConfig): boolean {
  return config.inputsAreFromFile && isFragmentFolder(path);
}

function isFolder(input: string, config: ResolvedConfig): boolean {
  const path = resolve(config.inputRoot, input);
  return statOf(path)?.isDirectory() ?? (!GLOB_MARK.test(input) && mayBeGone(path, config));
}

async function standardInput(_: string, config: ResolvedConfig): Promise<Finding> {
  const bytes = await readStream(process.stdin, "standard input", config.limits);
  return { files: [{ name: "stdin", path: null, bytes, named: true }], watch: [] };
}

async function file(input: string, config: ResolvedConfig): Promise<Finding> {
  const path = resolve(config.inputRoot, input);
  createLinkGuard(path, config)(path);
  if (statOrFail(path, displayInput(input)).isFile()) {
    return { files: [{ ...onDisk(path, dirname(path), config), named: true }], watch: [path] };
  }
  // A pipe, as in `<(git show …)`, has no size to check beforehand.
  const bytes = await readStream(path, input, config.limits);
  return { files: [{ name: basename(path), path: null, bytes, named: true }], watch: [] };
}

async function folder(input: string, config: ResolvedConfig): Promise<Finding> {
  const root = resolve(config.inputRoot, input);
  const paths = await filesAt(root, createLinkGuard(root, config));
  return { files: paths.map((path) => onDisk(path, root, config)), watch: [root] };
}

async function glob(pattern: string, config: ResolvedConfig): Promise<Finding> {
  const { glob: match } = await import("tinyglobby");
  const steps = pattern.split("/");
  const fixed = steps.findIndex((step) => GLOB_MARK.test(step));
  const root = resolve(config.inputRoot, [...steps.slice(0, fixed), "."].join("/"));
  const matches = await match(steps.slice(fixed).join("/"), {
    cwd: root,
    ignore: pattern.includes("**") ? ["**/node_modules/**"] : [],
    onlyFiles: false,
    expandDirectories: false,
  });
  // Under `**` a folder's files are matched one by one; elsewhere a matched folder stands for its files.
  const wanted = matches.filter(
    (path) => !isOtherDocument(path) && !(path.endsWith("/") && pattern.endsWith("**")),
  );
  const guard = createLinkGuard(root, config);
  const paths = (await Promise.all(wanted.sort().map((path) => filesAt(resolve(root, path), guard)))).flat();
  if (paths.length === 0 && !mayBeGone(root, config))
    throw new ChangeloreError(
      `No file matches ${displayInput(pattern)} in ${displayPath(config.inputRoot)}.`,
    );
  return { files: paths.map((path) => onDisk(path, root, config)), watch: [root] };
}

/** A file is named from the working folder or, outside that, from its input's own folder. */
function onDisk(path: string, inputFolder: string, { cwd }: ResolvedConfig): Found {
  if (isWithin(cwd, path)) return { name: relativePath(cwd, path), path, named: false };
  // The working folder may have been reached through a link, as every temporary folder is on macOS.
  const [realCwd, real] = [realPath(cwd), realPath(path)];
  const name = isWithin(realCwd, real) ? relativePath(realCwd, real) : relativePath(inputFolder, path);
  return { name, path, named: false };
}
