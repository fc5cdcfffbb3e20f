import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { linkCatalog } from "../../../src/link/index.js";
import { diffReleases } from "../../../src/query/index.js";
import { createAncestry } from "../../../src/versions/ancestry.js";
import { branchHistories } from "../../support/histories.js";
import { bare, linked, parsed } from "../../support/parsed.js";

const texts = (notes) => notes.map((note) => note.text);
const changeIds = (notes) => notes.map((note) => note.change).sort();

const flaw = {
  id: "CVE-2030-1",
  fixedIn: ["1.1.1", "1.2.1"],
  affected: [
    ["1.2.0", "1.2.0"],
    [null, "1.1.0"],
  ],
};
const catalog = linked({
  "1.2.1": [flaw, { text: "Stopped a crash on empty input", pr: 31 }],
  "1.2.0 < 1.1.0": [
    { text: "Closed a leak of file handles", pr: 10 },
    { text: "Removed the --old flag", pr: 11, kind: "removal" },
    { text: "The agent retries a failed upload", pr: 12, by: "ana" },
    { text: "Starts slowly", kind: "known-issue" },
    ["lib/new", null, "v1"],
    ["lib/both", "v1", "v3"],
  ],
  "1.1.1": [
    flaw,
    { text: "Closed a leak of file handles", pr: 20 },
    { text: "Stopped a crash on empty input", pr: 30 },
    { text: "The agent now retries each failed upload twice", pr: 21, by: "ana" },
    { text: "Update etcd to v3.5.9", pr: 22 },
    ["lib/both", "v1", "v2"],
    ["lib/patched", "v1", "v2"],
  ],
  "1.1.0": [],
});

describe("a report across lines", async () => {
  const report = await diffReleases(catalog, "v1.1.1", "1.2.0");

  it("leaves out what FROM has as a backport, and lists known issues apart", () => {
    expect(texts(report.changes)).toEqual(["Removed the --old flag", "The agent retries a failed upload"]);
    expect(texts(report.knownIssues)).toEqual(["Starts slowly"]);
  });

  it("gives each missing note its reason", () => {
    expect(report.missing).toMatchObject([
      { reason: "not-found", availableIn: "1.2.1", counterpart: null },
      { reason: "possible-counterpart", availableIn: null, counterpart: { prs: [{ number: 12 }] } },
      { reason: "version-bump" },
    ]);
  });

  it("warns of an advisory that comes back", async () => {
    expect(report.advisories).toMatchObject({ fixed: [], open: [], introduced: [{ fixedOnLine: "1.2.1" }] });
    expect((await diffReleases(catalog, "1.1.0", "1.2.0")).advisories.open).toHaveLength(1);
    expect((await diffReleases(catalog, "1.1.0", "1.2")).advisories.fixed).toHaveLength(1);
  });

  it("nets the dependency changes of both lines", () => {
    expect(report.dependencies).toEqual([
      { name: "lib/both", from: "v2", to: "v3" },
      { name: "lib/new", from: null, to: "v1" },
      { name: "lib/patched", from: "v2", to: "v1" },
    ]);
  });

  it("works as a downgrade", async () => {
    const back = await diffReleases(catalog, "1.2.1", "1.2.0");
    expect(back).toMatchObject({ downgrade: true, changes: [], missing: [{ availableIn: "1.2.1" }] });
  });
});

it("another author's note is a possible counterpart only if it reads nearly the same", async () => {
  const CRASH = "Fixed a crash in the cache of the agent";
  const reasonFor = async (text) => {
    const lines = linked({
      "1.2.0 < 1.1.0": [{ text, pr: 5, by: "ana" }],
      "1.1.1": [{ text: CRASH, pr: 6, by: "bo" }],
      "1.1.0": [],
    });
    return (await diffReleases(lines, "1.1.1", "1.2.0")).missing[0].reason;
  };
  expect(await reasonFor(`${CRASH} too`)).toBe("possible-counterpart");
  expect(await reasonFor("Fixed a crash in the proxy's log")).toBe("not-found");
});

it("an end keeps its own version of a module that moved, unlisted, on the way to the other", async () => {
  const lines = linked({ "1.3.0": [["a", "v5", "v6"]], "1.2.0": [], "1.1.0": [["a", "v1", "v2"]] });
  expect((await diffReleases(lines, "1.1.0", "1.3.0")).dependencies).toEqual([
    { name: "a", from: "v2", to: "v6" },
  ]);
});

it("a report points to prose that tells of what breaks, however it is narrowed", async () => {
  const prose = "To keep talking to the server, every agent must be upgraded before it is restarted.";
  const sections = ["Removal of the old protocol", "Breaking changes", "Faster starts"];
  const text = `## 2.0.0\n${sections.map((title) => `### ${title}\n${prose}\n- One\n`).join("")}### Fixed\n- A leak\n## 1.0.0\n- First`;
  const read = parseChangelog(text);
  const { alsoRead } = await diffReleases(read, "1.0.0", "2.0.0", { query: "leak" });
  expect(alsoRead).toMatchObject([
    { release: "2.0.0", title: sections[0], source: { line: 3 } },
    { release: "2.0.0", title: sections[1] },
  ]);
  expect((await diffReleases(read, "2.0.0", "1.0.0")).alsoRead).toEqual([]);
});

