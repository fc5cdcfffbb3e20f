import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { searchFiles } from "../../../src/query/build/search/files.js";
import { createSearch } from "../../../src/query/index.js";
import { searchRows } from "../../../src/query/search/rows.js";
import { suggestQueries } from "../../../src/query/search/suggest.js";
import { memoryStore } from "../../../src/query/store.js";
import { catalogOf } from "./catalog.js";

const textsOf = (notes) => notes.map(({ text }) => text);

describe("related notes", () => {
  const catalog = catalogOf([
    { text: "Stop the cache from leaking memory", kind: "bug" },
    { text: "A memory leak in the parser", kind: "bug" },
    { text: "A larger cache", kind: "feature" },
    { text: "The parser may hang", kind: "bug" },
    "Nothing of the sort",
  ]);
  const ask = (query) => createSearch(catalog).query(query);

  it("are the partial matches, best first, and none of the results", async () => {
    const { total, results, related } = await ask("cache leaks memory");
    expect([total, textsOf(results)]).toEqual([1, ["Stop the cache from leaking memory"]]);
    expect(textsOf(related)).toEqual(["A memory leak in the parser", "A larger cache"]);
  });

  it.each([
    ["cache leaks memory kind:feature", ["A larger cache"]],
    ["cache leaks memory -parser", ["A larger cache"]],
    ['cache "memory leak"', ["A memory leak in the parser"]],
    ["stuck", ["The parser may hang"]],
    ['"leak memory"', []],
    ["cache #5", []],
  ])("of %s are %j", async (query, related) => {
    expect(textsOf((await ask(query)).related)).toEqual(related);
  });

  it("are not looked for beside five full matches", async () => {
    const search = createSearch(catalogOf([...Array(5).fill("Red fox"), "Red hen"]));
    expect(await search.query("red fox", { limit: 2 })).toMatchObject({ total: 5, related: [] });
  });

  it("have suggestions beside them that all find notes", async () => {
    const store = memoryStore(searchFiles(catalog));
    expect(await suggestQueries(store, "the parser zebra")).toEqual([
      { query: "the parser", without: "zebra", total: 2 },
    ]);
    expect(await suggestQueries(store, "zebra okapi")).toEqual([]);
    expect(await suggestQueries(store, "sort kind:bug kind:feature")).toContainEqual({
      query: "sort",
      without: "kind:bug kind:feature",
      total: 1,
    });
  });
});

const CHANGELOG = `## 2.0.0 - 2024-03-10

### Major Themes

#### Warm pools

Workers now [stay alive](https://example.org/hidden) between **jobs**.

### Fixed

- Close the socket after each request (#20)

## 2.0.0-rc.1 - 2024-02-01

### Major Themes

#### Warm pools

Workers now [stay alive](https://example.org/hidden) between **jobs**.

## 1.0.0 - 2023-12-31

This first version runs its jobs in turn.

### Changes

- Added a socket
- The logo is blue
`;

describe("a changelog with prose and dates", () => {
  const search = createSearch(parseChangelog(CHANGELOG));

  it("finds a theme by its heading or its text, once", async () => {
    const theme = {
      release: "2.0.0",
      section: ["Major Themes", "Warm pools"],
      text: "Workers now stay alive between jobs.",
      source: { line: 7 },
    };
    expect(await search.query("warm pool")).toMatchObject({ total: 0, prose: [theme] });
    expect((await search.query('"stay alive between"')).prose).toMatchObject([theme]);
  });

  it.each([
    ["job until:1.0.0", ["1.0.0"]],
    ["job version:2.0.0-rc.1", ["2.0.0-rc.1"]],
    ["job -line:2.0 -kind:bug", ["1.0.0"]],
    ["job -workers", ["1.0.0"]],
    ["job kind:bug", []],
    ["hidden", []],
    ["version:1.0.0", []],
  ])("%s finds the prose of %j", async (query, releases) => {
    expect((await search.query(query)).prose.map(({ release }) => release)).toEqual(releases);
  });

  it.each([
    ["since:2024", ["2.0.0"]],
    ["until:2023", ["1.0.0"]],
    ["until:2024-03", ["2.0.0", "1.0.0"]],
    ["since:2023-12-31 until:2024-03-09", ["1.0.0"]],
    ["since:2024-03-11", []],
  ])("%s goes by date", async (range, releases) => {
    const { results } = await search.query(`socket ${range}`, { sort: "version" });
    expect(results.map(({ release }) => release)).toEqual(releases);
  });

  it("filters by inferred kinds, and keeps uncategorized for notes with no kind at all", async () => {
    const search = createSearch(catalogOf([{ text: "Added it", inferredKinds: ["feature"] }, "Blue"]));
    expect(textsOf((await search.query("kind:feature")).results)).toEqual(["Added it"]);
    expect(textsOf((await search.query("kind:uncategorized")).results)).toEqual(["Blue"]);
    expect((await search.query("")).facets.kind).toEqual({ feature: 1, uncategorized: 1 });
  });
});

