import { catalogSchema } from "../model/catalog.js";
import type { Catalog } from "../model/index.js";
import { mismatch, validate } from "../model/validate.js";
import { ChangeloreError } from "../util/errors.js";
import { parseJson } from "../util/parse-json.js";
import { checkConsistency } from "./catalog-consistency.js";
import { withRecoveredAdvisories } from "./catalog-upgrade.js";
import type { InputFile } from "./input-file.js";

const SCHEMA_VERSION: Catalog["schemaVersion"] = 1;

/** Opens what `export` wrote. */
export function readCatalog({ name, text }: InputFile): Catalog {
  const value = parseJson(text, name);
  const { schemaVersion } = value as { schemaVersion?: unknown };
  if (typeof schemaVersion === "number" && schemaVersion > SCHEMA_VERSION) {
    throw new ChangeloreError(
      `${name} has schemaVersion ${schemaVersion}, and this changelore reads up to ${SCHEMA_VERSION}. ` +
        "Upgrade changelore to open it.",
    );
  }
  const where = `${name} is not a valid catalog`;
  const catalog = validate(catalogSchema, value, where);
  checkConsistency(catalog, (place, expected, found) => {
    throw new ChangeloreError(`${where}: ${mismatch(expected, found, place)}`);
  });
  return withRecoveredAdvisories(catalog);
}
