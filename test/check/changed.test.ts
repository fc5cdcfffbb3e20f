import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { onChangedLines } from "../../src/check/changed.js";
import { check } from "../../src/check/index.js";
import { editsSince } from "../../src/inputs/changed-lines.js";
import { loadProject } from "../../src/inputs/index.js";
import { readText } from "../../src/io/disk.js";
import { splitLines } from "../../src/util/lines.js";
import { tempFolder, writeFiles } from "../support/cli.js";
import { git } from "../support/git.js";

const OLD = [
  "## 1.1.0",
  "- TBD",
  "- Vent the fumes",
  "  before a firing ([#5](https://github.com/acme/kiln/pull/5))",
  "- Cool slowly",
  "  ```",
  "  kiln cool",
  "",
  "kiln wait",
  "  ```",
  "## 1.0.0",
  "- Light the fire",
  "",
].join("\n");

function commit(cwd) {
  git(cwd, ["add", "."]);
  git(cwd, ["commit", "-qm", "Change"]);
}

function repository(files = { "CHANGELOG.md": OLD }) {
  const cwd = tempFolder(files);
  git(cwd, ["init", "-qb", "main"]);
  commit(cwd);
  return cwd;
}

async function newFaults(cwd, ref = "main") {
  const { catalog, config, paths } = await loadProject({ cwd, cache: false });
  const linesOf = (file) => splitLines(readText(paths.get(file)));
  const found = onChangedLines(check({ catalog, config, linesOf }), await editsSince(ref, paths), linesOf);
  return found.map(({ source, rule }) => `${source.file}:${source.line} ${rule}`);
}

describe("--changed-since", () => {
  it.each([
    ["nothing", OLD, []],
    ["other line ends", OLD.replaceAll("\n", "\r\n"), []],
    ["another encoding", Buffer.from(`\ufeff${OLD}`, "utf16le"), []],
    ["a sound note beside an old fault", OLD.replace("- TBD\n", "- One\n- TBD\n- Two\n"), []],
    ["a note taken away below an old fault", OLD.replace(/- Vent.*\n.*\n/, ""), []],
    ["a faulty note", OLD.replace("- TBD", "- N/A\n- TBD"), ["2 placeholder-note"]],
    ["a note's second line", OLD.replace("[#5]", "[#6]"), ["3 label-url-mismatch"]],
    ["a fence's end taken away", OLD.replace("wait\n  ```", "wait"), ["6 unclosed-fence"]],
    ["a heading that repeats an old one", `## 1.1.0 - 2024-05-14\n- New\n${OLD}`, ["1 duplicate-version"]],
    ["a heading above a newer one", `## 0.9.0\n- New\n${OLD}`, ["1 version-order"]],
  ])("after %s", async (_, text, expected) => {
    const cwd = repository();
    writeFiles(cwd, { "CHANGELOG.md": text });
    expect(await newFaults(cwd)).toEqual(expected.map((fault) => `CHANGELOG.md:${fault}`));
  });

  it("counts untracked files, and points at a fragment's kind", async () => {
    const cwd = repository();
    writeFiles(cwd, { "changelog.d/é 1.md": "---\npr: 3\nkind: bgu\n---\nSeal the door\n" });
    expect(await newFaults(cwd)).toEqual(["changelog.d/é 1.md:3 unknown-kind"]);
  });

  it.each([true, false])("follows a rename (committed: %s)", async (isCommitted) => {
    const cwd = repository();
    git(cwd, ["checkout", "-qb", "topic"]);
    renameSync(join(cwd, "CHANGELOG.md"), join(cwd, "HISTORY.md"));
    writeFiles(cwd, { "HISTORY.md": `${OLD}- TODO\n` });
    if (isCommitted) commit(cwd);
    expect(await newFaults(cwd)).toEqual(["HISTORY.md:13 placeholder-note"]);
  });

  it("does not blame a branch for what was mended after it left", async () => {
    const cwd = repository({ "app/CHANGELOG.md": OLD });
    git(cwd, ["branch", "topic"]);
    writeFiles(cwd, { "app/CHANGELOG.md": OLD.replace("TBD", "Glaze evenly") });
    commit(cwd);
    git(cwd, ["checkout", "-q", "topic"]);
    expect(await newFaults(join(cwd, "app"))).toEqual([]);
  });

  it.each(["nowhere", "--output=written", "", "main..main", "^main"])(
    "refuses the revision %j",
    async (ref) => {
      const cwd = repository();
      await expect(newFaults(cwd, ref)).rejects.toThrow("git knows no commit");
      expect(existsSync(join(cwd, "written"))).toBe(false);
    },
  );

  it("refuses a folder outside git", async () => {
    await expect(newFaults(tempFolder({ "CHANGELOG.md": OLD }))).rejects.toThrow("is in no repository");
  });
});