describe("a date", () => {
  it("is an unknown value where no release has one", async () => {
    const answer = await createSearch(catalogOf(["One"])).query("until:2024-01-01");
    expect(answer).toMatchObject({ total: 0, unknown: ["until:2024-01-01"] });
  });

  it("is a version where versions are written like that", async () => {
    const releases = ["2024.1.0", "2023.1.0"];
    const search = createSearch(
      catalogOf(
        releases.map((id) => ({ text: id, release: id })),
        { releases },
      ),
    );
    expect(textsOf((await search.query("since:2024")).results)).toEqual(["2024.1.0"]);
  });
});

describe("a result", () => {
  const copy = (change, release, pr) => ({ text: change, change, release, prs: [pr] });
  const releases = ["1.2.0", "1.2.0-rc.1", "1.1.2", "1.1.1", "1.0.1"];
  const search = createSearch(
    catalogOf(
      [
        copy("a", "1.2.0", 1),
        copy("a", "1.2.0-rc.1", 1),
        copy("a", "1.1.2", 2),
        copy("a", "1.0.1", 3),
        copy("b", "1.1.2", 4),
        copy("c", "1.1.1", 5),
        copy("c", "1.0.1", 6),
        { text: "scrap", release: null },
      ],
      { releases },
    ),
  );

  it.each([
    ["since:1.0", "1.2.0 #1, 1.1.2 #4, 1.1.1 #5"],
    ["version:1.0.1", "1.0.1 #3, 1.0.1 #6"],
    ["line:1.1", "1.1.2 #2, 1.1.2 #4, 1.1.1 #5"],
    ["version:1.2.0-rc.1", "1.2.0-rc.1 #1"],
    ["until:1.2.0-rc.1 a", "1.1.2 #2"],
  ])("of %s leads with %s", async (query, leads) => {
    const { results } = await search.query(query);
    expect(results.map(({ release, prs }) => `${release} #${prs[0].number}`).join(", ")).toBe(leads);
  });
});

describe("a filter", () => {
  const releases = ["@acme/ui@2.0.0", "@acme/cli@1.0.0"];
  const store = memoryStore(
    searchFiles(
      catalogOf(
        [
          { text: "A button", release: releases[0], kind: "bug", sigs: ["node"] },
          { text: "A flag", release: releases[1], kind: "feature" },
        ],
        { releases },
      ),
    ),
  );
  const labels = { group: "Team", kind: (id) => (id === "feature" ? "新功能" : id) };

  it.each([
    ['kind:"Bug fix" sig:"SIG Node"', "kind:bug sig:node", [0]],
    ['sig:"Team Node" button', "sig:node button", [0]],
    ["-kind:新功能", "-kind:feature", [0]],
    ["package:CLI", "package:@acme/cli", [1]],
    ["version:cli@1.0.0", "version:cli@1.0.0", [1]],
    ["cli flag", "cli flag", [1]],
  ])("takes %s as %s", async (typed, query, rows) => {
    expect(await searchRows(store, typed, { labels })).toMatchObject({ query, rows, unknown: [] });
  });
});
