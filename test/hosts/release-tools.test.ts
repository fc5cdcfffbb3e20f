// Runs `release` and then the project's own tool, which must lose and repeat no note. It installs changie and
// Changesets from npm, and needs towncrier and scriv on the PATH: `npm run test:hosts`.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { readFiles, runCli, tempFolder, writeFiles } from "../support/cli.js";
import { git } from "../support/git.js";
import { describeIf } from "../support/shared.js";

// Changesets 3 does not run on Node 20. CI runs this file on Node 20 and on Node 24.
const CHANGESETS = Number.parseInt(process.versions.node, 10) < 22 ? [2] : [2, 3];
const installed = tempFolder({ "package.json": { private: true } }, afterAll);

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const describeWith = (tool) => describeIf(!spawnSync(tool, ["--help"]).error, `${tool} is not installed`);
const read = (cwd, name = "CHANGELOG.md") => readFileSync(join(cwd, name), "utf8");

beforeAll(() => {
  const changesets = CHANGESETS.map((major) => `changesets-${major}@npm:@changesets/cli@${major}`);
  run(installed, "npm", "install", "--no-audit", "--prefer-offline", "changie@1", ...changesets);
});

function repository(files) {
  const cwd = tempFolder(files);
  git(cwd, ["init", "--initial-branch=main"]);
  commit(cwd);
  return cwd;
}

function commit(cwd) {
  git(cwd, ["add", "--all"]);
  git(cwd, ["commit", "--allow-empty", "--message=Change"]);
}

function release(cwd, ...args) {
  const { status, stderr } = runCli(["release", ...args], { cwd });
  expect(status, stderr).toBe(0);
  return stderr;
}

function expectRefusal(cwd, version, command) {
  const before = readFiles(cwd);
  const { status, stderr } = runCli(["release", version], { cwd });
  expect(stderr).toContain(command);
  expect(status).toBe(2);
  expect(readFiles(cwd)).toEqual(before);
}

/** Each of these texts is in the changelog exactly once, and in this order. */
function expectOnce(changelog, ...texts) {
  expect(texts.map((text) => [text, changelog.split(text).length - 1])).toEqual(
    texts.map((text) => [text, 1]),
  );
  expect(texts.toSorted((a, b) => changelog.indexOf(a) - changelog.indexOf(b))).toEqual(texts);
}

describe("changie", () => {
  const changie = (cwd, ...args) => run(cwd, join(installed, "node_modules/.bin/changie"), ...args);
  const note = (cwd, body, ...args) => changie(cwd, "new", "--kind", "Fixed", "--body", body, ...args);

  function releaseWithChangie(cwd, version, ...args) {
    changie(cwd, "batch", version, ...args);
    changie(cwd, "merge");
  }

  function project() {
    const cwd = repository({});
    changie(cwd, "init");
    note(cwd, "Old note");
    releaseWithChangie(cwd, "v1.0.0");
    return cwd;
  }

  it("keeps our release at its next merge, and goes on from our version", () => {
    const cwd = project();
    note(cwd, "Their fragment");
    release(cwd, "1.1.0");
    const written = read(cwd);
    changie(cwd, "merge");
    expect(read(cwd).replace(/\n+/g, "\n")).toBe(written.replace(/\n+/g, "\n"));

    runCli(["add", "Our fragment", "--kind", "bug"], { cwd });
    release(cwd, "1.2.0");
    note(cwd, "Later note");
    releaseWithChangie(cwd, "patch");
    expectOnce(
      read(cwd),
      "v1.2.1",
      "Later note",
      "v1.2.0",
      "Our fragment",
      "v1.1.0",
      "Their fragment",
      "Old note",
    );
  });

  it("keeps a project's first release", () => {
    const cwd = repository({});
    changie(cwd, "init");
    note(cwd, "First note");
    release(cwd, "1.0.0");
    changie(cwd, "merge");
    expectOnce(read(cwd), "## 1.0.0", "First note");
  });

  it("is left a fragment with a custom field", () => {
    const cwd = project();
    writeFiles(cwd, {
      ".changie.yaml": `${read(cwd, ".changie.yaml")}custom:\n- key: Migration\n  type: string\n`,
    });
    note(cwd, "New note", "--custom", "Migration=Run the script");
    expectRefusal(cwd, "1.1.0", "changie batch v1.1.0");
  });

  it("is left the fragments that it has listed as unreleased", () => {
    const cwd = project();
    note(cwd, "New note");
    changie(cwd, "merge", "--include-unreleased", "## Unreleased");
    expectRefusal(cwd, "1.1.0", "changie batch v1.1.0");
  });
});

