// Where `build` writes when neither --out nor the config says, and how that folder stays out of an npm package.
import { join } from "node:path";
import { OUTPUT_RECORD } from "../../util/file-names.js";
import { ifPossible, listFolder, readUnlessLink, statOf } from "../disk.js";
import { writeFile } from "../write.js";
import { isFreeForOutput } from "./index.js";
import { readRecord } from "./record.js";

const NPM_IGNORE = ".npmignore";
/** The fields of a package.json that name published files. */
const PUBLISHED_FIELDS = [
  "files",
  "main",
  "module",
  "browser",
  "types",
  "typings",
  "bin",
  "exports",
  "imports",
  "directories",
  "publishConfig",
];
/** A JSON string such as "dist", "./dist/index.js" or "dist/**". */
const PATH_IN_DIST = /"(?:\.?\/|\*\*\/)?dist["/*]/;

/** `dist`, or `changelog-site` if `dist` belongs to the project's own build. */
export function defaultOutputFolder(cwd: string): string {
  const [dist, other] = [join(cwd, "dist"), join(cwd, "changelog-site")];
  // A site in changelog-site stays there, even after the project has cleaned its dist away.
  const isSettled = readRecord(other) && !readRecord(dist);
  return isSettled || publishesDist(cwd) || !isFreeForOutput(dist) ? other : dist;
}

function publishesDist(cwd: string): boolean {
  const manifest = ifPossible(() => JSON.parse(readUnlessLink(join(cwd, "package.json")) ?? ""));
  return PATH_IN_DIST.test(JSON.stringify(PUBLISHED_FIELDS.map((field) => manifest?.[field])));
}

/**
 * Adds an .npmignore to a finished site. In a subfolder it overrules even the `files` of package.json. It names only
 * the site's own files, since the project's build may come to share the folder.
 */
export function hideFromNpm(staging: string, out: string): void {
  const userHasOne = statOf(join(out, NPM_IGNORE)) && !readRecord(out)?.has(NPM_IGNORE);
  if (userHasOne) return;
  const names = [OUTPUT_RECORD, NPM_IGNORE, ...listFolder(staging).map(({ name }) => name)];
  writeFile(join(staging, NPM_IGNORE), names.map((name) => `/${name}\n`).join(""));
}
