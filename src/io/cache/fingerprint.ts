import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { once } from "../../util/memoize.js";
import { ownPackage } from "../own-package.js";

/**
 * Differs whenever the code that makes a result does. The version number would not do: an install from git,
 * or a checkout, changes its code and its dependencies under the same number.
 */
export const codeFingerprint = once((): string => {
  const hash = createHash("sha256").update(process.version);
  const self = fileURLToPath(import.meta.url);
  const code = join(self, "../../..");
  for (const name of readdirSync(code, { recursive: true, encoding: "utf8" }).sort()) {
    if (extname(name) === extname(self)) hash.update(name).update(readFileSync(join(code, name)));
  }
  const require = createRequire(import.meta.url);
  for (const name of Object.keys(ownPackage().dependencies)) {
    const manifests = require.resolve.paths(name)?.map((folder) => join(folder, name, "package.json"));
    const installed = manifests?.find((path) => existsSync(path));
    if (installed) hash.update(readFileSync(installed));
  }
  return hash.digest("hex");
});
