// What a format's `read` is handed. See `Parsers` in format.ts.
export { changesetSchema, changieSchema, fragmentSchema } from "../model/fragment.js";
export { readCatalog } from "./catalog.js";
export { unlinkCatalog } from "./catalog-unlink.js";
export { parseNotes, parseSections } from "./fragments/parse.js";
export { readGitHubReleases } from "./github-releases.js";
export { placeGuides } from "./guides/place.js";
export { parseKrel } from "./krel/index.js";
export { readYaml } from "./yaml.js";
