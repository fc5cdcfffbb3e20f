import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fragment } from "../release/support.js";
import { expectRefusal, libUrl, runCapped, startNodeCapped } from "../support/capped.js";
import { bin, readFiles, runCli, startCli, tempFolder } from "../support/cli.js";
import { sampleOf } from "../support/samples.js";

describe("add and release", () => {
  it("do what the docs show", () => {
    const cwd = tempFolder();
    const script = `changelore() { "${process.execPath}" "${bin}" "$@"; }\n${sampleOf("docs/releasing.md", "release.sh")}`;
    execFileSync("sh", ["-ec", script], { cwd, stdio: "pipe" });
    expect(readFiles(cwd)).toEqual({ "CHANGELOG.md": sampleOf("docs/releasing.md", "CHANGELOG.md") });
  });

  it("print the plan of a dry run, and change nothing", () => {
    const files = { "CHANGELOG.md": "## 1.0.0\n\n- Old\n", "changelog.d/a.md": fragment("New", "pr: 2") };
    const cwd = tempFolder(files);
    expect(runCli(["release", "1.1.0", "--dry-run"], { cwd }).stdout).toBe(
      "Write 1.1.0 with 1 note to CHANGELOG.md:\n\n@@ line 1\n+## 1.1.0\n+\n+- New (#2)\n+\n ## 1.0.0\n \n\n" +
        "Remove changelog.d/a.md\n",
    );
    expect(readFiles(cwd)).toEqual(files);
  });

  it.each([
    ["--kind", "featur", 'Did you mean "feature"?'],
    ["--kind", "breaking", "Give --action-required"],
    ["--package", "lamp", "has no workspaces"],
  ])("refuse %s %s with a hint", (option, value, hint) => {
    const cwd = tempFolder();
    const { status, stderr } = runCli(["add", "Text", option, value], { cwd });
    expect([status, readFiles(cwd)]).toEqual([2, {}]);
    expect(stderr).toContain(hint);
  });

  it("never wait for a text on an open pipe", async () => {
    const child = startCli(["add"], { cwd: tempFolder() });
    expect(await new Promise((resolve) => child.on("exit", resolve))).toBe(2);
  });
});

describe("releases at the same time", () => {
  const files = {
    "CHANGELOG.md": "## 1.0.0\n\n- Old\n",
    "changelog.d/a.md": fragment("The only note", "actionRequired: false"),
  };

  async function finished(child) {
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
    return { status, stderr: stderr.join("") };
  }

  /** Starts a process that takes the project's lock and never gives it back. */
  async function holdLock(cwd) {
    const script = `import { withLock } from "${libUrl("io/lock.js")}";
      await withLock(".changelore-release.lock", () => new Promise(() => setInterval(console.log, 50)));`;
    const holder = startNodeCapped(["--input-type=module", "--eval", script], { cwd, seconds: 60 });
    await once(holder.stdout, "data");
    return holder;
  }

  it("put a note into exactly one release", async () => {
    const cwd = tempFolder(files);
    // The runs queue up behind a held lock, so that they all go for it at the same moment.
    const holder = await holdLock(cwd);
    const versions = ["1.1.0", "1.2.0", "1.3.0", "1.4.0"];
    const children = versions.map((version) => startCli(["release", version], { cwd }));
    const waiting = await Promise.all(children.map((child) => once(child.stderr, "data")));
    expect(waiting.map(String)).toEqual(versions.map(() => "Waiting for another release to finish.\n"));
    expect(readFiles(cwd)).toEqual(files);

    const running = Promise.all(children.map(finished));
    holder.kill();
    const results = await running;
    const winner = versions[results.findIndex(({ status }) => status === 0)];
    expect(results.filter(({ stderr }) => stderr.includes("Nothing to release"))).toHaveLength(3);
    expect(readFiles(cwd)).toEqual({
      "CHANGELOG.md": `## ${winner}\n\n- The only note\n\n${files["CHANGELOG.md"]}`,
    });
    expect(readdirSync(cwd)).toEqual(["CHANGELOG.md", "changelog.d"]);
  });

  it("take over the lock of a run that was killed", async () => {
    const cwd = tempFolder(files);
    const holder = await holdLock(cwd);
    holder.kill("SIGKILL");
    await once(holder, "exit");
    expect(existsSync(join(cwd, ".changelore-release.lock"))).toBe(true);
    expect(runCli(["release", "1.1.0"], { cwd }).status).toBe(0);
    expect(readFiles(cwd)["CHANGELOG.md"]).toContain("The only note");
    expect(readdirSync(cwd)).toEqual(["CHANGELOG.md", "changelog.d"]);
  });
});

describe("on a full disk", () => {
  it("add leaves no file", () => {
    const cwd = tempFolder();
    expectRefusal(runCapped(["add", "Fix it"], { cwd, blocks: 0 }), /Cannot write changelog\.d.fix-it/);
    expect(readFiles(cwd)).toEqual({});
  });

  it("release changes nothing", () => {
    const files = {
      "CHANGELOG.md": `## 1.0.0\n\n${"- Old\n".repeat(500)}`,
      "changelog.d/a.md": fragment("New"),
    };
    const cwd = tempFolder(files);
    expectRefusal(runCapped(["release", "1.1.0"], { cwd, blocks: 2 }), /Cannot write CHANGELOG\.md/);
    expect(readFiles(cwd)).toEqual(files);
    expect(readdirSync(cwd)).toEqual(["CHANGELOG.md", "changelog.d"]);
  });
});
