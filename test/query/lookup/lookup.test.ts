import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { answerFiles } from "../../../src/query/build/answers/files.js";
import { lookUp } from "../../../src/query/index.js";
import { identifyInStore, lookUpInStore } from "../../../src/query/lookup/index.js";
import { listAdvisories, listModules, listTopics } from "../../../src/query/lookup/listings.js";
import { memoryStore } from "../../../src/query/store.js";
import { linked } from "../../support/parsed.js";

const LEAK = "Closed a leak of file handles";
const catalog = linked({
  "1.5.0 < 1.4.0": ["Removed the WarmCache feature gate.", ["example.com/a/net", "v5", "v6"]],
  "1.4.0 < 1.3.0": [],
  "1.3.0 < 1.2.0": [["example.com/b/net", "v1", null]],
  "1.2.1": [
    { text: LEAK, pr: 21 },
    { id: "CVE-2030-1", fixedIn: ["1.1.9", "1.2.1"], affected: [["1.1.0", "1.2.0"]] },
  ],
  "1.2.0 < 1.1.0": [
    { text: "The WarmCache feature gate is now beta.", pr: 9 },
    "Fixed CVE-2030-22000.",
    ["other", "v1", "v2"],
  ],
  "1.2.0-rc.1 < 1.1.0": [{ text: "The WarmCache feature gate is now beta.", pr: 9 }],
  "1.1.1": [{ text: LEAK, pr: 20 }, ["example.com/a/net", "v2", "v3"]],
  "1.1.0 < 1.0.0": [
    ["example.com/a/net", "v1", "v2"],
    ["example.com/b/net", null, "v1"],
    ["example.com/yaml", null, "v1"],
  ],
  "1.0.0": [],
});
const answers = (thing, field, ...versions) =>
  Promise.all(versions.map(async (at) => (await lookUp(catalog, thing, { at }))[field]));

describe("a pull request", () => {
  it("has its cherry-picks and its first release on each line", async () => {
    expect(await lookUp(catalog, "#20")).toMatchObject({
      type: "change",
      included: null,
      notes: [{ releases: ["1.2.1", "1.1.1"] }],
      firstReleases: [
        { release: "1.1.1", prs: [20] },
        { release: "1.2.1", prs: [21] },
      ],
    });
  });

  it("is included, not included, or unknown on a later line with no counterpart", async () => {
    expect(await answers(20, "included", "1.2.1", "1.2.0", "1.0.0", "1.3.0")).toEqual([
      true,
      false,
      false,
      null,
    ]);
  });

  it("is not denied for a patch that the inputs lack", async () => {
    expect(await answers(9, "included", "1.1.1", "1.1.8", "1.2.8")).toEqual([false, null, true]);
    expect((await lookUp(catalog, 9, { at: "1.1.8" })).explanation).toContain("this answer is for 1.1.1");
  });

  it("is unknown on an older line whose patch may be its backport, unless it only bumps a version", async () => {
    const reworded = linked({
      "1.2.0 < 1.1.0": [
        { text: "The agent retries a failed upload", pr: 12, by: "ana" },
        { text: "Update etcd to v3.5.9", pr: 13, by: "ana" },
      ],
      "1.1.1": [
        { text: "The agent now retries each failed upload twice", pr: 21, by: "ana" },
        { text: "Update etcd to v3.4.2", pr: 22, by: "ana" },
      ],
      "1.1.0": [],
    });
    expect(await lookUp(reworded, 12, { at: "1.1.1" })).toMatchObject({
      included: null,
      explanation: expect.stringContaining("#21 in 1.1.1"),
    });
    expect((await lookUp(reworded, 12, { at: "1.1.0" })).included).toBe(false);
    expect((await lookUp(reworded, 13, { at: "1.1.1" })).included).toBe(false);
  });

  it("that the final notes leave out is included, with a caveat", async () => {
    const dropped = linked({
      "1.2.0 < 1.1.0": ["Other"],
      "1.2.0-rc.1 < 1.1.0": [{ text: LEAK, pr: 5 }],
      "1.1.0": [],
    });
    expect(await lookUp(dropped, 5, { at: "1.2.0" })).toMatchObject({
      included: true,
      explanation: expect.stringContaining("may have been withdrawn"),
    });
  });
});

