import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { judgeGates } from "../../../src/query/diff/gate.js";
import { diffReleases, lookUp } from "../../../src/query/index.js";
import { bare, linked } from "../../support/parsed.js";
import { changelogOf } from "../../support/releases.js";

const outcomeOf = (report, ...gates) => judgeGates(report, gates).outcome;
const between = (body, options) =>
  diffReleases(parseChangelog(`## 2.0.0\n${body}\n## 1.0.0\n- First`), "1.0.0", "2.0.0", options);

describe("prose", () => {
  it.each([
    "### Major themes\n#### New config\n> ⚠️ Breaking change\n\nThe file has moved.\n### Fixed\n- A leak",
    "This release has several breaking changes.\n- A fix",
  ])("%j asks for action, however the report is narrowed", async (body) => {
    const report = await between(body, { uses: ["run()"] });
    expect(outcomeOf(report, "action-required")).toBe("tripped");
    const [{ id }] = report.alsoRead;
    expect(report.steps).toEqual([{ release: "2.0.0", changes: [], prose: [id] }]);
    expect(outcomeOf(await between(body, { accept: [id] }), "action-required")).toBe("clear");
  });

  it("that denies a break asks for nothing", async () => {
    const report = await between("This release has no breaking changes.\n- A fix");
    expect(report).toMatchObject({ alsoRead: [], steps: [] });
  });

  it("that removes something trips the gate, as a note under any heading does", async () => {
    expect(outcomeOf(await between("The `--old` flag has been removed.\n- A fix"), "removal")).toBe(
      "tripped",
    );
    expect(outcomeOf(await between("### Added\n- Removed the `--old` flag."), "removal")).toBe("tripped");
  });
});

it("a report says when it crosses a major version in which nothing is marked", async () => {
  expect(await between("- A fix")).toMatchObject({
    crossesMajor: true,
    notices: [expect.stringContaining("major version"), expect.stringContaining("marks nothing as breaking")],
  });
  expect((await between("- **BREAKING**: needs Node 20")).notices).toEqual([
    expect.stringContaining("major"),
  ]);
});

describe("versions as people have them", () => {
  const flaw = { id: "CVE-2030-1", fixedIn: ["1.2.4"], affected: [["1.1.0", "1.2.3"]] };
  const catalog = linked({ "1.3.0-rc.1": [], "1.2.1": [flaw], "1.2.0": [], "1.1.0": [] });

  it.each(["v1.2.1-eks-4d6b1a", "1.2.1-gke.100", "v1.2.1+k3s1", "1.2.1+rke2r1", "1.2.1-00", "1.2"])(
    "%s is 1.2.1, and the report says so",
    async (typed) => {
      const report = await diffReleases(catalog, "1.1.0", typed);
      expect(report).toMatchObject({ to: "1.2.1", cannotJudge: [] });
      expect(report.notices[0]).toContain(`${typed} is taken as`);
    },
  );

  it.each(["1.2.1-rc.1", "1.2.1-nightly.5", "1.3.0", "1.4.2"])(
    "%s is not taken for a later release",
    async (typed) => {
      const to = await diffReleases(catalog, "1.1.0", typed).then(
        ({ to }) => to,
        () => "refused",
      );
      expect(to).toBe(typed.startsWith("1.2") ? "1.2.0" : "refused");
    },
  );

  it("a patch that the inputs lack stops the gate only as TO", async () => {
    const report = await diffReleases(catalog, "1.1.0", "1.2.9-gke.1");
    expect(report).toMatchObject({ to: "1.2.1", gaps: [expect.stringContaining("lack 1.2.9-gke.1")] });
    expect(report.advisories).toMatchObject({ fixed: [{ id: "CVE-2030-1" }], open: [] });
    expect(outcomeOf(report, "removal")).toBe("cannot-judge");
    const fromLacking = await diffReleases(catalog, "1.1.7", "1.2.0");
    expect([outcomeOf(fromLacking, "removal"), outcomeOf(fromLacking, "missing")]).toEqual([
      "clear",
      "cannot-judge",
    ]);
  });

  it("an accepted advisory stays in the report, and trips nothing", async () => {
    const report = await diffReleases(catalog, "1.1.0", "1.2.1", { accept: ["cve-2030-1", "77"] });
    expect(report.advisories.open).toMatchObject([{ accepted: true }]);
    expect(outcomeOf(report, "advisory")).toBe("clear");
    expect(report.notices.at(-1)).toContain("Nothing in this report is 77");
  });

  it("a lettered version lacks the fix of a later letter", async () => {
    const fixed = { id: "CVE-2030-2", fixedIn: ["1.1.1b"], affected: [["1.1.1", "1.1.1a"]] };
    const lettered = linked({ "1.1.1b": [fixed], "1.1.1a": [], "1.1.1": [] });
    expect((await diffReleases(lettered, "1.1.1", "1.1.1b")).advisories.fixed).toHaveLength(1);
    expect((await lookUp(lettered, "CVE-2030-2", { at: "1.1.1" })).affected).toBe(true);
  });
});

