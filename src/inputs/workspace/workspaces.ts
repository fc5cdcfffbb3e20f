import { join, resolve } from "node:path";
import { isWithin, statOf } from "../../io/disk.js";
import { glob } from "../../io/glob.js";
import { compareText } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { quote } from "../../util/quote.js";
import { isPackageRoot, workspaceGlobs } from "./manifest.js";

/** Where a monorepo that declares no workspaces keeps its packages. */
const USUAL_FOLDER = "packages";
/** A pull request can edit a manifest, so a pattern that leaves the project is dropped. */
const LEAVES_ROOT = /^(?:[\\/]|\w:)|\.\./;

// A glob becomes a regular expression, which gets slower with each wildcard or alternative.
const MAX_PATTERNS = 2000;
const MAX_PATTERN_LENGTH = 200;
const MAX_CHOICES = 4;
const CHOICE = /\*+|[{(]/g;
const THREE_STARS_IN_A_NAME = /\*[^*/]+\*+[^*/]+\*/;
/** `+(a|aa)`, or what the matcher passes on as a repeat: `(a|aa)+`, `[a]+`. */
const REPEATED_GROUP = /[+*]\(|[)\]}]\+|\)\*/;

/** The folders of a monorepo's packages. */
export async function findWorkspaces(root: string): Promise<string[]> {
  const declared = await workspaceGlobs(root);
  const usual = statOf(join(root, USUAL_FOLDER)) ? [`${USUAL_FOLDER}/*`] : [];
  const patterns = (declared.length > 0 ? declared : usual).filter((pattern) => !LEAVES_ROOT.test(pattern));
  if (patterns.length === 0) return [];
  refuseSlow(patterns, root);
  const isDeep = patterns.some((pattern) => pattern.includes("**") && !pattern.startsWith("!"));
  const folders = await glob(patterns, {
    cwd: root,
    ignore: ["**/node_modules/**"],
    onlyDirectories: true,
    followSymbolicLinks: !isDeep,
    expandDirectories: false,
  });
  return folders
    .map((folder) => resolve(root, folder))
    .filter((folder) => isWithin(root, folder) && (!isDeep || isPackageRoot(folder)))
    .sort(compareText);
}

function isSlow(pattern: string): boolean {
  return (
    pattern.length > MAX_PATTERN_LENGTH ||
    (pattern.match(CHOICE)?.length ?? 0) > MAX_CHOICES ||
    THREE_STARS_IN_A_NAME.test(pattern) ||
    REPEATED_GROUP.test(pattern)
  );
}

function refuseSlow(patterns: readonly string[], root: string): void {
  const refusal = (what: string): ChangeloreError =>
    new ChangeloreError(`A manifest in ${root} has ${what}. Name the changelogs with --input.`);
  if (patterns.length > MAX_PATTERNS) throw refusal(`more than ${MAX_PATTERNS} workspace patterns`);
  const slow = patterns.find(isSlow);
  if (slow) throw refusal(`the workspace pattern ${quote(slow)}, which could take too long to match`);
}