describe("a CVE", () => {
  it("is judged by its ranges, also for a fixed version that the inputs lack", async () => {
    expect(await answers("cve-2030-1", "affected", "1.2.0", "1.3.0", "1.0.0", "1.1.9")).toEqual([
      true,
      false,
      null,
      false,
    ]);
  });

  it.each([
    ["1.1.5", true, "1.1.5 is affected"],
    ["v1.2.0-eks-4d6b1a", true, "is taken as its upstream version, 1.2.0"],
    ["1.2.7", false, "1.2.7 is not affected"],
    ["1.2", false, "1.2 is taken as 1.2.1"],
    ["1.9", false, "taken as 1.9.0"],
    ["0.4.2", null, "0.4.2 may be affected"],
  ])("answers by its ranges for %s", async (at, affected, words) => {
    expect(await lookUp(catalog, "CVE-2030-1", { at })).toMatchObject({
      affected,
      explanation: expect.stringContaining(words),
    });
  });

  it.each([
    ["Added a test that we are not vulnerable to CVE-2030-5000.", "1.1.0", [], [], "none states a fix"],
    ["Adds an opt-in mitigation for CVE-2030-5000.", "1.1.0", [], ["1.1.0"], "includes a mitigation"],
    ["Adds an opt-in mitigation for CVE-2030-5000.", "1.0.0", [], ["1.1.0"], "does not include it"],
    ["Fixed CVE-2030-5000.", "1.0.0", ["1.1.0"], [], "includes none of them"],
  ])("may affect a release with no stated fix: %s at %s", async (note, at, fixedIn, mitigatedIn, words) => {
    const answer = await lookUp(linked({ "1.1.0": [note], "1.0.0": [] }), "CVE-2030-5000", { at });
    expect(answer).toMatchObject({ fixedIn, mitigatedIn, affected: null });
    expect(answer.explanation).toContain(`${at} may be affected.`);
    expect(answer.explanation).toContain(words);
  });

  it("that only prose names is found, and clears no release", async () => {
    const text =
      "## 1.1.0\n\nPlease upgrade, because of CVE-2030-5000. <!-- CVE-2030-6000 -->\n\n- Oil it\n## 1.0.0\n- Light it";
    const own = parseChangelog(text);
    const answer = await lookUp(own, "CVE-2030-5000", { at: "1.1.0" });
    expect(answer).toMatchObject({
      affected: null,
      fixedIn: [],
      passages: [{ release: "1.1.0", source: { line: 3 } }],
    });
    expect(answer.explanation).toContain(
      "1.1.0 may be affected. No note states a fix, but the text of 1.1.0 names it",
    );
    await expect(lookUp(own, "CVE-2030-6000")).rejects.toThrow("is not a");
  });

  it("that only a note names has no verdict", async () => {
    const answer = await lookUp(catalog, "CVE-2030-22000", { at: "1.3.0" });
    expect(answer).toMatchObject({ advisory: null, fixedIn: ["1.2.0"], affected: null });
    expect(answer.explanation).toContain("includes a note that states a fix");
  });

  it("is fixed by a note that it heads, and by no denial or repeat", async () => {
    const fix = { text: "CVE-2030-7000: a path escape", pr: 5 };
    const named = linked({
      "1.3.0": ["Update: CVE-2030-7000 does not affect agents"],
      "1.2.0": [],
      "1.2.0-rc.1": [fix],
      "1.1.0": [fix],
    });
    expect((await lookUp(named, "CVE-2030-7000")).fixedIn).toEqual(["1.1.0"]);
  });
});

