import { expect, it } from "vitest";
import { diffReleases } from "../../src/query/index.js";
import { changelogOf } from "../support/releases.js";

const catalogOf = (titles) =>
  changelogOf(Object.fromEntries(titles.map((title) => [title, `- Make ${title}`])));
const orderOf = (titles) => catalogOf(titles).releases.map(({ id }) => id);

it.each([
  [["1.3.1", "1.3.0", "2017.06", "2017.05"]],
  [["0.1.0", "0.0.1", "2017.06"]],
  [["0.10", "0.9", "2009.04", "2008.09", "0.1"]],
  [["0.1.0", "0.0.2", "0.0.1", "1.8.1", "1.8.0"]],
  [
    [
      "0.3.0 (2031-03-01)",
      "0.2.0 (2031-02-01)",
      "0.1.0 (2031-01-01)",
      "3.1.0 (2020-02-01)",
      "3.0.0 (2020-01-01)",
    ],
  ],
])("numbers that start again keep the order of %j", async (titles) => {
  const ids = titles.map((title) => title.split(" ")[0]);
  expect(orderOf(titles)).toEqual(ids);
  const report = await diffReleases(catalogOf(titles), ids.at(-1), "latest");
  expect(report).toMatchObject({ to: ids[0], downgrade: false, missing: [] });
  expect(report.changes).toHaveLength(ids.length - 1);
});

it.each([
  [["1.2.0", "1.1.0", "1.0.0", "2.1.0", "2.0.0"], "2.1.0"],
  [["5.1.2", "5.1.1", "2024.2", "2024.1"], "2024.2"],
  [["1.6.2 (2031-06-01)", "1.6.1 (2031-05-01)", "1.6.0 (2031-04-01)", "2.0.1", "2.0.0"], "2.0.1"],
  [
    ["1.2.0 (2031-06-01)", "1.1.0 (2031-05-01)", "1.0.0 (2031-04-01)", "2.0.0-rc.2", "2.0.0-rc.1"],
    "2.0.0-rc.2",
  ],
  [
    [
      "1.0.3 (2031-05-01)",
      "1.0.2 (2031-04-01)",
      "1.0.1 (2031-03-01)",
      "2.0.1 (2031-02-02)",
      "2.0.0 (2031-02-01)",
      "1.0.0 (2031-01-01)",
    ],
    "2.0.1",
  ],
  [
    [
      "1.0.3 (2031-05-01)",
      "1.0.2 (2031-04-01)",
      "1.0.1 (2031-03-01)",
      "2.0.1 (2031-02-02)",
      "2.0.0 (2031-02-01)",
    ],
    "2.0.1",
  ],
])("%j is no restart", (titles, newest) => {
  expect(orderOf(titles)[0]).toBe(newest);
});

it.each([
  ["since:1.3.0", 2],
  ["until:2017.06", 1],
  ["until:1.3.0", 2],
])("the search %j follows the order of history", async (query, count) => {
  const catalog = catalogOf(["1.3.1", "1.3.0", "2017.06", "2017.05"]);
  expect((await diffReleases(catalog, "2017.05", "1.3.1", { query })).changes).toHaveLength(count);
});

it("a file that changes its direction has not started again", () => {
  expect(orderOf(["0.1.2", "0.1.1", "0.1.0", "0.2.0", "0.3.0"])[0]).toBe("0.3.0");
});
