import { describe, expect, it } from "vitest";
import { createReleaseTexts } from "../../src/cli/release-texts.js";
import { openProject } from "../../src/inputs/index.js";
import { requireVersion } from "../../src/versions/resolve.js";
import { runCli, tempFolder } from "../support/cli.js";

async function notesOf(files, version = "latest") {
  const cwd = tempFolder(typeof files === "string" ? { "CHANGELOG.md": files } : files);
  const project = await openProject({ cwd, cache: false });
  return (await createReleaseTexts(project))(
    requireVersion((await project.load()).catalog.releases, version),
  );
}

const BODY = `### ⚠ BREAKING CHANGES

* **cli:** drop <podname> ([#3](https://github.com/acme/kiln/issues/3))

### Features

*   Wrapped
    over two lines`;
const CHANGELOG = `# Changelog\n\n## Unreleased\n\n- Soon\n\n## [2.0.0] (2024-05-01)\n\n\n${BODY}\n\n---\n\n<a name="1.0.0"></a>\n## 1.0.0\n\n- First\n\n[2.0.0]: https://example.com/2\n`;

describe("a release's text", () => {
  it.each(["\n", "\r\n"])("is as it was written, without its heading (%j)", async (end) => {
    expect(await notesOf(CHANGELOG.replaceAll("\n", end))).toBe(BODY);
    expect(await notesOf(CHANGELOG.replaceAll("\n", end), "v1.0.0")).toBe("- First");
  });

  it("has just the definitions and footnotes that it uses", async () => {
    const text = `## 1.1.0\n\n- See [Docs], [this][#1] and \`[code]\`[^a]\n\n[//]: # (private)\n\n## 1.0.0\n\n- [Old]\n
[docs]: https://a.example "The docs"\n[#1]: https://b.example\n[code]: https://c.example\n[old]: https://d.example\n[more]: https://e.example\n\n[^a]: Read [more]\n`;
    expect(await notesOf(text)).toBe(
      '- See [Docs], [this][#1] and `[code]`[^a]\n\n[docs]: https://a.example "The docs"\n[#1]: https://b.example\n[more]: https://e.example\n\n[^a]: Read [more]',
    );
    expect(await notesOf(text, "1.0.0")).toBe("- [Old]\n\n[old]: https://d.example");
  });

  it("has no comment and no hidden field, except in code", async () => {
    const text = `## 1.0.0\n<!-- private -->\n\n- A <span data-changelore="kind=bug" />\n- B <!-- changelore kind=bug -->\n- \`<!-- c -->\` and \`<span data-changelore="" />\`\n`;
    expect(await notesOf(text)).toBe('- A\n- B\n- `<!-- c -->` and `<span data-changelore="" />`');
  });

  it("has none of the comments of an MDX file, and neither has its catalog", async () => {
    const files = {
      "CHANGELOG.mdx":
        "## 1.0.0\n\n{/*\n- Hush -->\n\n## 0.9.0 hush\n*/}\n\n- A {/* hush */}\n- `{/* b */}`\n",
    };
    expect(await notesOf(files)).toBe("- A\n- `{/* b */}`");
    const { catalog } = await (await openProject({ cwd: tempFolder(files), cache: false })).load();
    expect(JSON.stringify(catalog)).not.toMatch(/hush|0\.9\.0/i);
  });

  it.each([
    ["an underlined heading", "1.1.0\n=====\n\n- New\n\n1.0.0\n=====\n\n- Old\n", "1.1.0"],
    ["a group's title below", "## 1.1\n\n### 1.1.0\n\n- New\n\n## 1.0\n\n### 1.0.0\n\n- Old\n", "1.1.0"],
    [
      "a folded release",
      "## 2.0.0\n\n- Top\n\n<details>\n<summary>1.1.0</summary>\n\n- New\n\n</details>\n",
      "1.1.0",
    ],
    ["releases as bullets", "- 1.1.0\n  - New\n- 1.0.0\n  - Old\n", "1.1.0"],
    ["a file for each release", { "CHANGELOG/v1.1.0.md": "---\ndate: 2024-01-01\n---\n- New\n" }, "1.1.0"],
    [
      "packages",
      {
        "package.json": { workspaces: ["*"] },
        "a/package.json": { name: "a" },
        "a/CHANGELOG.md": "## 1.1.0\n\n- Other\n",
        "b/package.json": { name: "b" },
        "b/CHANGELOG.md": "## 1.1.0\n\n- New\n",
      },
      "b@latest",
    ],
  ])("is found with %s", async (_, files, version) => {
    expect(await notesOf(files, version)).toBe("- New");
  });

  it("is Markdown in the authors' sections for another markup", async () => {
    const rst =
      "1.1.0\n=====\n\nA small release.\n\nMended things\n-------------\n\n- Fix ``kiln.fire``\n\n1.0.0\n=====\n\n- First\n";
    expect(await notesOf({ "CHANGES.rst": rst })).toBe(
      "A small release.\n\n### Mended things\n\n- Fix `kiln.fire`",
    );
  });

  it("joins pending fragments to the sections under Unreleased", async () => {
    const files = {
      "CHANGELOG.md": "## Unreleased\n\n### Fixed\n\n- A\n",
      "changelog.d/b.md": "---\nkind: bug\npr: 2\n---\nB\n",
      "changelog.d/d.bugfix.md": "D\n",
      "changelog.d/c.md": "---\nkind: removal\nactionRequired: true\n---\nC\n",
    };
    expect(await notesOf(files, "unreleased")).toBe(
      "### Fixed\n\n- A\n- B (#2)\n- D\n\n### Removed\n\n- **Breaking:** C",
    );
  });
});

describe("notes", () => {
  it("prints the latest release, from standard input too, with no control code", () => {
    const input = CHANGELOG.replace("Wrapped", "\x1b[31mWrapped");
    expect(runCli(["notes", "-i", "-"], { input })).toMatchObject({
      status: 0,
      stdout: `${BODY}\n`,
      stderr: "",
    });
  });

  it("prints no draft, no pending security note and no live script", () => {
    const cwd = tempFolder({
      "CHANGELOG.mdx": "## Unreleased\n\n- A <img src=x onerror=alert(1)> [b](java&#115;cript:alert(1))\n",
      "changelog.d/a.md": "---\ndraft: true\n---\nHush\n",
      "changelog.d/1.security.md": "Hush\n",
    });
    expect(runCli(["notes", "unreleased"], { cwd })).toMatchObject({
      stdout: "- A &lt;img src=x onerror=alert(1)> b\n",
      stderr: expect.stringContaining("Held back 2 pending notes"),
    });
  });

  it("does not run a stranger's script config", () => {
    const cwd = tempFolder({ "CHANGELOG.md": CHANGELOG, "changelore.config.mjs": "export default {};" });
    expect(runCli(["notes"], { cwd })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("is a script"),
    });
  });
});

it("leaves out a licence below the last release", async () => {
  const cwd = tempFolder({ "CHANGELOG.md": "## 1.0.0\n\n- Add a door\n\n## License\n\nMIT\n" });
  expect((await runCli(["notes", "1.0.0"], { cwd })).stdout).toBe("- Add a door\n");
});

it("keeps a section on the licence that stands among the release's own", async () => {
  const body = "## License\n\nIt is now the AGPL.\n\n## Fixed\n\n- A door\n";
  const cwd = tempFolder({ "CHANGELOG.md": `## 1.0.0\n\n${body}` });
  expect((await runCli(["notes", "1.0.0"], { cwd })).stdout).toBe(body);
});
