import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that changelore is installed in. */
export const OWN_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

/** changelore's own `package.json`. */
export function ownPackage(): { version: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(join(OWN_FOLDER, "package.json"), "utf8"));
}
