import { describe, expect, it } from "vitest";
import { runCli, tempFolder } from "../support/cli.js";

const CHANGELOG = `## 1.1.0

### Fixed

- Close the socket when \`--dry-run\` is set ([#12](https://example.org/o/r/pull/12), [@ann](https://example.org/ann))
- ${"Filler words. ".repeat(60)}Then the needle. ${"More filler. ".repeat(60)}

## 1.0.0

The first version that runs on a toaster.

### Added

- Open a socket \u001b[2J at start
`;

function search(args, { env, cwd = tempFolder({ "CHANGELOG.md": CHANGELOG }) } = {}) {
  return runCli(["search", ...args], { cwd, env });
}

describe("changelore search", () => {
  it("prints each note with its release, kind, credits and place", () => {
    expect(search(["--", "--dry-run"]).stdout).toBe(
      "1.1.0  bug\n  Close the socket when --dry-run is set\n  #12  @ann  CHANGELOG.md:5\n\n1 note.\n",
    );
  });

  it("gives the same JSON from the cache as without it", () => {
    const cwd = tempFolder({ "CHANGELOG.md": CHANGELOG });
    const [first, ...others] = [[], [], ["--no-cache"]].map(
      (more) => search(["socket", "--json", "--limit", "1", ...more], { cwd }).json,
    );
    expect(first).toMatchObject({ schemaVersion: 1, total: 2, facets: { kind: { bug: 1, feature: 1 } } });
    expect(first.results).toHaveLength(1);
    expect(others).toEqual([first, first]);
  });

  it("tells of a typo and an unknown value on stderr, and succeeds with no match", () => {
    expect(search(["sockte", "kind:bugs"])).toMatchObject({
      status: 0,
      stdout: "No note matches.\n",
      stderr: 'No note has "sockte". Searched for: socket.\nNo note in these inputs has kind:bugs.\n',
    });
  });

  it("lists partial matches under their own heading, and the queries that find notes", () => {
    const { stdout } = search(["why closing sockets zebra"]);
    expect(stdout).toMatch(
      /^No note matches every word.\n\nRelated notes.*\n\n1.1.0 {2}bug\n {2}Close the socket/,
    );
    expect(stdout).toMatch(/These queries find notes:\n {2}why closing sockets {2}\(1 note\)\n$/);
  });

  it("prints prose with its release and line", () => {
    expect(search(["toasters"]).stdout).toContain(
      "1.0.0\n  The first version that runs on a toaster.\n  CHANGELOG.md:10\n",
    );
  });

  it("shows the part of a long note that matches, marked", () => {
    const { stdout } = search(["needle"], { env: { FORCE_COLOR: "1" } });
    expect(stdout).toContain("\u001b[33mneedle");
    expect(stdout.length).toBeLessThan(600);
  });

  it("prints no control code from a note", () => {
    const { stdout } = search(["start"]);
    expect(stdout).toContain("Open a socket");
    expect(stdout).not.toContain("\u001b");
  });

  it.each([[[]], [["x", "--limit", "many"]], [["--dry-run"]]])("refuses %j", (args) => {
    expect(search(args)).toMatchObject({ status: 2, stdout: "" });
  });
});