describe.each(CHANGESETS)("Changesets %i", (major) => {
  const bin = join(installed, `node_modules/changesets-${major}/bin.js`);
  const changeset = (cwd, ...args) => run(cwd, process.execPath, bin, ...args);
  const note = (cwd, name, bump) =>
    writeFiles(cwd, {
      [`.changeset/${name.toLowerCase()}.md`]: `---\n"lamp": ${bump}\n---\n\n${name} note\n`,
    });
  const versionOf = (cwd) => JSON.parse(read(cwd, "package.json")).version;

  function project() {
    const cwd = repository({
      "package.json": { name: "lamp", version: "0.9.0" },
      ".changeset/config.json": { baseBranch: "main", prettier: false, format: false },
    });
    note(cwd, "Old", "major");
    changeset(cwd, "version");
    return cwd;
  }

  it("is left a changeset whose bump is not made yet", () => {
    const cwd = project();
    note(cwd, "New", "minor");
    expectRefusal(cwd, "1.1.0", "changeset version");
    changeset(cwd, "version");
    expect(versionOf(cwd)).toBe("1.1.0");
  });

  it("goes on from our release once package.json has its version", () => {
    const cwd = project();
    note(cwd, "New", "minor");
    writeFiles(cwd, { "package.json": { name: "lamp", version: "1.1.0" } });
    release(cwd, "1.1.0");
    note(cwd, "Later", "patch");
    changeset(cwd, "version");
    expectOnce(read(cwd), "1.1.1", "Later note", "1.1.0", "New note", "1.0.0", "Old note");
  });

  it("keeps the changesets of its pre-releases, and the files that it ignores", () => {
    const cwd = project();
    changeset(cwd, "pre", "enter", "rc");
    note(cwd, "Early", "minor");
    changeset(cwd, "version");
    if (major > 2) writeFiles(cwd, { ".changeset/AGENTS.md": "Write one changeset for each change.\n" });
    const kept = readFiles(join(cwd, ".changeset"));
    runCli(["add", "Our fragment"], { cwd });
    release(cwd, "1.1.0-rc.1");
    expect(readFiles(join(cwd, ".changeset"))).toEqual(kept);
    expectOnce(read(cwd), "Our fragment", "Early note");
    expect(read(cwd)).not.toContain("Write one changeset");

    note(cwd, "Late", "patch");
    expectRefusal(cwd, "1.1.0-rc.2", "changeset version");
    changeset(cwd, "pre", "exit");
    expectRefusal(cwd, "1.1.0", "changeset version");
    changeset(cwd, "version");
    expectOnce(read(cwd).split("## 1.1.0-rc")[0], "## 1.1.0", "Early note", "Late note");
  });
});

