import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { searchFiles } from "../../../src/query/build/search/files.js";
import { createSearch } from "../../../src/query/index.js";
import { pack, unpack } from "../../../src/query/search/format.js";
import { searchRows } from "../../../src/query/search/rows.js";
import { memoryStore } from "../../../src/query/store.js";
import { catalogOf } from "./catalog.js";

const releases = ["unreleased", "1.10.1", "1.10.0", "1.10.0-rc.1", "1.9.1", "1.9.0", "1.2.0"];
const catalog = catalogOf(
  [
    { text: "pending", release: "unreleased", kind: "feature", authors: ["__proto__"] },
    { text: "patch", release: "1.10.1", kind: "bug", sigs: ["node"], authors: ["Ann"] },
    {
      text: "ported",
      release: "1.10.0",
      change: "p",
      kind: "bug",
      sigs: ["api-machinery"],
      authors: ["ann"],
    },
    { text: "ported", release: "1.2.0", change: "p", kind: "security", actionRequired: true, areas: ["net"] },
    { text: "trial", release: "1.10.0-rc.1", kind: "feature", sigs: ["node"] },
    { text: "old", release: "1.9.0", kind: "removal", actionRequired: true },
    { text: "scrap", release: null },
  ],
  { releases, advisories: [{ id: "CVE-2030-1111", title: "Symlink escape", markdown: "An old flaw." }] },
);
const search = createSearch(catalog);
const texts = async (query, options) => (await search.query(query, options)).results.map(({ text }) => text);
const newStore = () => memoryStore(searchFiles(catalog));

describe("filters", () => {
  it.each([
    ["", "pending patch ported trial old scrap"],
    ["kind:BUG kind:removal", "patch ported old"],
    ["kind:security is:action-required area:net", "ported"],
    ["kind:bug sig:node", "patch"],
    ['sig:"API Machinery"', "ported"],
    ["author:@ANN", "patch ported"],
    ["-kind:bug -kind:feature", "old scrap"],
    ["version:v1.10.0", "ported"],
    ["version:1.10", "patch"],
    ["version:latest version:unreleased", "pending patch"],
    ["line:1.10 -is:prerelease", "patch ported"],
    ["is:prerelease", "trial"],
    ["is:prerelease is:action-required", ""],
    ["since:1.10.0", "pending patch ported"],
    ["since:1.10", "pending patch ported trial"],
    ["since:latest", "pending patch"],
    ["until:1.9", "ported old"],
    ["until:1", "patch ported trial old"],
    ["since:1.5.0 until:1.9.0", "old"],
    ["-since:1.10.0", "trial old scrap"],
  ])("%j finds %j", async (query, found) => {
    expect((await texts(query)).join(" ")).toBe(found);
  });

  it("name the values that no note has", async () => {
    expect(await search.query("kind:bugs version:7.0 since:soon sig:node")).toMatchObject({
      total: 0,
      unknown: ["kind:bugs", "version:7.0", "since:soon"],
    });
  });

  it("tell packages apart", async () => {
    const ids = ["ui@2.0.0", "ui@1.0.0", "cli@1.0.0"];
    const packages = createSearch(
      catalogOf(
        ids.map((id) => ({ text: id, release: id })),
        { releases: ids },
      ),
    );
    const found = async (query) => (await packages.query(query)).results.map(({ text }) => text);
    expect(await found("package:UI")).toEqual(["ui@2.0.0", "ui@1.0.0"]);
    expect(await found("version:1.0.0")).toEqual(["ui@1.0.0", "cli@1.0.0"]);
    expect(await found("until:ui@1.5.0")).toEqual(["ui@1.0.0"]);
  });
});