describe("a gate cannot judge", () => {
  it("a range with a release that the inputs lack", async () => {
    const holed = linked(bare("1.3.0 < 1.2.0", "1.1.0"));
    expect(outcomeOf(await diffReleases(holed, "1.1.0", "1.3.0"), "removal")).toBe("cannot-judge");
  });

  it("unless that is a pre-release, and the final notes cover it", async () => {
    const holed = linked(bare("1.2.0 < 1.1.0", "1.2.0-rc.2 < 1.2.0-rc.1", "1.1.0"));
    const report = await diffReleases(holed, "1.1.0", "1.2.0");
    expect([report.gaps.length, outcomeOf(report, "removal")]).toEqual([1, "clear"]);
  });

  it("a filter that nothing has", async () => {
    expect(outcomeOf(await between("- A fix", { query: "sig:netwrok" }), "removal")).toBe("cannot-judge");
  });
});

it("a note that the final release dropped is a step only on the way to the pre-release", async () => {
  const catalog = linked({
    "1.2.0 < 1.1.0": [{ text: "Fixed a crash", pr: 1 }],
    "1.2.0-rc.1 < 1.1.0": [
      { text: "Fixed a crash", pr: 1 },
      { text: "Removed the --old flag", pr: 2, kind: "removal" },
    ],
    "1.1.0": [],
  });
  expect((await diffReleases(catalog, "1.1.0", "1.2.0")).steps).toEqual([]);
  expect((await diffReleases(catalog, "1.1.0", "1.2.0-rc.1")).steps).toMatchObject([
    { release: "1.2.0-rc.1" },
  ]);
});

it("a catalog that was stored before anything was inferred gives the same report", async () => {
  const catalog = parseChangelog(
    "## 2.0.0\n- Removed the `--old` flag.\n- You must migrate before upgrading.\n## 1.0.0\n- First",
  );
  const entries = catalog.entries.map(({ inferredKinds, inferredActionRequired, ...entry }) => ({
    ...entry,
    topics: [],
  }));
  const report = await diffReleases({ ...catalog, entries }, "1.0.0", "2.0.0");
  expect(report).toEqual(await diffReleases(catalog, "1.0.0", "2.0.0"));
  expect(report.steps[0].changes).toHaveLength(2);
});

it("misses the fix of a line's last patch that the next line gets later, with no number", async () => {
  const fix = "- Fix a crack that opened in the door when hot";
  const catalog = changelogOf({
    "1.3.1": fix,
    "1.3.0": "- Add a timer",
    "1.2.1": fix,
    "1.2.0": "- Light it",
  });
  const { missing } = await diffReleases(catalog, "1.2.1", "1.3.0");
  expect(missing).toMatchObject([{ reason: "not-found", availableIn: "1.3.1" }]);
});

it("keeps a patch in the report if the next line repeats only a part of it", async () => {
  const fix = "- Fix the build on Windows with the latest compiler";
  const releases = {
    "1.3.1": fix,
    "1.3.0": "- Add a timer",
    "1.2.1": `${fix}\n- Remove \`old_door()\``,
    "1.2.0": "- Light it",
  };
  expect(outcomeOf(await diffReleases(changelogOf(releases), "1.2.0", "1.3.0"), "removal")).toBe("tripped");
});

it("stops for a pointer to any breaking changes in a new line, but not in a patch", async () => {
  const text = "See the upgrade guide for any breaking changes.\n\n- Oil it";
  const catalog = changelogOf({ "1.3.1": text, "1.3.0": text, "1.2.0": "- Light it" });
  const outcome = async (from, to) =>
    judgeGates(await diffReleases(catalog, from, to), ["action-required"]).outcome;
  expect([await outcome("1.2.0", "1.3.0"), await outcome("1.3.0", "1.3.1")]).toEqual(["tripped", "clear"]);
});
