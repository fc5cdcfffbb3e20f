import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { checkMarkdown } from "../../src/formats/markdown-limits.js";
import { loadCatalog } from "../../src/inputs/index.js";
import { DEFAULT_LIMITS } from "../../src/util/limits.js";
import { expectRefusal, runCapped } from "../support/capped.js";
import { changelog } from "../support/changelog.js";
import { checkout, readFiles, tempFolder } from "../support/cli.js";
import { describeWithCorpus, shared } from "../support/shared.js";

const checking =
  (text, limits = {}) =>
  () =>
    checkMarkdown([{ name: "a.md", text, limits: { ...DEFAULT_LIMITS, ...limits } }]);

const exportOf = (files, inputs = Object.keys(files)) =>
  runCapped(["export", ...inputs], { cwd: tempFolder(files) });

/** Files with holes, which take no room on the disk. */
function exportOfSizes(sizes) {
  const cwd = tempFolder(Object.fromEntries(Object.keys(sizes).map((name) => [name, ""])));
  for (const [name, size] of Object.entries(sizes)) truncateSync(join(cwd, name), size);
  return runCapped(["export", "."], { cwd, megabytes: 64 });
}

/** The capped run blocks this process, so the server needs one of its own. It sends without end. */
async function endlessServer() {
  const script = `
    const chunk = Buffer.alloc(1e6, "- a\\n");
    const server = require("node:http").createServer((_, response) => {
      const send = () => response.write(chunk);
      response.on("drain", send);
      send();
    });
    server.listen(0, "127.0.0.1", () => process.stdout.write(String(server.address().port)));`;
  const child = spawn(process.execPath, ["--eval", script]);
  onTestFinished(() => void child.kill());
  return `http://127.0.0.1:${(await once(child.stdout, "data"))[0]}/notes.md`;
}

describe("past a default limit, a refusal names the file and the setting", () => {
  it("fileSize", () => {
    expectRefusal(exportOfSizes({ "a.md": 3e9 }), /a\.md .* 128 MB .*limits\.fileSize/);
  });

  it("fileSize, of a stream that never ends", () => {
    expectRefusal(exportOf({}, ["/dev/zero"]), /\/dev\/zero .* 128 MB .*limits\.fileSize/);
  });

  it("totalSize", () => {
    expectRefusal(
      exportOfSizes({ "a.md": 1e8, "b.md": 1e8, "c.md": 1e8 }),
      /c\.md .* 256 MB .*limits\.totalSize/,
    );
  });

  it("downloadSize", async () => {
    expectRefusal(exportOf({}, [await endlessServer()]), /notes\.md .* 128 MB .*limits\.downloadSize/);
  });

  it("lineLength, before the files ahead of it are parsed", () => {
    const files = { "a.md": `## 1.0.0\n${"- Note\n".repeat(4e5)}`, "b.md": `\r\n\r${"a".repeat(2e6)}` };
    expectRefusal(exportOf(files), /b\.md:3: .* 1,000,000 characters.*limits\.lineLength/);
  });

  it.each([
    ["export", "CHANGELOG.md"],
    ["release", "1.1.0"],
  ])("fileItems, in %s", (...args) => {
    const cwd = tempFolder({ "CHANGELOG.md": `## 1.0.0\n${"- a\n".repeat(1e6)}` });
    expectRefusal(runCapped(args, { cwd }), /CHANGELOG\.md .* 500,000 list items.*limits\.fileItems/);
  });

  it("totalItems", () => {
    const text = "- a\n".repeat(4e5);
    expectRefusal(
      exportOf({ "a.md": text, "b.md": text, "c.md": text }),
      /c\.md .* 1,000,000 list items.*limits\.totalItems/,
    );
  });

  it("fileMarks", () => {
    const table = `|a|b|\n|-|-|\n${"|a|b|\n".repeat(1e6)}`;
    expectRefusal(exportOf({ "a.md": table }), /a\.md .* 3,000,000 lines.*limits\.fileMarks/);
  });

  it.each([
    ["quotes", `${">".repeat(900_000)} a`, 2],
    ["bullets", `${"- ".repeat(5000)}a`, 2],
    ["indents", Array.from({ length: 500 }, (_, level) => `${"  ".repeat(level)}- a`).join("\n"), 102],
  ])("nesting by %s", (_, text, line) => {
    const message = new RegExp(`a\\.md:${line}: .* 100 levels.*limits\\.nesting`);
    expectRefusal(exportOf({ "a.md": `## 1.0.0\n${text}` }), message);
  });
});

