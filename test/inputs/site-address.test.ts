import { afterEach, expect, it, vi } from "vitest";
import { findSiteAddress, prefixOf } from "../../src/inputs/site-address.js";
import { tempFolder } from "../support/cli.js";

const VARIABLES =
  "CI_PAGES_URL CF_PAGES_URL READTHEDOCS_CANONICAL_URL GITHUB_REPOSITORY GITHUB_SERVER_URL".split(" ");

afterEach(() => vi.unstubAllEnvs());

it.each([
  [{ "package.json": { homepage: "https://kiln.example/docs/" } }, {}, "/", "https://kiln.example/docs"],
  [{ "package.json": { homepage: "https://kiln.example/docs/" } }, {}, "/notes/", "https://kiln.example"],
  [{ "Cargo.toml": '[package]\nhomepage = "https://kiln.example"' }, {}, "/", "https://kiln.example"],
  [
    { "pyproject.toml": '[project.urls]\nHomepage = "https://kiln.example/index.html"' },
    {},
    "/",
    "https://kiln.example",
  ],
  [{ "package.json": { homepage: "https://github.com/acme/kiln#readme" } }, {}, "/", undefined],
  [
    { "package.json": { homepage: "." } },
    { CI_PAGES_URL: "https://acme.gitlab.io/kiln" },
    "/kiln/",
    "https://acme.gitlab.io",
  ],
  [{}, { GITHUB_REPOSITORY: "Acme/kiln" }, "/", "https://acme.github.io/kiln"],
  [{}, { GITHUB_REPOSITORY: "acme/acme.github.io" }, "/", "https://acme.github.io"],
  [{}, { GITHUB_REPOSITORY: "acme/kiln", GITHUB_SERVER_URL: "https://git.example" }, "/", undefined],
])("finds the site's address in %j and %j, under %s", async (files, env, base, expected) => {
  for (const name of VARIABLES) vi.stubEnv(name, env[name]);
  const address = await findSiteAddress(tempFolder(files));
  expect(address && prefixOf(address, base)).toBe(expected);
});
