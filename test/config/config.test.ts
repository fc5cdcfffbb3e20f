import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { resolveConfig } from "../../src/config/index.js";
import { loadCatalog, loadProject } from "../../src/inputs/index.js";
import { changelog } from "../support/changelog.js";
import { readFiles, runCli, tempFolder, writeFiles } from "../support/cli.js";
import { git } from "../support/git.js";

const JSON_FILE = "changelore.config.json";

describe("a config file", () => {
  it.each([
    ["json", '{ "title": "Kiln" }'],
    ["json", '\ufeff{\r\n  // The name\r\n  "title": "Kiln", /* and no more */\r\n}\r\n'],
    ["js", 'export default { title: "Kiln" };'],
    ["js", 'module.exports = { title: "Kiln" };'],
    ["mjs", 'export default { title: await Promise.resolve("Kiln") };'],
    ["ts", 'const title: string = "Kiln";\nexport default { title };'],
  ])("may be %s: %j", async (extension, text) => {
    const cwd = tempFolder({ [`changelore.config.${extension}`]: text });
    expect((await resolveConfig({ cwd })).title).toBe("Kiln");
  });

  it("imports defineConfig where changelore is not installed, and leaves nothing behind", () => {
    const files = {
      "changelore.config.ts":
        'import { defineConfig } from "changelore";\nexport default defineConfig({ inputs: ["a.md"] });',
      "a.md": changelog("1.0.0"),
      "node_modules/.keep": "",
    };
    const cwd = tempFolder(files);
    expect(runCli(["export", "--config", "changelore.config.ts"], { cwd }).json.releases).toHaveLength(1);
    expect(readFiles(cwd)).toEqual(files);
  });

  it("is read anew after an edit, and is watched before it exists", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": changelog("1.0.0") });
    expect((await loadProject({ cwd })).watch).toContain(join(cwd, "changelore.config.mjs"));
    for (const title of ["One", "Two"]) {
      writeFiles(cwd, { "changelore.config.mjs": `export default { title: "${title}" };` });
      expect((await resolveConfig({ cwd })).title).toBe(title);
    }
  });

  it("is not run when it is switched off", async () => {
    const cwd = tempFolder({ "changelore.config.js": 'throw new Error("ran");' });
    await expect(resolveConfig({ cwd })).rejects.toThrow(/Cannot load .*changelore\.config\.js: ran/);
    expect((await resolveConfig({ cwd, config: false })).file).toBeNull();
  });

  it("has its paths start at its own folder, and yields to the caller's settings", async () => {
    const cwd = tempFolder({
      "docs/c.json": { inputs: ["a.md"], out: "site", title: "File", base: "notes" },
    });
    const options = { cwd, config: "docs/c.json" };
    expect(await resolveConfig({ ...options, inputs: [], title: undefined })).toMatchObject({
      inputs: ["a.md"],
      inputRoot: join(cwd, "docs"),
      out: join(cwd, "docs/site"),
      title: "File",
      base: "/notes/",
    });
    expect(await resolveConfig({ ...options, inputs: ["b.md"], out: "o", title: "Flag" })).toMatchObject({
      inputs: ["b.md"],
      inputRoot: cwd,
      out: join(cwd, "o"),
      title: "Flag",
    });
  });

  it.each([
    [{ titel: "x" }, 'unknown key "titel". Did you mean "title"?'],
    [
      { limits: { zzz: 1 } },
      'unknown key "limits.zzz". Expected one of: fileSize, totalSize, downloadSize, nesting, lineLength',
    ],
    [{ inputs: "a.md" }, 'Found "a.md" for inputs; expected a list.'],
    [{ inputs: ["a.md", 3] }, "Found 3 for inputs; expected text."],
    [
      { site: "example.com" },
      'Found "example.com" for site; expected an address, such as "https://example.com".',
    ],
    [{ base: "/a/../b" }, 'for base; expected a path such as "/changelog/"'],
    [{ repository: "kiln" }, "for repository; expected a repository"],
    [{ dates: "tags" }, 'Found "tags" for dates; expected "git", or an object of versions and their dates.'],
    [{ dates: { "1.0.0": "2024-02-30" } }, 'dates["1.0.0"]; expected a date written as YYYY-MM-DD'],
    [{ kinds: { ux: { color: "red;}body{" } } }, "kinds.ux.color; expected a CSS colour"],
    [{ kinds: { "My Kind": {} } }, 'kinds["My Kind"]; expected a kind in lower case'],
    [{ sections: { New: "ｕｘ" } }, "sections.New; expected a kind in lower case"],
    [{ sections: { New: "featur" } }, 'unknown kind "featur". Did you mean "feature"?'],
    [{ groups: { names: [] } }, "Found nothing for groups.label; expected text."],
    [{ limits: { fileSize: 0 } }, "Found 0 for limits.fileSize; expected more than 0."],
    [[], "Found a list; expected keys with values."],
    ['{\n  "title": "a"\n  "out": "b"\n}', "changelore.config.json:3: not valid JSON"],
  ])("explains %j", async (config, message) => {
    await expect(resolveConfig({ cwd: tempFolder({ [JSON_FILE]: config }) })).rejects.toThrow(message);
  });

  it("must be the only one, and must exist if it is named", async () => {
    const cwd = tempFolder({ [JSON_FILE]: {}, "changelore.config.js": "" });
    await expect(resolveConfig({ cwd })).rejects.toThrow("more than one config");
    await expect(resolveConfig({ cwd, config: "gone.json" })).rejects.toThrow(/gone\.json: no such file/);
  });
});