describe("narrowing", () => {
  it("keeps what a query finds, and every advisory", async () => {
    const report = await diffReleases(catalog, "1.1.0", "1.2.0", { query: "leak" });
    expect(texts(report.changes)).toEqual(["Closed a leak of file handles"]);
    expect(report).toMatchObject({ narrowed: { hidden: 3 }, advisories: { open: [{ id: "CVE-2030-1" }] } });
  });

  it("keeps what the files use, by whole name", async () => {
    const keep = async (text) => (await diffReleases(catalog, "1.1.0", "1.2.0", { uses: [text] })).changes;
    expect(await keep("args: [--old=1]")).toMatchObject([{ matched: ["--old"] }]);
    expect(await keep("args: [--older]")).toEqual([]);
  });

  it("says when it could not have matched anything", async () => {
    const { gaps } = await diffReleases(catalog, "1.1.0", "1.2.0", { query: "kind:bugs", uses: ["hello"] });
    expect(gaps).toEqual([expect.stringContaining("kind:bugs"), expect.stringContaining("No API version")]);
  });
});

describe("gaps and refusals", () => {
  it("reports an absent base, unless both ends build on it", async () => {
    const holed = linked(bare("1.3.0 < 1.2.0", "1.3.0-rc.1 < 1.2.0", "1.1.0"));
    expect((await diffReleases(holed, "1.1.0", "1.3.0")).gaps).toEqual([
      expect.stringContaining("lack 1.2.0"),
    ]);
    expect((await diffReleases(holed, "1.3.0-rc.1", "1.3.0")).gaps).toEqual([]);
  });

  it("warns of a yanked target", async () => {
    const yanked = parseChangelog("## 1.0.1 [YANKED]\n- A fix\n## 1.0.0\n- First");
    expect((await diffReleases(yanked, "1.0.0", "1.0")).gaps).toEqual([
      "The changelog marks 1.0.1 as yanked.",
    ]);
  });

  it("suggests the nearest version", async () => {
    await expect(diffReleases(catalog, "1.3.7", "1.2.0")).rejects.toThrow("The nearest is 1.2.1");
  });

  it("stays within a package", async () => {
    const two = linkCatalog(
      ["a", "b"].map((name) => parsed({ "1.1.0": [name], "1.0.0": [] }, { file: name, package: name })),
    );
    expect(texts((await diffReleases(two, "b@1.0.0", "latest")).changes)).toEqual(["b"]);
    await expect(diffReleases(two, "a@1.0.0", "b@1.1.0")).rejects.toThrow("different packages");
  });
});

describe("over any history", () => {
  /** Checks a property of three releases of a generated history. */
  const check = (property, histories = branchHistories) =>
    fc.assert(
      fc.asyncProperty(histories, fc.tuple(fc.nat(), fc.nat(), fc.nat()), async (history, picks) => {
        const generated = linked(history);
        const ids = generated.releases.map((release) => release.id);
        const diff = (from, to) => diffReleases(generated, from, to);
        await property({ diff, ids, picks, generated }, ...picks.map((pick) => ids[pick % ids.length]));
      }),
      { seed: 3, numRuns: 300 },
    );

  it("a release differs in nothing from itself", () =>
    check(async ({ diff }, a) => {
      expect(await diff(a, a)).toMatchObject({ changes: [], missing: [], dependencies: [], gaps: [] });
    }));

  it("what one way loses, the other gains", () =>
    check(async ({ diff }, a, b) => {
      expect(changeIds((await diff(a, b)).missing)).toEqual(changeIds((await diff(b, a)).changes));
    }));

  it("two steps along a branch add up to the whole", () =>
    check(async ({ diff, ids, picks, generated }, c) => {
      const { contains } = createAncestry(generated.releases);
      const ancestor = (id, pick) => {
        const all = ids.filter((other) => contains(id, other));
        return all[pick % all.length];
      };
      const b = ancestor(c, picks[1]);
      const a = ancestor(b, picks[2]);
      const [first, second, whole] = await Promise.all([diff(a, b), diff(b, c), diff(a, c)]);
      expect(changeIds([...first.changes, ...second.changes])).toEqual(changeIds(whole.changes));
      expect(whole.missing).toEqual([]);
    }));

  it("the changes are the fixes that only TO has", () =>
    check(async ({ diff, generated }, a, b) => {
      const parts = (id) =>
        id
          .match(/^1\.(\d+)\.(\d+)(?:-rc\.(\d+))?/)
          .slice(1)
          .map((part) => Number(part ?? 99));
      const holds = (id, other) => {
        const [[minor, patch, rc], [itsMinor, itsPatch, itsRc]] = [parts(id), parts(other)];
        return itsMinor === minor ? itsPatch <= patch && itsRc <= rc : itsMinor < minor && itsPatch === 0;
      };
      const fixesIn = (id) => new Set(texts(generated.entries.filter((entry) => holds(id, entry.release))));
      const expected = [...fixesIn(b)].filter((text) => !fixesIn(a).has(text));
      expect(texts((await diff(a, b)).changes).sort()).toEqual(expected.sort());
    }));

  it("an upgrade on one branch misses nothing", () => {
    const withoutBases = branchHistories.map((history) =>
      Object.fromEntries(Object.entries(history).map(([heading, notes]) => [heading.split(" ")[0], notes])),
    );
    return check(async ({ diff, ids }, a, b) => {
      const [from, to] = ids.indexOf(a) > ids.indexOf(b) ? [a, b] : [b, a];
      expect((await diff(from, to)).missing).toEqual([]);
    }, withoutBases);
  });
});
