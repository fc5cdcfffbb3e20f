// `--uses` with a library's changelog: what its notes take away must not pass, however they word it.
import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { SIGNS } from "../../../src/meaning/statements/suspicion.js";
import { diffReleases, judgeGates } from "../../../src/query/index.js";

const reportOn = (notes, text, name = "app.py", earlier = "- Light it") =>
  diffReleases(parseChangelog(`## 2.0.0\n\n${notes}\n\n## 1.0.0\n\n${earlier}\n`), "1.0.0", "2.0.0", {
    files: [{ name, text }],
  });

/** The gravest status in the file. */
const statusOf = async (...given) => (await reportOn(...given)).uses[0]?.status ?? "none";
const GONE = /^(?:removed|unknown)$/;

describe("a note in words that no rule knows", () => {
  it.each(SIGNS.flatMap(({ suspicion, examples }) => examples.map((example) => [example, suspicion])))(
    "%j trips the gate for a %s",
    async (note, gate) => {
      const report = await reportOn(`### Changed\n- ${note}`, "old_door()");
      expect(judgeGates(report, [gate]).outcome).toBe("tripped");
      expect(judgeGates(report, ["removal"]).outcome).toBe(gate === "removal" ? "tripped" : "clear");
    },
  );

  it.each([
    "### Removed\n- Deprecated `old_door()` function",
    "### Removed\n- `old_door()` was deprecated in 0.9.",
    "### Removed\n- Old helpers:\n  - `old_door()`",
    "### Removed\n- Use `door()` instead of `old_door()`",
    "### Removed\n#### `old_door()`\n\nUse something else.",
    "### Removed\n| Old | New |\n|-|-|\n| `old_door()` | `door()` |",
    "### Deprecations and Removals\n- `old_door()`",
    "### Renamed\n- `old_door()` -> `door()`",
    "- These methods were removed:\n  - `old_door()`",
    "- Removed `old_door()` deprecated since 0.9",
    "- Removed `old_door()` for 3.8 compatibility",
    "- Removed old_door().",
    "- Removed old_door() in favor of `door()`",
    "- Removed the `old_door()` error handler",
    "- The `old_door()` shim was dropped without replacement",
    "- `old_door()` is not accepted anymore",
    "- Removed `old_door()` since Node 18.0 has it built in",
    "### Removed\n- The `old_door()` helper and deprecated aliases",
    "- `old_door()` was slow. This function has been removed.",
    "- Renamed `old_door()` to `door()`. No alias is provided.",
  ])("%j takes the thing away", async (notes) => {
    expect(await statusOf(notes, "old_door()")).toMatch(GONE);
  });

  it.each([
    "- Renamed `old_door()` to `door()`; the old name is deprecated.",
    "- `old_door()` is deprecated and will be removed in 2.0.5.",
  ])("%j leaves it for now", async (notes) => {
    expect(await statusOf(notes, "old_door()")).toBe("deprecated");
  });

  it.each([
    "### Removed\n- Removed `hatch()`, use `new_door()` instead",
    "### Removed\n- The `lock` argument of `new_door()`",
    "### Removed\n| Old | New |\n|-|-|\n| `hatch()` | `new_door()` |",
    "- Renamed `hatch()` and `lid()` to `door()` and `new_door()`",
    "- Fix a crash when `new_door()` is removed",
    "- `new_door()` now removes its files",
    "- `new_door()` no longer leaks",
    "- `new_door()` does not crash anymore",
    "- `new_door()` handles deleted files",
    "- Remove `new_door()` size limit",
    "- Added `remove()` and `new_door()`",
    "- Remove deprecated code.\n- Speed up `new_door()`",
    "### Fixed\n- Replace `new_door()` with a faster call",
  ])("%j only mentions the thing", async (notes) => {
    expect(await statusOf(notes, "new_door()")).toBe("mentioned");
  });

  it.each([
    "### Deprecated\n- `old_door()`",
    "- We have deprecated `old_door()`",
    "- `old_door()` is slow and deprecated; use `door()`",
  ])("a blanket removal reaches what an earlier release deprecated in %j", async (earlier) => {
    const report = await reportOn(
      "- Remove previously deprecated code.",
      "old_door()\ndoor()",
      "app.py",
      earlier,
    );
    expect(report.uses).toMatchObject([{ name: "old_door()", status: "unknown" }]);
    expect(judgeGates(report, ["deprecation"]).outcome).toBe("tripped");
  });

  it("a removal that is announced for the project by name falls due", async () => {
    const earlier = "- `old_door()` is deprecated and will be removed in Kiln 2.0.";
    expect(await statusOf("- Oil it", "old_door()", "app.py", earlier)).toBe("removed");
  });
});

