import { expect, it } from "vitest";
import { runCli, tempFolder } from "../support/cli.js";

const files = { "CHANGELOG.md": "## 1.1.0\n\n### Changes by Kind\n\n- fix: Seal the door (#1, @ada)\n" };
const withDialect = (dialect) =>
  tempFolder({ ...files, "changelore.config.json": JSON.stringify({ dialect }) });

it("says which dialect a changelog has only when asked", () => {
  const cwd = tempFolder(files);
  expect(runCli(["check", "--list-dialects"], { cwd }).stdout).toBe(
    'CHANGELOG.md: kubernetes, because it has the heading "Changes by Kind".\n',
  );
  const { stdout, stderr } = runCli(["check"], { cwd });
  expect(stdout + stderr).not.toContain("kubernetes");
});

it("follows the config", () => {
  const cwd = withDialect({ commitPrefixes: true });
  expect(runCli(["check", "--list-dialects", "--json"], { cwd }).json.dialects).toMatchObject([
    { file: "CHANGELOG.md", name: "kubernetes", switches: { commitPrefixes: true, fullTrailers: true } },
  ]);
  expect(JSON.parse(runCli(["export"], { cwd }).stdout).entries[0].kind).toBe("bug");
});
