import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../src/index.js";
import { linkCatalog } from "../../src/link/index.js";
import { releasePaths } from "../../src/link/paths.js";
import { createAncestry } from "../../src/versions/ancestry.js";
import { compareVersions } from "../../src/versions/version.js";
import { bare, linked, parsed } from "../support/parsed.js";

const previous = (catalog) => Object.fromEntries(catalog.releases.map(({ id, previous }) => [id, previous]));
const ids = (catalog) => catalog.releases.map((release) => release.id);
const rules = (catalog) => catalog.diagnostics.map((diagnostic) => diagnostic.rule);
const ancestryOf = (...headings) => createAncestry(linked(bare(...headings)).releases);

describe("releases", () => {
  it("stand newest first, with unreleased before all", () => {
    const catalog = linked(bare("1.9.0", "unreleased", "1.10.0", "1.10.0-rc.1"));
    expect(ids(catalog)).toEqual(["unreleased", "1.10.0", "1.10.0-rc.1", "1.9.0"]);
    expect(catalog.releases[2]).toMatchObject({ path: "1.10.0-rc.1", line: "1.10", prerelease: true });
  });

  it("are one for a repeated heading, with a warning", () => {
    const catalog = linkCatalog([
      parsed({ "1.0.0": ["One"] }, { file: "a.md" }),
      parsed({ "1.0.0": ["Two"] }, { file: "b.md" }),
    ]);
    expect(catalog.entries.map((entry) => entry.release)).toEqual(["1.0.0", "1.0.0"]);
    expect(catalog.diagnostics).toMatchObject([{ rule: "duplicate-version", source: { file: "b.md" } }]);
  });

  it("gather pending notes without a warning, whichever side names the package", () => {
    for (const [first, second] of [
      [null, "app"],
      ["app", null],
    ]) {
      const changelog = parsed({ unreleased: ["One"], "1.0.0": [] }, { package: first });
      const catalog = linkCatalog([
        changelog,
        parsed({ unreleased: ["Two"] }, { file: "x.md", package: second }),
      ]);
      expect(previous(catalog)).toEqual({ unreleased: "1.0.0", "1.0.0": null });
      expect(catalog.diagnostics).toEqual([]);
    }
  });

  it("carry the package's name among several, except for the main one", () => {
    const files = ["@x/a", "b"].map((name) => parsed(bare("1.1.0", "1.0.0"), { file: name, package: name }));
    expect(ids(linkCatalog(files))).toEqual(["@x/a@1.1.0", "b@1.1.0", "@x/a@1.0.0", "b@1.0.0"]);
    expect(previous(linkCatalog(files, { mainPackage: "b" }))).toEqual({
      "@x/a@1.1.0": "@x/a@1.0.0",
      "1.1.0": "1.0.0",
      "@x/a@1.0.0": null,
      "1.0.0": null,
    });
  });

  it("take a given date only where the notes have none", () => {
    const file = parsed(bare("1.1.0", "1.0.0"));
    file.releases[0].date = "2024-02-02";
    const catalog = linkCatalog([file], { dates: { "1.1.0": "2020-01-01", "v1.0.0": "2024-01-01" } });
    expect(catalog.releases.map((release) => release.date)).toEqual(["2024-02-02", "2024-01-01"]);
  });
});

describe("paths", () => {
  it("are safe, and differ even when case is ignored", () => {
    const hostile = [
      "../../x@1.0",
      "a/b@1.0",
      "a-b@1.0",
      "A-b@1.0",
      "1.0-RC",
      "1.0-rc",
      "con.x@1",
      "..",
      "包@1",
      "袋@1",
      "x".repeat(999),
    ];
    const paths = [...releasePaths(hostile).values()];
    expect(new Set(paths).size).toBe(hostile.length);
    for (const path of paths) expect(path).toMatch(/^(?!con\.)[a-z\d][a-z\d.~-]{0,120}(?<!\.)$/);
  });

  it("leave a plain version as it is", () => {
    expect(releasePaths(["1.0-RC", "1.0-rc"]).get("1.0-rc")).toBe("1.0-rc");
  });
});

