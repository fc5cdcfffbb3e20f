// The files in test/fixtures/v1 stand for those that users keep. Never edit them: a later format gets a new folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { readConfigFile } from "../../src/config/file.js";
import { resolveConfig } from "../../src/config/index.js";
import { loadCatalog } from "../../src/index.js";
import { catalogJsonSchema } from "../../src/model/catalog.js";
import { createSearch, diffReleases, lookUp } from "../../src/query/index.js";
import { checkout } from "../support/cli.js";

const cwd = join(checkout, "test/fixtures/v1");

describe("a version 1 catalog", () => {
  const frozen = JSON.parse(readFileSync(join(cwd, "catalog.json"), "utf8"));
  const open = () => loadCatalog({ cwd, config: false, inputs: ["catalog.json"] });

  it("opens with every field", async () => {
    expect(await open()).toMatchObject(frozen);
  });

  it("is valid by the published JSON Schema", () => {
    const ajv = new Ajv2020({ strict: false, validateFormats: false });
    ajv.validate(catalogJsonSchema(), frozen);
    expect(ajv.errors).toBeNull();
  });

  it("still answers questions", async () => {
    const catalog = await open();
    expect((await createSearch(catalog).query("door kind:bug")).results).toMatchObject([
      { releases: ["1.1.0", "1.0.1"] },
    ]);
    const { changes } = await diffReleases(catalog, "1.0.1", "1.1.0");
    expect(changes.map(({ prs }) => prs[0].number).sort()).toEqual([20, 21, 30, 31]);
    expect(await lookUp(catalog, "CVE-2099-1000", { at: "1.0.0" })).toMatchObject({ affected: true });
  });
});

it("a version 1 fragment opens with every field", async () => {
  expect(await loadCatalog({ cwd })).toMatchObject({
    releases: [{ id: "unreleased", package: "kiln" }],
    entries: [
      {
        kind: "deprecation",
        text: "The --soak flag is deprecated. Use --hold in its place.",
        prs: [{ number: 41, url: "https://github.com/acme/kiln/pull/41" }, { number: 42 }],
        issues: [{ number: 40 }],
        authors: [{ login: "ada" }, { login: "bo" }],
        sigs: ["firing"],
        scope: "timer",
        actionRequired: true,
      },
    ],
    diagnostics: [],
  });
});

it("a version 1 config opens with every setting", async () => {
  const { $schema: _, out, ...settings } = await readConfigFile(join(cwd, "changelore.config.json"));
  expect(await resolveConfig({ cwd })).toMatchObject({ ...settings, out: join(cwd, out) });
});
