import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { expect, it } from "vitest";
import { defaultOutputFolder } from "../../src/io/output/default-folder.js";
import { changelog } from "../support/changelog.js";
import { readFiles, runCli, tempFolder, writeFiles } from "../support/cli.js";

const RECORD = { files: ["index.html"] };

it.each([
  [{}, "dist"],
  [{ "package.json": { files: ["lib", "distros"], description: "dist" } }, "dist"],
  [{ "dist/.changelore-files.json": RECORD, "dist/CNAME": "example.com" }, "dist"],
  [{ "package.json": { files: ["dist"] } }, "changelog-site"],
  [{ "package.json": { exports: { ".": { import: "./dist/index.js" } } } }, "changelog-site"],
  [{ "dist/kiln-1.0.tar.gz": "wheel" }, "changelog-site"],
  [{ "changelog-site/.changelore-files.json": RECORD }, "changelog-site"],
])("with %j the site goes into %s", (files, folder) => {
  expect(basename(defaultOutputFolder(tempFolder(files)))).toBe(folder);
});

it.each([
  [{}, "dist"],
  [{ files: ["dist", "*"] }, "changelog-site"],
])("npm packs the project's own dist with %j, and nothing of the site in %s", (fields, folder) => {
  const cwd = tempFolder({
    "package.json": { name: "kiln", version: "1.0.0", ...fields },
    "CHANGELOG.md": changelog("1.0.0"),
  });
  expect(runCli(["build"], { cwd }).stderr).toContain(`into ${folder}\n`);
  expect(readFiles(cwd)).toHaveProperty([`${folder}/index.html`]);
  writeFiles(cwd, { "dist/index.js": "" });
  const packed = () => {
    const output = execFileSync("npm", ["pack", "--dry-run", "--json", "--offline"], {
      cwd,
      encoding: "utf8",
    });
    return Object.values(JSON.parse(output))[0].files.map(({ path }) => path);
  };
  expect(packed()).toEqual(["CHANGELOG.md", "dist/index.js", "package.json"]);
  // A manifest may come to publish dist after the site was built there.
  writeFiles(cwd, { "package.json": { name: "kiln", version: "1.0.0", files: ["dist"] } });
  expect(packed()).toEqual(["dist/index.js", "package.json"]);
});