describe("the limits", () => {
  it.each([
    "-".repeat(300),
    "- ".repeat(300),
    "* ".repeat(300),
    `${" ".repeat(300)}code`,
    "1.2.3 ".repeat(90),
  ])("take no rule, code or list of numbers for nesting: %#", (line) =>
    expect(checking(`a\n${line}\nb`)).not.toThrow(),
  );

  it.each(["\n", "\r\n", "\r"])("allow a line of the very length that is set, ending in %j", (end) => {
    const check = (lines) => checking(lines.join(end), { lineLength: 3 });
    expect(check(["abc", "", "abc", "abc"])).not.toThrow();
    expect(check(["abc", "", "abcd", "abc"])).toThrow("a.md:3:");
  });

  it.each([
    ["fileItems", "# a\r\n- b\n  * c\n> 1. d\n- - e\n-f\n1.2 g - h\n+", 7],
    ["fileMarks", "`a` [b](https://c.example)\r\n|d| https://e.example", 7],
  ])("count for %s exactly", (setting, text, count) => {
    expect(checking(text, { [setting]: count })).not.toThrow();
    expect(checking(text, { [setting]: count - 1 })).toThrow(`limits.${setting}`);
  });

  it("can be raised for nesting, which then reads as plain text", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": `## 1.0.0\n- ${">".repeat(5000)} Deep` });
    const { entries, diagnostics } = await loadCatalog({ cwd, limits: { nesting: 10_000 } });
    expect(entries[0].text).toMatch(/> Deep$/);
    expect(diagnostics[0].rule).toBe("deep-nesting");
  });

  it("are those that the docs list", () => {
    const docs = readFileSync(join(checkout, "docs/limits.md"), "utf8");
    const rows = [...docs.matchAll(/^\| `(\w+)` +\| ([\d,]+) /gm)];
    const listed = rows.map(([, setting, value]) => [setting, Number(value.replaceAll(",", ""))]);
    expect(Object.fromEntries(listed)).toEqual(DEFAULT_LIMITS);
  });
});

describeWithCorpus("the limits, on real changelogs", () => {
  it("let 100 MB of Kubernetes' pass, even as one file", () => {
    const text = Object.values(readFiles(shared("corpus/kubernetes"))).join("\n");
    const share = text.length / 100e6;
    const [fileItems, fileMarks] = [DEFAULT_LIMITS.fileItems * share, DEFAULT_LIMITS.fileMarks * share];
    expect(checking(text, { fileItems, fileMarks })).not.toThrow();
  });
});

describe("a plain answer is given for", () => {
  it("a binary file", () => {
    expectRefusal(
      exportOf({ "a.md": new Uint8Array(5e6).map((_, index) => index) }),
      /a\.md is a binary file/,
    );
  });

  it("a loop of links", () => {
    const cwd = tempFolder({ "notes/a.md": changelog("1.0.0") });
    symlinkSync("loop.md", join(cwd, "loop.md"));
    symlinkSync("..", join(cwd, "notes/up"));
    expectRefusal(runCapped(["export", "loop.md"], { cwd }), /loop\.md: too many symbolic links/);
    expect(JSON.parse(runCapped(["export", "notes"], { cwd }).stdout).entries).toHaveLength(1);
  });

  it("a cycle of bases", () => {
    const release = (version, base) => `# v${version}\n## Changelog since v${base}\n- Note of ${version}\n`;
    const cwd = tempFolder({ "CHANGELOG.md": release("1.1.0", "1.0.0") + release("1.0.0", "1.1.0") });
    const { status, stdout } = runCapped(["diff", "1.0.0", "1.1.0", "--json"], { cwd });
    expect(status).toBe(0);
    expect(JSON.parse(stdout).changes.map(({ text }) => text)).toEqual(["Note of 1.1.0"]);
    expect(runCapped(["export"], { cwd }).stderr).toMatch(/^warning: CHANGELOG\.md:4: .*1\.1\.0/);
  });

  const levels = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
  const bomb = `a0: &a0 x\n${levels.join("\n")}\n`;
  it.each([
    ["changelog.d/a.md", `---\nkind: bug\n${bomb}---\nNote`],
    [".changes/unreleased/a.yaml", `body: Note\n${bomb}`],
    ["maps/a.yaml", `pr: 1\nreleasenote:\n  text: Note\n${bomb}`],
  ])("YAML aliases that multiply, in %s", (name, text) => {
    const { status, stderr } = exportOf({ "CHANGELOG.md": changelog("1.0.0"), [name]: text });
    expect(status).toBe(0);
    expect(stderr).toMatch(new RegExp(`^error: ${name}:\\d+: Found invalid YAML .*alias`));
  });

  it.each([
    ["many wildcards", `${"*a".repeat(20)}b`],
    ["many choices", "{a,aa}".repeat(30)],
    ["a repeated group", "+(a|aa)b"],
  ])("a workspace pattern with %s", (_, pattern) => {
    const files = {
      "package.json": { workspaces: [pattern] },
      [`${"a".repeat(200)}/CHANGELOG.md`]: changelog("1.0.0"),
    };
    expectRefusal(exportOf(files, []), /workspace pattern .* too long to match.*--input/);
  });

  it("a catalog from a newer changelore", () => {
    expectRefusal(exportOf({ "a.json": { schemaVersion: 2 } }), /a\.json has schemaVersion 2.*Upgrade/);
  });
});
