import { join } from "node:path";
import { OWN_FOLDER } from "../../io/own-package.js";

/** Where `npm run compile` puts the bundled pages. It must be inside the package, as they import `#lib/…`. */
export const COMPILED_FOLDER = join(OWN_FOLDER, "lib/pages");
export const COMPILED_ENTRY = join(COMPILED_FOLDER, "server/entry.mjs");
export const COMPILED_ASSETS = join(COMPILED_FOLDER, "client/assets");
