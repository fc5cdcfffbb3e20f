import { execFileSync } from "node:child_process";
import { appendFileSync, chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parseChangelog } from "../../src/index.js";
import { expectRefusal } from "../support/capped.js";
import { changelog } from "../support/changelog.js";
import { bin, readFiles, runCli, tempFolder, writeFiles } from "../support/cli.js";

const FILES = { "new.md": changelog("2.0.0") };
const exportTo = (cwd, out, format = "markdown") =>
  runCli(["export", "new.md", "--format", format, "--out", out], { cwd });

it.each([
  ["CHANGELOG.md", `# Changelog\n\n${changelog("1.0.0")}`, /not an export/],
  ["package.json", '{"name":"kiln"}', /not an export/],
  ["link", undefined, /one of the inputs/],
  ["folder/", undefined, /it is a folder/],
])("refuses to replace %s", (name, text, message) => {
  const cwd = tempFolder(text ? { ...FILES, [name]: text } : FILES);
  symlinkSync("new.md", join(cwd, "link"));
  const before = readFiles(cwd);
  expectRefusal(exportTo(cwd, name), message);
  expect(readFiles(cwd)).toEqual(before);
});

it("replaces an empty file, and an earlier export of any format", () => {
  const cwd = tempFolder({ out: "" });
  for (const [index, format] of ["json", "ndjson", "csv", "markdown", "markdown"].entries()) {
    writeFiles(cwd, { "new.md": changelog(`2.${index}.0`) });
    expect(exportTo(cwd, "out", format).status).toBe(0);
    expect(readFiles(cwd).out).toContain(`2.${index}.0`);
  }
  const { releases, entries, diagnostics } = parseChangelog(readFiles(cwd).out);
  expect([releases[0].prose, entries.length, diagnostics]).toEqual([[], 1, []]);
});

it("leaves an export that is read-only or has been edited", () => {
  const cwd = tempFolder(FILES);
  exportTo(cwd, "out.md");
  appendFileSync(join(cwd, "out.md"), "\n- A note of my own\n");
  expectRefusal(exportTo(cwd, "out.md"), /has been edited/);
  chmodSync(join(cwd, "out.md"), 0o444);
  expectRefusal(exportTo(cwd, "out.md"), /read-only/);
  expect(readFiles(cwd)["out.md"]).toContain("my own");
});

it.each(["/dev/stdout >> log", "/dev/fd/3 3>> log", "/dev/stdout | cat >> log"])(
  "appends with --out %s",
  (rest) => {
    const cwd = tempFolder({ ...FILES, log: "earlier\n" });
    const script = `"$0" "$1" export new.md --format csv --out ${rest}`;
    execFileSync("sh", ["-c", script, process.execPath, bin], { cwd, stdio: "ignore" });
    expect(readFiles(cwd).log).toMatch(/^earlier\nid,release,/);
  },
);
