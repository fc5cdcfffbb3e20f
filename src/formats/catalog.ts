import type { InputFile } from "../inputs/read.js";
import type { Catalog } from "../model/index.js";
import { mismatch, validate } from "../model/validate.js";
import { ChangeloreError } from "../util/errors.js";
import { parseJson } from "../util/parse-json.js";
import { checkConsistency } from "./catalog-consistency.js";
import { withRecoveredAdvisories } from "./catalog-upgrade.js";

const SCHEMA_VERSION: Catalog["schemaVersion"] = 1;

/** True of a damaged catalog too, so that it is reported and not read as Markdown. */
export function looksLikeCatalog({ text, named }: InputFile): boolean {
  const isVersioned = /^\s*\{/.test(text) && /"schemaVersion"\s*:/.test(text);
  return isVersioned && (named || /"releases"\s*:/.test(text));
}

/** Opens what `export` wrote. */
export async function readCatalog({ name, text }: InputFile): Promise<Catalog> {
  const value = parseJson(text, name);
  const { schemaVersion } = value as { schemaVersion?: unknown };
  if (typeof schemaVersion === "number" && schemaVersion > SCHEMA_VERSION) {
    throw new ChangeloreError(
      `${name} has schemaVersion ${schemaVersion}, and this changelore reads up to ${SCHEMA_VERSION}. ` +
        "Upgrade changelore to open it.",
    );
  }
  const { catalogSchema } = await import("../model/catalog.js");
  const where = `${name} is not a valid catalog`;
  const catalog = validate(catalogSchema, value, where);
  checkConsistency(catalog, (place, expected, found) => {
    throw new ChangeloreError(`${where}: ${place}: ${mismatch(expected, found)}`);
  });
  return withRecoveredAdvisories(catalog);
}
