// Walks folders for the files that may hold notes.
import { basename, dirname, join } from "node:path";
import { isOtherDocument, whyIgnored } from "../formats/ignored.js";
import { isFragmentFolderName, isReadableName } from "../formats/index.js";
import type { FragmentFolder } from "../formats/input-file.js";
import { FOREIGN_FOLDER } from "../formats/names.js";
import { listFolder, realPath, relativePath, statOf } from "../io/disk.js";
import { isRepositoryRoot } from "../io/git.js";
import { ignoredByGit } from "../io/git-ignore.js";
import type { LinkGuard } from "../io/links.js";
import { OUTPUT_RECORD } from "../util/file-names.js";
import { findChangelogs } from "./discover.js";
import type { IgnoredFile } from "./found.js";
import { createFolderFinder } from "./fragment-folders.js";
import { isProjectRoot } from "./workspace/manifest.js";
import { readSmallFile } from "./workspace/settings.js";

interface Listing {
  files: { path: string; folder: FragmentFolder | undefined }[];
  /** What git ignores, and the files of fragment folders that are no notes. */
  ignored: IgnoredFile[];
}

/**
 * Lists the files at or below some paths that were found in `root`, the folder that the user named or works in.
 * Of a project's root, only its changelogs and fragments are listed.
 */
export async function listFiles(starts: readonly string[], root: string, guard: LinkGuard): Promise<Listing> {
  const listing: Listing = { files: [], ignored: [] };
  const fragmentFolderAt = createFolderFinder();
  // By real path, so that a link back to a folder above ends the walk.
  const walked = new Set<string>();

  async function visit(path: string): Promise<void> {
    const stats = statOf(path);
    if (stats?.isFile()) return addFile(path);
    guard(path);
    if (!stats?.isDirectory() || walked.has(realPath(path))) return;
    walked.add(realPath(path));
    for (const inner of await contentsOf(path)) await visit(inner);
  }

  async function addFile(path: string): Promise<void> {
    const folder = await fragmentFolderAt(dirname(path));
    const readText = (): string => readSmallFile(dirname(path), basename(path)) ?? "";
    if (!folder && isOtherDocument(basename(path), basename(dirname(path)), readText)) return;
    const reason = folder && whyIgnored(relativePath(folder.path, path), folder, readText);
    if (reason) return void listing.ignored.push({ path, reason });
    guard(path);
    listing.files.push({ path, folder });
  }

  async function contentsOf(folder: string): Promise<string[]> {
    if (statOf(join(folder, OUTPUT_RECORD))) return [];
    if (isProjectRoot(folder)) {
      const changelogs = await findChangelogs(folder);
      // A repository that holds nothing but release notes has no usual name in it.
      if (changelogs.length > 0 || !starts.includes(folder)) return changelogs;
    }
    const takesEveryFile = (await fragmentFolderAt(folder)) !== undefined;
    return listFolder(folder)
      .toSorted((a, b) => Number(a.isSymbolicLink()) - Number(b.isSymbolicLink()))
      .map(({ name }) => join(folder, name))
      .filter((path) => isWorthVisiting(path, takesEveryFile));
  }

  for (const start of starts) await visit(start);
  return withoutGitIgnored(listing, root);
}

function isWorthVisiting(path: string, takesEveryFile: boolean): boolean {
  const name = basename(path);
  if (!statOf(path)?.isDirectory()) return takesEveryFile || (!name.startsWith(".") && isReadableName(name));
  return name.startsWith(".") ? isFragmentFolderName(name) : !FOREIGN_FOLDER.test(name);
}

/** If git ignores `root` itself, as it does `node_modules/some-package`, the user has asked for what is in it. */
async function withoutGitIgnored({ files, ignored }: Listing, root: string): Promise<Listing> {
  const paths = files.map(({ path }) => path);
  const hidden = await ignoredByGit(isRepositoryRoot(root) || paths.length === 0 ? paths : [root, ...paths]);
  if (hidden.has(root)) return { files, ignored };
  return {
    files: files.filter(({ path }) => !hidden.has(path)),
    ignored: [...ignored, ...[...hidden].map((path) => ({ path, reason: "git ignores it" }))],
  };
}