describe("the answer", () => {
  it("counts facets over all matches, not the page", async () => {
    const { total, results, facets } = await search.query("-scrap", { limit: 1, offset: 2 });
    expect([total, results.length, results[0].releases]).toEqual([5, 1, ["1.10.0", "1.2.0"]]);
    expect(facets.kind).toEqual({ bug: 2, feature: 2, removal: 1, security: 1 });
    expect(JSON.stringify(facets.author)).toBe('{"Ann":2,"__proto__":1}');
  });

  it("can count each facet without its own filters", async () => {
    const query = "kind:bug sig:node -is:prerelease";
    const closed = await searchRows(newStore(), query);
    const open = await searchRows(newStore(), query, { openFacets: true });
    expect(closed.facets).toMatchObject({ sig: [["node", 1]], prerelease: 0 });
    expect(Object.fromEntries(open.facets.sig)).toEqual({ node: 1, "api-machinery": 1 });
    expect(open.rows).toEqual(closed.rows);
    expect((await searchRows(newStore(), "-is:prerelease", { openFacets: true })).facets).toMatchObject({
      prerelease: 1,
      actionRequired: 2,
    });
  });

  it("reaches an advisory that no note names", async () => {
    const advisories = async (query) => (await searchRows(newStore(), query)).advisories;
    expect(await search.query("cve-2030-1111")).toMatchObject({ total: 0, advisories: catalog.advisories });
    expect(await advisories("symlink flaw")).toEqual(["CVE-2030-1111"]);
    expect(await advisories("kind:bug")).toEqual([]);
  });

  it("sorts by version when asked", async () => {
    const locks = createSearch(catalogOf(["lockfile", "lock"]));
    const first = async (sort) => (await locks.query("lock", { sort })).results[0].text;
    expect([await first("relevance"), await first("version")]).toEqual(["lock", "lockfile"]);
  });

  it.each([{ limit: -1 }, { offset: 0.5 }, { limit: Number.NaN }, { sort: "date" }])(
    "refuses %o",
    async (options) => {
      await expect(search.query("", options)).rejects.toThrow("The search's");
    },
  );

  it("comes for any text, and for an empty catalog", async () => {
    const part = fc.oneof(
      fc.constantFrom('"', "-", "--", "#", "@", " ", "kind:", "since:", "is:", "1.", "p"),
      fc.string({ unit: "binary" }),
    );
    const empty = createSearch(catalogOf([], { releases: [] }));
    const answers = fc.asyncProperty(fc.array(part), async (parts) => {
      const { total, results } = await search.query(parts.join(""));
      expect(results).toHaveLength(total);
      expect((await empty.query(parts.join(""))).total).toBe(0);
    });
    await fc.assert(answers, { seed: 1, numRuns: 500 });
  });
});

describe("the store", () => {
  function watched(inner, fails = () => false) {
    const names = new Set();
    const read = async (name) => {
      names.add(name);
      if (fails(name)) throw new Error("offline");
      return JSON.parse(JSON.stringify(await inner.read(name)));
    };
    return { names, read };
  }

  it("is asked for positions and versions only when they are needed", async () => {
    const store = watched(newStore());
    await Promise.all([searchRows(store, "port"), searchRows(store, "old kind:bug")]);
    expect([...store.names].sort()).toEqual(["search/contents", "search/facets", "search/terms/0"]);
    await searchRows(store, '"old" since:1.9');
    expect([...store.names].slice(3).sort()).toEqual(["search/positions/0", "search/versions"]);
  });

  it.each(["contents", "facets", "versions", "terms", "positions"])(
    "may fail on %s and recover",
    async (file) => {
      let offline = true;
      const store = watched(newStore(), (name) => offline && name.includes(file));
      await expect(searchRows(store, '"old" since:1.9')).rejects.toThrow("offline");
      offline = false;
      expect((await searchRows(store, '"old" since:1.9')).total).toBe(1);
    },
  );

  it("gives the same matches when a prefix spans several shards", async () => {
    const words = Array.from({ length: 9000 }, (_, index) => `item${index}x and some more words`);
    const store = watched(memoryStore(searchFiles(catalogOf(words))));
    expect((await searchRows(store, "item")).total).toBe(9000);
    expect([...store.names].filter((name) => name.includes("terms")).length).toBeGreaterThan(2);
    for (const row of [0, 4567, 8999]) expect((await searchRows(store, `item${row}x`)).rows).toEqual([row]);
  });

  it("holds numbers in text that JSON need not escape", () => {
    const roundTrip = fc.property(fc.array(fc.nat()), (numbers) => {
      expect([...unpack(JSON.stringify(pack(numbers)).slice(1, -1))]).toEqual(numbers);
    });
    fc.assert(roundTrip, { seed: 1 });
  });
});

it("finds a bot by its bare login, and no release for a mistyped date", async () => {
  const own = createSearch(catalogOf([{ text: "bump", authors: ["dependabot[bot]"] }]));
  expect((await own.query("author:dependabot")).total).toBe(1);
  expect(await own.query("until:2024-1-15")).toMatchObject({ total: 0, unknown: ["until:2024-1-15"] });
});