describe("a module", () => {
  it("has the version of the nearest row among a release's bases", async () => {
    expect(await answers("a/net", "version", "1.1.1", "1.2.1", "1.5.0")).toEqual(["v3", "v2", "v6"]);
    expect(await answers("b/net", "version", "1.2.0", "1.3.0")).toEqual(["v1", null]);
  });

  it("takes the next row's word across a release that hid its changes", async () => {
    expect(await answers("a/net", "version", "1.0.0", "1.4.0")).toEqual(["v1", "v5"]);
    expect(await lookUp(catalog, "yaml", { at: "1.5.0" })).toMatchObject({
      version: null,
      explanation: expect.stringContaining("1.4.0 lists no"),
    });
  });

  it("is carried across a release that had nothing to list", async () => {
    const quiet = linked({
      "1.3.0": [["a", "v3", "v4"]],
      "1.2.0": [],
      "1.1.1": [["a", "v2", "v3"]],
      "1.1.0": [
        ["a", "v1", "v2"],
        ["b", null, "v1"],
      ],
    });
    expect((await lookUp(quiet, "b", { at: "1.3.0" })).version).toBe("v1");
  });

  it("is found with the others of its project, by the project's name", async () => {
    const split = linked({
      "1.1.0": [
        ["a.io/kv", "v1", null],
        ["a.io/kv/client/v3", null, "v3.1"],
        ["a.io/kv/server/v3", null, "v3.2"],
      ],
      "1.0.0": [
        ["a.io/kv", null, "v1"],
        ["b.io/old/kv", "v1", null],
        ["a.io/other", null, "v1"],
      ],
    });
    const { type, modules } = await lookUp(split, "KV", { at: "1.1.0" });
    expect([type, ...modules.map(({ name, version }) => `${name} ${version}`)]).toEqual([
      "family",
      "a.io/kv/client/v3 v3.1",
      "a.io/kv/server/v3 v3.2",
      "a.io/kv null",
      "b.io/old/kv null",
    ]);
  });

  it("does not answer for a whole project because its path ends in the project's name", async () => {
    const names = ["old.io/kv", "a.io/kv/server/v3"];
    const moved = linked({ "1.0.0": names.map((name) => [name, null, "v1"]) });
    expect((await lookUp(moved, "kv")).modules.map(({ name }) => name)).toEqual(names.sort());
  });

  it("follows the last of two blocks", async () => {
    const twice = linked({
      "1.0.0": [
        ["a", null, "v1"],
        ["b", "v1", "v2"],
        ["a", null, "v2"],
        ["c", "v1", "v2"],
      ],
    });
    expect(listModules(twice).map(({ name, latest }) => [name, latest.to])).toEqual([
      ["a", "v2"],
      ["c", "v2"],
    ]);
  });
});

it.each([
  ["999", undefined, "No note cites pull request or issue #999"],
  ["__proto__", undefined, "is not a pull request"],
  ["net", undefined, "fits 2 modules"],
  ["20", "1.9.0", "Unknown version"],
  ["CVE-2030-1", "newest", "Unknown version"],
  ["CVE-2030-22000", "1.9.0", "Unknown version"],
])("%s at %s is refused", async (thing, at, message) => {
  await expect(lookUp(catalog, thing, { at })).rejects.toThrow(message);
});

describe("the site's files", () => {
  const files = answerFiles(catalog, { html: (entry) => `<p>${entry.id}</p>` });
  const store = memoryStore(
    new Map([...files].map(([name, make]) => [name, () => JSON.parse(JSON.stringify(make()))])),
  );

  it.each(["20", "CVE-2030-1", "CVE-2030-22000", "WarmCache"])(
    "give the library's answer for %s, in brief",
    async (thing) => {
      const brief = await lookUpInStore(store, thing, { at: "1.2" });
      const whole = await lookUp(catalog, thing, { at: "1.2" });
      expect({ ...brief, notes: [] }).toEqual({ ...whole, notes: [] });
      expect(brief.notes.map(({ html }) => html)).toEqual(whole.notes.map(({ id }) => `<p>${id}</p>`));
    },
  );

  it.each([
    [" 20 ", { type: "change", name: "#20" }],
    ["https://example.com/a/b/pull/20", { type: "change", name: "#20" }],
    ["cve-2030-22000", { type: "advisory", name: "CVE-2030-22000" }],
    ["yaml", { type: "dependency", name: "example.com/yaml" }],
    ["WARMCACHE", { type: "topic", name: "WarmCache" }],
    ["v1.2", { type: "version", name: "1.2.1" }],
    ["net", null],
    ["no-such-flag", null],
    ["two words", null],
    ["", null],
  ])("identify %j", async (typed, identity) => {
    expect(await identifyInStore(store, typed)).toEqual(identity);
  });
});

it("the listings hold every id and topic", () => {
  expect(listAdvisories(catalog).map(({ id }) => id)).toEqual(["CVE-2030-22000", "CVE-2030-1"]);
  expect(listTopics(catalog)).toMatchObject([
    { name: "WarmCache", notes: 2, stages: [{ stage: "beta" }, { stage: "removed" }] },
  ]);
});