describe("ancestry", () => {
  it("is one branch where no base is stated", () => {
    expect(previous(linked(bare("1.3.0", "1.2.5", "1.2.0")))["1.3.0"]).toBe("1.2.5");
  });

  it("is one branch where a line builds on a patch", () => {
    const catalog = linked(bare("1.4.0", "1.3.1", "1.3.0 < 1.2.5", "1.2.5", "1.2.0 < 1.1.0"));
    expect(previous(catalog)["1.4.0"]).toBe("1.3.1");
  });

  it("follows the siblings' maintenance lines", () => {
    const headings = ["1.4.0", "1.4.0-rc.1", "1.3.1", "1.3.0 < 1.2.0", "1.2.5", "1.2.0"];
    expect(previous(linked(bare(...headings)))).toMatchObject({
      "1.4.0": "1.3.0",
      "1.4.0-rc.1": "1.3.0",
      "1.3.1": "1.3.0",
    });
    const { contains } = ancestryOf(...headings);
    expect(["1.4.0-rc.1", "1.3.1", "1.3.0", "1.2.5", "1.2.0"].map((id) => contains("1.4.0", id))).toEqual([
      true,
      false,
      true,
      false,
      true,
    ]);
  });

  it("puts x.(y-1).0 into x.y.0 whatever its notes start from", () => {
    const { contains } = ancestryOf("1.5.0 < 1.5.0-rc.1", "1.5.0-rc.1 < 1.4.0-rc.1", "1.4.0", "1.4.0-rc.1");
    expect([contains("1.5.0", "1.4.0"), contains("1.5.0-rc.1", "1.4.0")]).toEqual([true, false]);
  });

  it("keeps an absent base as previous, reports it and lets an x.y.0 stand in", () => {
    const catalog = linked(bare("1.4.0 < 1.3.0", "1.2.1", "1.2.0 < 1.1.0"));
    expect(previous(catalog)["1.4.0"]).toBe("1.3.0");
    expect(rules(catalog)).toEqual(["missing-base"]);
    expect(createAncestry(catalog.releases).baseOf("1.4.0")).toBe("1.2.0");
  });

  it("matches a base that is spelled with fewer parts", () => {
    expect(previous(linked(bare("1.3.0 < 1.2", "1.2.0")))["1.3.0"]).toBe("1.2.0");
  });

  it("breaks a cycle of bases, and says so", () => {
    const catalog = linked(bare("1.1.0 < 1.0.0", "1.0.0 < 1.1.0"));
    expect(previous(catalog)).toEqual({ "1.1.0": "1.0.0", "1.0.0": null });
    expect(rules(catalog)).toEqual(["base-cycle"]);
  });

  it("sees past an Unreleased link that a release left behind", () => {
    expect(ancestryOf("unreleased < 1.0.0", "1.1.0", "1.0.0").contains("unreleased", "1.1.0")).toBe(true);
  });
});

describe("advisories", () => {
  it("are merged over the lines that print them", () => {
    const block = (fixedIn) => [{ id: "CVE-2030-1", fixedIn, affected: [[null, "1.1.0"]] }];
    const { advisories } = linked({
      "1.1.1": block(["1.1.1", "1.0.9"]),
      "1.0.9": block(["1.0.9", "0.9.10"]),
    });
    expect(advisories).toMatchObject([
      { fixedIn: ["0.9.10", "1.0.9", "1.1.1"], releases: ["1.1.1", "1.0.9"] },
    ]);
    expect(advisories[0].affected).toHaveLength(1);
  });

  it("are fixed where they are printed, if they list no version", () => {
    expect(linked({ "1.1.1": [{ id: "CVE-2030-1" }] }).advisories[0].fixedIn).toEqual(["1.1.1"]);
  });
});

describe("a release with no date", () => {
  it("that stands above a newer line is a backport, which that line does not contain", () => {
    const catalog = linked(bare("2.0.1", "1.0.2", "2.0.0", "1.0.1", "1.0.0"));
    expect(previous(catalog)).toMatchObject({ "2.0.0": "1.0.1", "1.0.2": "1.0.1", "2.0.1": "2.0.0" });
  });

  it("is no backport in a file that is oldest first, or where its whole line stands above", () => {
    expect(previous(linked(bare("1.0.0", "1.0.1", "1.0.2", "2.0.0")))["2.0.0"]).toBe("1.0.2");
    expect(previous(linked(bare("1.9.1", "1.9.0", "1.10.0", "1.1.1", "1.1.0")))["1.10.0"]).toBe("1.9.1");
  });
});

it("joins the notes that a patch repeats because it starts from the pre-release of the one before", () => {
  const note = { text: "Seal the door", pr: 5 };
  const catalog = linked({
    "1.4.3 < 1.4.2-beta.1": [note],
    "1.4.2 < 1.4.2-beta.1": [note],
    "1.4.2-beta.1": [],
  });
  expect(catalog.changes).toHaveLength(1);
});

it.each([
  [["1.2-1~deb12u2", "1.2-1~deb12u1", "1.2-1", "1.1.dfsg-1"]],
  [["1.2-1", "1.2-1~deb12u1", "1.1-1+deb12u1", "1.1-1"]],
])("Debian's uploads %j are finals, in the changelog's order", (versions) => {
  const text = versions.map((version) => `kiln (${version}) stable; urgency=low\n\n  * Seal it\n`).join("\n");
  const { releases } = parseChangelog(text, { file: "changelog" });
  expect(releases).toMatchObject(versions.map((id) => ({ id, prerelease: false, versionScheme: "debian" })));
});

it("two stable updates of one revision are never the same version", () => {
  expect(compareVersions("1.2-1~deb12u1", "1.2-1~deb12u2", "debian")).toBe(-1);
});
