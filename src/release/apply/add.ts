import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { packageNames } from "../../inputs/workspace/packages.js";
import { findWorkspaces } from "../../inputs/workspace/workspaces.js";
import { encodeFragment } from "../../io/encode.js";
import { createFile } from "../../io/write.js";
import type { ResolvedConfig } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { quote } from "../../util/quote.js";
import { nearestHint } from "../plan/fields.js";
import { fragmentStem, fragmentText, type NewNote } from "../plan/fragment.js";
import { fragmentFolder, warnIfUnread } from "./fragment-folder.js";
import { packageNamesIn } from "./packages.js";
import { loadProjectFiles } from "./project.js";
import { projectRoot } from "./root.js";

/** A random suffix keeps two branches from creating the same file name. */
const RANDOM_BYTES = 3;

/** Writes a new fragment. Also returns the warnings that reading it gives, such as one for an unknown SIG. */
export async function addFragment(
  note: NewNote,
  config: ResolvedConfig,
): Promise<{ path: string; warnings: string[] }> {
  const { text, warnings } = fragmentText(note, { sections: config.sections, groups: config.groups });
  await checkPackages(note.packages, config);
  const folder = await fragmentFolder(config);
  for (;;) {
    const path = join(folder, `${fragmentStem(note)}-${randomBytes(RANDOM_BYTES).toString("hex")}.md`);
    if (createFile(path, encodeFragment(text, config.encoding)))
      return { path, warnings: [...warnings, ...(await warnIfUnread(path, config))] };
  }
}

/** Refuses a package name that is neither a workspace nor in any changelog. */
async function checkPackages(typed: readonly string[], config: ResolvedConfig): Promise<void> {
  if (typed.length === 0) return;
  const root = await projectRoot(config);
  const paths = [root, ...(await findWorkspaces(root))].map((folder) => join(folder, "CHANGELOG.md"));
  const { changelogs } = await loadProjectFiles(config);
  const known = unique([...packageNames(paths).values(), ...packageNamesIn(changelogs)]);
  const unknown = typed.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const hint =
    known.length > 0 ? nearestHint(unknown, known) : " This project has no workspaces, so leave it out.";
  throw new ChangeloreError(`Found no package ${quote(unknown)}.${hint}`);
}
