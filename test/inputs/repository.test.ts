import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadCatalog } from "../../src/inputs/index.js";
import { webAddress } from "../../src/inputs/workspace/repository.js";
import { changelog } from "../support/changelog.js";
import { tempFolder } from "../support/cli.js";
import { git } from "../support/git.js";

it.each([
  ["acme/kiln", "https://github.com/acme/kiln"],
  ["gitlab:acme/kiln", "https://gitlab.com/acme/kiln"],
  ["git+https://github.com/acme/kiln.git", "https://github.com/acme/kiln"],
  ["https://github.com/acme/kiln/tree/main/packages/a", "https://github.com/acme/kiln"],
  ["git@gitlab.example.com:acme/tools/kiln.git", "https://gitlab.example.com/acme/tools/kiln"],
  ["ssh://git@example.com:2222/acme/kiln.git/", "https://example.com/acme/kiln"],
  [
    "https://ci:secret@example.com:8443/acme/kiln.git?token=secret#secret",
    "https://example.com:8443/acme/kiln",
  ],
  ["https://ci.bot:12/secret@example.com/acme/kiln", undefined],
  ["https://ci.bot:12/sec#ret@example.com/acme/kiln", undefined],
  ["git@work:acme/kiln.git", undefined],
  ["/srv/git/kiln.git", undefined],
  ["../kiln", undefined],
  ["javascript://example.com/a/b", undefined],
])("reads the repository %s", (written, address) => {
  expect(webAddress(written)).toBe(address);
});

describe("a bare #7", () => {
  const linkOf = async (options) => (await loadCatalog(options)).entries[0].prs[0].url;

  function clone(files = {}) {
    const cwd = tempFolder({ "CHANGELOG.md": changelog("1.0.0"), ...files });
    git(cwd, ["init"]);
    git(cwd, ["remote", "add", "origin", "https://ci:secret@github.com/acme/remote.git"]);
    return cwd;
  }

  it("links to the config's repository, else the manifest's, else the remote's", async () => {
    const cwd = clone({ "package.json": { repository: { url: "acme/manifest" } } });
    expect(await linkOf({ cwd, repository: "acme/config" })).toBe("https://github.com/acme/config/pull/7");
    expect(await linkOf({ cwd })).toBe("https://github.com/acme/manifest/pull/7");
    expect(await linkOf({ cwd: clone() })).toBe("https://github.com/acme/remote/pull/7");
  });

  it("links to upstream in a fork", async () => {
    const cwd = clone();
    git(cwd, ["remote", "add", "upstream", "git@github.com:first/kiln.git"]);
    expect(await linkOf({ cwd })).toBe("https://github.com/first/kiln/pull/7");
  });

  it("does not link to this project in someone else's changelog", async () => {
    const cwd = clone({ "node_modules/other/CHANGELOG.md": changelog("1.0.0") });
    const outside = tempFolder({ "CHANGELOG.md": changelog("1.0.0") });
    expect(await linkOf({ cwd, inputs: [join(outside, "CHANGELOG.md")] })).toBeNull();
    expect(await linkOf({ cwd, inputs: ["node_modules/other"] })).toBeNull();
  });
});