describe("a removed name in the user's files", () => {
  it.each([
    ["kiln.load_config()", "from kiln import load_config"],
    ["kiln.doors.open", "from kiln import doors\ndoors.open(1)"],
    ["KilnDOM.render", 'import { render } from "kiln-dom";'],
    ["kiln.heat", "import kiln as k\nk.heat(1)"],
    ["Shelf.append()", "shelf_1 = Shelf()\nshelf_1.append(1)"],
    ["door.get()", "door\n  .get()"],
    ["Session", "from kiln import Session"],
    ["<Switch>", "return <Switch />;"],
    ["@cached", "@cached\ndef fire(): pass"],
    ["timeout=", "timeout   = 1"],
    ["timeout", "fire({ timeout })"],
    ["KILN_TOKEN", "echo $KILN_TOKEN"],
    ["server.max_doors", "[server]\nmax_doors = 1"],
    ["server.max_doors", '{ "server.max_doors": 1 }', "kiln.json"],
    ["KILN_TOKEN", "apiVersion: v1\nkind: Pod\nenv:\n- name: KILN_TOKEN", "pod.yaml"],
    ["timeout", "apiVersion: kiln.example/v1\nkind: Kiln\nspec:\n  timeout: 1", "kiln.yaml"],
    ["legacy", "pub use kiln::legacy::*;"],
    ["--coverage", "kiln --coverage.enabled"],
    ["--outFile", "kiln --outFile x"],
    ["--web.old-door", "kiln --web.old-door=1"],
    ["--old-door=MODE", "* * * * * kiln --old-door"],
  ])("%s is found in %j", async (name, text, file) => {
    expect(await statusOf(`- Removed \`${name}\`.`, text, file)).toMatch(GONE);
  });

  it.each([
    ["Shelf.append()", "names = []\nnames.append(1)"],
    ["app.del()", "import redis\napp = 1\nredis.del(1)"],
    ["kiln.load_config()", "def load_config(): pass"],
    ["--web.old-door", "kiln --web.port=1"],
    ["replicas", "apiVersion: apps/v1\nkind: Deployment\nspec:\n  replicas: 1", "app.yaml"],
    ["request.json", "from kiln import request\nimport json"],
    ["name", "apiVersion: v1\nkind: Pod\nmetadata:\n  name: door", "pod.yaml"],
  ])("%s is not taken for %j", async (name, text, file) => {
    expect(await statusOf(`- Removed \`${name}\`.`, text, file)).not.toMatch(GONE);
  });
});

describe("a removed part of a command line", () => {
  it.each([
    ["Removed the `-x` option", "kiln -x build"],
    ["Removed the -x option", "kiln build -x"],
    ["The `-x, --extra` option has been removed", "kiln -x"],
    ["Removed the `--extra` (`-x`) option", 'run(["kiln", "-x"])'],
    ["Removed the `kiln shelf add` command", "./bin/kiln -v shelf add clay"],
    ['The "kiln shelf" command is removed now', "kiln shelf add clay"],
    ["Renamed `kiln init` to `kiln new`", "cd app && kiln init"],
    ["Removed the `init` subcommand", "npx kiln init app"],
    ["Removed the `xml` value of `--format`", "kiln --format xml"],
    ["Removed the `kiln init` command", "npx -y kiln init"],
    ["In `kiln build`, the `--old-door` flag has been removed.", "kiln build --old-door"],
    ["**`--old-door` has been removed** The flag had no effect.", "kiln --old-door"],
    ["Removed the `-j` option", "kiln -j4"],
    ["Removed the `kiln init` command", "KILN_HOME=/opt/kiln \\\n  kiln init"],
    ["Removed the `-x` option", "find . -exec \\\n  kiln -x {} +"],
    ["Removed the `-x` option", "kiln -vx build"],
    ["Removed the `kiln init` command", "kiln -v \\\n  init app"],
    ["Removed the `kiln init` command", "case $1 in\n  * ) kiln init ;;\nesac"],
    ["Removed the `kiln init` command", "services:\n  app:\n    command: [kiln, init]"],
    ["Removed the `kiln init` command", "build job:\n  command:\n    - kiln\n    - init"],
    ["Removed the `kiln init` command", "apiVersion: v1\nkind: Pod\nimage: acme/kiln:1\nargs:\n- init"],
    ["Removed `void old_door`", "old_door()"],
    ["Removed `KILN_LEGACY`", "#ifdef KILN_LEGACY\n#endif"],
  ])("of %j is found in %j", async (note, text) => {
    expect(await statusOf(`- ${note}`, text, "run.sh")).toMatch(GONE);
  });

  it.each([
    ["Removed the `-x` option", "set -x\nif [ -x kiln ]; then y = a-x; fi"],
    ["Removed `-x`, use `--extra`", "kiln --extra"],
    ["Removed the `kiln init` command", "git init && kiln build"],
    ["Renamed `kiln init` to `kiln new`", "kiln new"],
    ["`kiln run` has removed the old generators", "kiln run"],
    ["Removed the `kiln init` command", "kiln run init"],
    ["Removed the `init` subcommand", "mkdir init"],
    ["Removed the `-x` option", "tar \\\n  -xf kiln.tar"],
    ["Removed the `-x` option", "kiln -extra -fix"],
    ["Removed the `kiln init` command", "/**\n * Run kiln init first.\n */\nfire();"],
    ["Removed the `kiln init` command", "image: acme/kiln\ncommand: [git, init]"],
  ])("of %j is not found in %j", async (note, text) => {
    expect(await statusOf(`- ${note}`, text, "run.sh")).not.toMatch(GONE);
  });
});

