import { spawnSync } from "node:child_process";
import { afterAll, expect, it } from "vitest";
import { runCli, tempFolder } from "../support/cli.js";

const job = "apiVersion: jobs/v1beta1\nkind: Job\n";
const cwd = tempFolder(
  {
    "CHANGELOG.md": "## 1.1.0\n- Deprecated beta APIs are no longer served. (#7)\n## 1.0.0\n- First\n",
    ".gitignore": "deploy/old.yaml\nrendered/\n",
    "deploy/JOB.YAML": job,
    "deploy/.hidden/job.tpl": job,
    "deploy/main.tf": 'x = 1\napiVersion = "jobs/v1beta1"\n',
    "deploy/old.yaml": job,
    "deploy/logo.png": "\0\0\0\0\0 jobs/v1beta1",
    "deploy/__init__.py": "",
    "rendered/job.yaml": job,
    "nothing/.gitkeep": "",
    "team/table.yaml": "deprecated-versions:\n- {version: jobs/v1beta1, kind: Job, removed-in: v1.4.0}\n",
    "team/table.json": { lifecycle: "table.yaml" },
    "team/accept.json": { accept: [7] },
  },
  afterAll,
);
spawnSync("git", ["init", "--quiet"], { cwd });
const run = (line, input = "") =>
  runCli(`diff 1.0.0 1.1.0 -i CHANGELOG.md --json --fail-on removal ${line}`.split(" "), { cwd, input });

it("reads a folder's text files that git does not ignore, and a folder that it ignores whole", () => {
  const { status, json, stderr } = run("--uses deploy --uses rendered");
  expect(json.uses.map(({ file, line }) => `${file}:${line}`)).toEqual([
    "deploy/.hidden/job.tpl:1",
    "deploy/JOB.YAML:1",
    "deploy/main.tf:2",
    "rendered/job.yaml:1",
  ]);
  expect(status).toBe(1);
  expect(stderr).toContain(
    "deploy/.hidden/job.tpl:1 and 2 more: jobs/v1beta1 Job may be removed (CHANGELOG.md:2",
  );
});

it.each([
  ["--uses rendered --uses -", 2, "nothing to check in standard input"],
  ["--uses nothing", 2, "cannot judge"],
  ["--uses rendered --lifecycle CHANGELOG.md", 2, "not a lifecycle table"],
  ["--uses rendered --lifecycle team/table.yaml", 0, ""],
  ["--uses rendered --config team/table.json", 0, ""],
  ["--uses rendered --accept 7", 0, ""],
  ["--uses rendered --config team/accept.json", 0, ""],
])("%s exits with %i", (line, status, words) => {
  expect(run(line)).toMatchObject({ status, stderr: expect.stringContaining(words) });
});