describe("settings", () => {
  const load = (text, settings) => loadCatalog({ cwd: tempFolder({ "CHANGELOG.md": text }), ...settings });
  const datesOf = ({ releases }) => Object.fromEntries(releases.map(({ id, date }) => [id, date]));

  it("give sections their kinds", async () => {
    const settings = { sections: { Polish: "ux" }, kinds: { ux: { label: "UX", color: "#0a7d55" } } };
    expect((await load("## 1.0.0\n\n### Polish\n\n- Rounder corners.\n", settings)).entries[0].kind).toBe(
      "ux",
    );
  });

  it("name a project's own groups", async () => {
    const groups = { label: "Team", names: ["Billing"] };
    const { entries } = await load("## 1.0.0\n\n- Invoices add up. (#4, @ana) [Team Billing]\n", { groups });
    expect(entries[0].sigs).toEqual(["billing"]);
  });

  it("give a draft its version", async () => {
    const { entries } = await load("### Added\n\n- A quiet mode.\n", {
      versions: { "CHANGELOG.md": "v2.0.0" },
    });
    expect(entries[0].release).toBe("2.0.0");
  });

  it("run remark plugins", async () => {
    const dropLastBlock = () => (tree) => void tree.children.pop();
    const { entries } = await load(changelog("1.1.0", "1.0.0"), { remarkPlugins: [dropLastBlock] });
    expect(entries.map(({ release }) => release)).toEqual(["1.1.0"]);
  });

  it("date the releases whose notes do not", async () => {
    const dates = { "v1.0.0": "2020-01-02", "1.1.0": "1999-01-01" };
    expect(datesOf(await load(changelog("1.1.0 - 2021-03-04", "1.0.0"), { dates }))).toEqual({
      "1.1.0": "2021-03-04",
      "1.0.0": "2020-01-02",
    });
  });

  describe("take dates from git tags", () => {
    function tagged(files, tags) {
      const cwd = tempFolder(files);
      git(cwd, ["init"]);
      git(cwd, ["commit", "--allow-empty", "-m", "Start"]);
      for (const [tag, day] of Object.entries(tags)) {
        git(cwd, ["tag", "-m", tag, tag], { GIT_COMMITTER_DATE: `${day}T23:30:00-08:00` });
      }
      return loadCatalog({ cwd, dates: "git" });
    }

    it("by the tagger's own day, and never from another thing's tag", async () => {
      const tags = {
        "v1.0.0": "2020-01-02",
        "1.1.0-rc.1": "2020-02-03",
        "chart-1.1.0": "2020-03-04",
        nightly: "2020-04-05",
      };
      expect(
        datesOf(await tagged({ "CHANGELOG.md": changelog("1.1.0", "1.1.0-rc.1", "1.0.0") }, tags)),
      ).toEqual({
        "1.1.0": null,
        "1.1.0-rc.1": "2020-02-03",
        "1.0.0": "2020-01-02",
      });
    });

    it("for each package", async () => {
      const files = {
        "packages/a/CHANGELOG.md": changelog("1.0.0"),
        "packages/b/CHANGELOG.md": changelog("1.0.0"),
      };
      expect(
        datesOf(await tagged(files, { "a@1.0.0": "2020-01-02", "packages/b/v1.0.0": "2020-02-03" })),
      ).toEqual({
        "a@1.0.0": "2020-01-02",
        "b@1.0.0": "2020-02-03",
      });
    });

    it("or say that there is no repository", async () => {
      await expect(load(changelog("1.0.0"), { dates: "git" })).rejects.toThrow("git finds no repository");
    });
  });
});

it("takes a usual word in sections for the built-in kind, unless the config has that kind", async () => {
  const sections = { Looks: "added", Mends: "fix", Polish: "ux" };
  const resolved = await resolveConfig({ config: false, sections, kinds: { fix: {} } });
  expect(resolved.sections).toEqual({ Looks: "feature", Mends: "fix", Polish: "ux" });
});
