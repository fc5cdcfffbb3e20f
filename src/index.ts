export { defineConfig } from "./config/index.js";
export { type LoadOptions, loadCatalog } from "./inputs/index.js";
export { catalogSchema } from "./model/catalog.js";
export type {
  Advisory,
  Author,
  Catalog,
  Change,
  Config,
  DependencyChange,
  Diagnostic,
  Dialect,
  Entry,
  Note,
  Reference,
  Release,
  Source,
} from "./model/index.js";
export type { ParseOptions } from "./parse/index.js";
export { parseChangelog } from "./parse-changelog.js";
export { remarkChangelog } from "./remark.js";
export { ChangeloreError } from "./util/errors.js";
