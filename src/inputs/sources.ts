import { basename, dirname, join, resolve } from "node:path";
import { FRAGMENT_FOLDERS } from "../formats/index.js";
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
import { glob } from "../io/glob.js";
import { createLinkGuard } from "../io/links.js";
import type { ResolvedConfig } from "../model/index.js";
import { unique } from "../util/collections.js";
import { ChangeloreError } from "../util/errors.js";
import { findChangelogs } from "./discover.js";
import type { FoundFiles, IgnoredFile } from "./found.js";
import { createFolderFinder, isFragmentFolder } from "./fragment-folders.js";
import { findGuides } from "./guides.js";
import { listFiles } from "./list-files.js";

interface InputSource {
  accepts(input: string, config: ResolvedConfig): boolean;
  find(input: string, config: ResolvedConfig, useCache: boolean): Promise<FoundFiles>;
}

const GLOB_MARK = /[*?[\]{}]|[!+@]\(/;

/** The first row that accepts an input finds its files. An input that none accepts is one file. */
const SOURCES: readonly InputSource[] = [
  { accepts: (input) => input === "-", find: standardInput },
  {
    accepts: (input) => /^https?:\/\//i.test(input),
    find: async (...args) => (await import("./remote/url.js")).findAtUrl(...args),
  },
  {
    accepts: (input) => /^github:/i.test(input),
    find: async (...args) => (await import("./remote/github.js")).findOnGitHub(...args),
  },
  { accepts: isFolder, find: folder },
  {
    accepts: (input, config) => GLOB_MARK.test(input) && !statOf(resolve(config.inputRoot, input)),
    find: globMatches,
  },
];

/** The files that the inputs stand for, and those at the `discovered` paths. With neither, the usual names are tried. */
export async function findInputs(
  config: ResolvedConfig,
  useCache = true,
  discovered?: readonly string[],
): Promise<Required<FoundFiles>> {
  if (config.inputs.length === 0 && !discovered) return usualInputs(config);
  const results: FoundFiles[] = discovered ? [await filesIn(config.cwd, discovered, config)] : [];
  for (const input of new Set(config.inputs)) {
    const find = SOURCES.find((source) => source.accepts(input, config))?.find ?? file;
    results.push(await find(input, config, useCache));
  }
  const files = results.flatMap((result) => result.files);
  const read = new Set(files.map(({ path }) => path));
  const ignored = results.flatMap((result) => result.ignored ?? []).filter(({ path }) => !read.has(path));
  return {
    files,
    ignored: unique(ignored, ({ path }) => path),
    watch: results.flatMap(({ watch }) => watch),
  };
}

/** Where a first fragment may appear: in any tool's folder at the root, or in ours beside a package's changelog. */
function placesForFragments(root: string, changelogs: readonly string[]): string[] {
  return [
    ...FRAGMENT_FOLDERS.map((name) => join(root, name)),
    ...changelogs.map((path) => join(dirname(path), OWN_FRAGMENT_FOLDER)),
  ];
}

async function usualInputs(config: ResolvedConfig): Promise<Required<FoundFiles>> {
  const root = config.file ? dirname(config.file) : config.cwd;
  const ignored: IgnoredFile[] = [];
  for (const folder of new Set([config.cwd, root])) {
    for (const paths of [await findChangelogs(folder), [join(folder, "content")]]) {
      const found = await filesIn(folder, paths, config);
      if (found.files.length > 0)
        return withGuides(
          { ...found, watch: [...paths, ...placesForFragments(folder, paths)] },
          folder,
          config,
        );
      ignored.push(...found.ignored);
    }
  }
  throw new ChangeloreError(
    `Found no changelog in ${config.cwd}. Looked for CHANGELOG.md, CHANGELOG/, CHANGES.md, HISTORY.md, ` +
      `fragment folders such as changelog.d/, and content/.${ignoredHint(ignored)} Name a file or folder with --input.`,
  );
}

/** A sentence for a message that nothing was found, about a file that the user may have expected. */
export function ignoredHint(ignored: readonly IgnoredFile[]): string {
  const last = ignored.at(-1);
  return last ? ` Skipped ${displayPath(last.path)}, because ${last.reason}.` : "";
}

async function filesIn(
  root: string,
  paths: readonly string[],
  config: ResolvedConfig,
): Promise<Required<FoundFiles>> {
  const { files, ignored } = await listFiles(paths, root, createLinkGuard(root, config));
  const named = files.map((file) => ({ ...file, name: nameOf(file.path, root, config), named: false }));
  return { files: named, ignored, watch: [root] };
}

async function withGuides(
  found: Required<FoundFiles>,
  root: string,
  config: ResolvedConfig,
): Promise<Required<FoundFiles>> {
  const { paths, unreadable } = findGuides(found.files, root, config);
  const files = (await filesIn(root, paths, config)).files.map((file) => ({
    ...file,
    isGuide: true as const,
  }));
  return {
    files: [...found.files, ...files],
    ignored: [
      ...found.ignored,
      ...unreadable.map((file) => ({ ...file, guideName: nameOf(file.path, root, config) })),
    ],
    watch: [...found.watch, ...paths],
  };
}

/** A fragment folder that the config names may be missing: a release empties it, and git keeps no empty folder. */
function mayBeMissing(path: string, config: ResolvedConfig): boolean {
  return config.inputsAreFromFile && isFragmentFolder(path);
}

function isFolder(input: string, config: ResolvedConfig): boolean {
  const path = resolve(config.inputRoot, input);
  return statOf(path)?.isDirectory() ?? (!GLOB_MARK.test(input) && mayBeMissing(path, config));
}

async function standardInput(_: string, config: ResolvedConfig): Promise<FoundFiles> {
  const bytes = await readStream(process.stdin, "standard input", config.limits);
  return { files: [{ name: "stdin", path: null, bytes, named: true }], watch: [] };
}

async function file(input: string, config: ResolvedConfig): Promise<FoundFiles> {
  const path = resolve(config.inputRoot, input);
  createLinkGuard(path, config)(path);
  if (statOrFail(path, displayInput(input)).isFile()) {
    const folder = await createFolderFinder()(dirname(path));
    return {
      files: [{ name: nameOf(path, dirname(path), config), path, folder, named: true }],
      watch: [path],
    };
  }
  // A pipe, as in `<(git show …)`, has no size to check beforehand.
  const bytes = await readStream(path, input, config.limits);
  return { files: [{ name: basename(path), path: null, bytes, named: true }], watch: [] };
}

async function folder(input: string, config: ResolvedConfig): Promise<FoundFiles> {
  const root = resolve(config.inputRoot, input);
  return withGuides(await filesIn(root, [root], config), root, config);
}

async function globMatches(pattern: string, config: ResolvedConfig): Promise<FoundFiles> {
  const steps = pattern.split("/");
  const fixed = steps.findIndex((step) => GLOB_MARK.test(step));
  const root = resolve(config.inputRoot, [...steps.slice(0, fixed), "."].join("/"));
  const matches = await glob(steps.slice(fixed).join("/"), {
    cwd: root,
    ignore: pattern.includes("**") ? ["**/node_modules/**"] : [],
    onlyFiles: false,
    expandDirectories: false,
  });
  // Under `**` a folder's files are matched one by one; elsewhere a matched folder stands for its files.
  const wanted = matches.filter((path) => !(path.endsWith("/") && pattern.endsWith("**")));
  const found = await filesIn(
    root,
    wanted.sort().map((path) => resolve(root, path)),
    config,
  );
  if (found.files.length === 0 && !mayBeMissing(root, config))
    throw new ChangeloreError(
      `No file matches ${displayInput(pattern)} in ${displayPath(config.inputRoot)}.${ignoredHint(found.ignored)}`,
    );
  return found;
}

/** A file is named from the working folder or, outside that, from its input's own folder. */
function nameOf(path: string, inputFolder: string, { cwd }: ResolvedConfig): string {
  if (isWithin(cwd, path)) return relativePath(cwd, path);
  // The working folder may have been reached through a link, as every temporary folder is on macOS.
  const [realCwd, real] = [realPath(cwd), realPath(path)];
  return isWithin(realCwd, real) ? relativePath(realCwd, real) : relativePath(inputFolder, path);
}
