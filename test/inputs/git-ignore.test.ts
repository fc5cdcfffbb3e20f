import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { loadCatalog } from "../../src/inputs/index.js";
import { changelog } from "../support/changelog.js";
import { tempFolder, writeFiles } from "../support/cli.js";
import { git } from "../support/git.js";

function repository() {
  const cwd = tempFolder({
    ".gitignore": "private*\nforced.md\nbuild/\n",
    "CHANGELOG.md": changelog("1.0.0"),
    "changelog.d/new.md": "New\n",
    "changelog.d/forced.md": "Tracked\n",
    "changelog.d/private é.md": "Private\n",
    "build/CHANGELOG.md": changelog("2.0.0"),
  });
  git(cwd, ["init"]);
  git(cwd, ["add", "--force", "changelog.d/forced.md"]);
  return cwd;
}

const filesRead = async (cwd, inputs) =>
  (await loadCatalog({ cwd, inputs, cache: false })).entries.map(({ source }) => source.file).sort();

it.each([
  [undefined, ["CHANGELOG.md", "changelog.d/forced.md", "changelog.d/new.md"]],
  [["changelog.d"], ["changelog.d/forced.md", "changelog.d/new.md"]],
  [["*/*.md"], ["changelog.d/forced.md", "changelog.d/new.md"]],
])("leaves out the untracked files that git ignores, for the inputs %j", async (inputs, files) => {
  expect(await filesRead(repository(), inputs)).toEqual(files);
});

it.each([
  ["changelog.d/private é.md", "changelog.d/private é.md"],
  ["build", "build/CHANGELOG.md"],
])("reads %s, which git ignores, when it is named", async (input, file) => {
  expect(await filesRead(repository(), [input])).toEqual([file]);
});

it("says so if the only changelog is ignored", async () => {
  const cwd = tempFolder({ ".gitignore": "*.md\n", "CHANGELOG.md": changelog("1.0.0") });
  git(cwd, ["init"]);
  await expect(loadCatalog({ cwd })).rejects.toThrow("CHANGELOG.md, because git ignores it.");
});

describe.each([
  ["is missing", "PATH", ""],
  ["refuses the repository", "GIT_TEST_ASSUME_DIFFERENT_OWNER", "1"],
])("when git %s", (_, variable, value) => {
  it("leaves out the same files", async () => {
    const cwd = repository();
    writeFiles(cwd, {
      ".git/info/exclude": "mine.md\n",
      "changelog.d/.gitignore": "/local.md\r\n!private-no-more.md\r\n",
      "changelog.d/mine.md": "Mine\n",
      "changelog.d/local.md": "Local\n",
      "changelog.d/private-no-more.md": "Public\n",
    });
    const read = () =>
      Promise.all([undefined, ["*/*.md"], ["build"]].map((inputs) => filesRead(cwd, inputs)));
    const withGit = await read();
    expect(withGit[1]).toEqual(
      ["forced.md", "new.md", "private-no-more.md"].map((name) => `changelog.d/${name}`),
    );
    vi.stubEnv(variable, value);
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await read()).toEqual(withGit);
  });
});

it("runs no program that the repository's config names", async () => {
  const cwd = repository();
  git(cwd, ["config", "core.fsmonitor", "touch ran; false"]);
  await filesRead(cwd);
  expect(existsSync(join(cwd, "ran"))).toBe(false);
});