describeWith("towncrier")("towncrier", () => {
  const MARKER = "<!-- towncrier release notes start -->";
  const build = (cwd, version) => run(cwd, "towncrier", "build", "--yes", "--version", version);
  const type = (directory, name) =>
    `[[tool.towncrier.type]]\ndirectory = "${directory}"\nname = "${name}"\nshowcontent = true\n`;

  function project(filename = "CHANGELOG.md", settings = "") {
    const cwd = repository({
      "pyproject.toml":
        `[tool.towncrier]\nname = "lamp"\ndirectory = "notes"\nfilename = "${filename}"\n${settings}` +
        type("bugfix", "Bugfixes") +
        type("perf", "Speed"),
      [filename]: `# Changelog\n\n${MARKER}\n`,
      "notes/1.bugfix.md": "Old note\n",
      "notes/template.md":
        "{% for _, types in sections.items() %}{% for type, notes in types.items() %}\n\n" +
        "### {{ definitions[type].name }}\n\n{% for text, issues in notes.items() %}\n" +
        "- {{ text }} ({{ issues|join(', ') }})\n{% endfor %}{% endfor %}{% endfor %}\n\n",
    });
    build(cwd, "1.0.0");
    return cwd;
  }

  it("goes on from our release, and keeps its template and a file that git ignores", () => {
    const cwd = project("CHANGELOG.md", 'template = "notes/template.md"\ntitle_format = "## {version}"\n');
    const template = read(cwd, "notes/template.md");
    writeFiles(cwd, {
      ".gitignore": "TODO\n",
      "notes/TODO": "Private plan\n",
      "notes/fix-crash.bugfix": "Crash note\n",
      "notes/PROJ-12.bugfix.md": "Ticket note\n",
      "notes/15.perf": "Quick note\n",
    });
    expect(release(cwd, "1.1.0")).toContain("notes/TODO");
    expect(readFiles(join(cwd, "notes"))).toEqual({ TODO: "Private plan\n", "template.md": template });

    writeFiles(cwd, { "notes/16.bugfix.md": "Later note\n" });
    commit(cwd);
    build(cwd, "1.2.0");
    for (const note of ["Crash note", "Ticket note", "PROJ-12", "Quick note", "#15"])
      expectOnce(read(cwd), MARKER, "1.2.0", "Later note", "1.1.0", note, "1.0.0", "Old note");
    expect(read(cwd)).not.toMatch(/Private plan|\{%/);
  });

  it("has an empty fragment released as its number", () => {
    const cwd = project();
    writeFiles(cwd, { "notes/2.bugfix.md": "New note\n", "notes/3.perf": "" });
    release(cwd, "1.1.0");
    writeFiles(cwd, { "notes/4.bugfix.md": "Later note\n" });
    commit(cwd);
    build(cwd, "1.2.0");
    for (const note of ["New note", "#3"]) expectOnce(read(cwd), "Later note", note, "Old note");
  });

  it("is left the fragments of a changelog in reStructuredText", () => {
    const cwd = project("docs/whatsnew.rst");
    writeFiles(cwd, { "notes/2.bugfix.md": "New note\n" });
    expectRefusal(cwd, "1.1.0", "towncrier build --version 1.1.0");
    expect(existsSync(join(cwd, "CHANGELOG.md"))).toBe(false);
  });
});

describeWith("scriv")("scriv", () => {
  it("goes on from our release, and keeps a fragment template", () => {
    const note = (second, text) => ({
      [`changelog.d/20300101_12000${second}_ann.md`]: `### Fixed\n\n- ${text}\n`,
    });
    const kept = {
      "scriv.ini": "[scriv]\nformat = md\nmd_header_level = 2\n",
      "new_fragment.md.j2": "### Added\n",
    };
    const cwd = repository({
      "CHANGELOG.md": "# Changelog\n\n<!-- scriv-insert-here -->\n",
      ...note(1, "Old note"),
    });
    writeFiles(join(cwd, "changelog.d"), kept);
    run(cwd, "scriv", "collect", "--version", "1.0.0");
    writeFiles(cwd, note(2, "New note"));
    release(cwd, "1.1.0");
    expect(readFiles(join(cwd, "changelog.d"))).toEqual(kept);
    writeFiles(cwd, note(3, "Later note"));
    run(cwd, "scriv", "collect", "--version", "1.2.0");
    expectOnce(read(cwd), "scriv-insert-here", "Later note", "New note", "Old note");
  });
});