it.each([
  "target:\n  group: jobs\n  version: v1beta1\n  kind: Job",
  "apiVersion: >-\n  jobs/v1beta1\nkind: Job",
  "apiVersion: jobs/v1beta1\nkind: JobList",
])("a removed API version is found in %j", async (manifest) => {
  const note = "- The `jobs/v1beta1` API version of Job is no longer served.";
  expect(await statusOf(note, manifest, "job.yaml")).toBe("removed");
});

it.each([
  "We've removed the `old_door()` decorator to keep things simple",
  "Finally remove the long-deprecated `old_door()` — use `door()`",
])("%j is one row, and trips the gate without files too", async (note) => {
  const notes = `### Changed\n- ${note}`;
  expect((await reportOn(notes, "old_door()")).uses).toMatchObject([{ status: "removed" }]);
  const report = await diffReleases(
    parseChangelog(`## 2.0.0\n${notes}\n## 1.0.0\n- Light it`),
    "1.0.0",
    "2.0.0",
  );
  expect(judgeGates(report, ["removal"]).outcome).toBe("tripped");
});

it.each([
  ["- Renamed `OldDoor` to `Door`", "OldDoor()", "app.py"],
  ["- Rename `Door::open` into `Door::unlock`", "Door::open()", "main.rs"],
  ["- Removed `\\Kiln\\Coal\\Chute`", "new \\Kiln\\Coal\\Chute();", "app.php"],
  ["- Removed `::Kiln::CoalChute`", "::Kiln::CoalChute.new", "app.rb"],
  ["- Remove `-profile`", "kiln -profile out", "run.sh"],
  ["- Deprecated method `old_door()` is gone", "old_door()", "app.py"],
  ["### Breaking changes\n- Use `new_door` instead of `old_door`", "old_door()", "app.py"],
  ["- Removed the `kiln init` command", "services:\n  a:\n    image: acme/kiln\n    command: init", "a.yml"],
])("%j takes away %j", async (notes, text, name) => {
  expect(await statusOf(notes, text, name)).toMatch(GONE);
});

it.each([
  ["- Renamed `OldDoor` into `NewDoor`", "NewDoor()"],
  ["- Remove `-profile`", "kiln no-profile"],
  ["### Changed\n- The `temp_dir` is now deleted on exit", "temp_dir = 1"],
  ["### Changed\n- Use `new_door` instead of `old_door`", "old_door()"],
])("%j leaves %j", async (notes, text) => {
  expect(await statusOf(notes, text)).not.toMatch(GONE);
});

it.each([
  ["Remove `kiln.fire()`", "kiln(clay, 2).fire(true)"],
  ["Removed `$http.get()`.", "$http.get(1)"],
  ["`Shelf::add()` was removed", "$shelf->add($pot);"],
  ["`Shelf::add()` was removed", "TopShelf::add($pot);"],
  ["`options.cwd` has been removed.", "fire({ cwd: '/app' })"],
  ["The `Options.Timeout` field has been removed.", "o := &kiln.Options{Timeout: 5}"],
  ["The `Door.Timeout` field has been removed.", "d := &kiln.Door{Timeout: 5}"],
  ["Remove `Source` in favor of `Fuel`.", "use kiln::{\n    Door,\n    Source,\n};"],
  ["Remove `Source` in favor of `Fuel`.", "fn fire<S: Source>(s: S) {}"],
  ["Kiln::Door#lid has been renamed to cover.", "Kiln::Door.all.each { |door| door.lid }"],
])("%j is found in the code %j", async (note, text) => {
  expect(await statusOf(`- ${note}`, text, "app.src")).toMatch(GONE);
});

it.each([
  ["Remove `kiln.fire()`", "gun(clay).fire(true)"],
  ["Remove `kiln.Open()`", 'import (\n\t"os"\n\t"acme/kiln"\n)\nos.Open(name)'],
  ["Remove `kiln.fire`", "from kiln import (\n    door)\nfrom gun import fire\nx = f(\n  1\n)"],
  ["Remove `Source`.", "<h1>Open Source</h1>"],
  ["`options.cwd` has been removed.", "fire(cwd)"],
  ["Renamed the option from `max_size` to `size_limit`.", "fire(size_limit=1)"],
])("%j is not found in the code %j", async (note, text) => {
  expect(await statusOf(`- ${note}`, text, "app.src")).not.toMatch(GONE);
});

it.each([
  ["Promoted `HttpClient` to stable.", "Removed `HttpClient`.", "removed"],
  ["Add it", "Remove feature gate for `HttpClient::open`", "mentioned"],
])("keeps a class apart from a gate: %j, then %j", async (earlier, note, status) => {
  const catalog = parseChangelog(`## 1.2.0\n- ${note}\n## 1.1.0\n- ${earlier}`);
  const { uses } = await diffReleases(catalog, "1.1.0", "1.2.0", { uses: ["HttpClient::open();"] });
  expect(uses.map((row) => row.status)).toEqual([status]);
});
