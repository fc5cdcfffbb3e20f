import { expect, it } from "vitest";
import { readCatalog } from "../../src/formats/catalog.js";
import { parseChangelog } from "../../src/index.js";

const NOTES = `## 1.1.0
### CVE-2099-1000: A leak
Body.

**Fixed Versions**:
- agent v1.1.0

### Fixed
- One (#1)
### Dependencies
- example.com/module: v1.0.0 → v1.1.0
## 1.0.0-rc.1
- Two (#2)
`;

/** Opens an export in which the value at a path such as `releases.0.id` is replaced. */
async function openWith(path, value) {
  const catalog = parseChangelog(NOTES);
  const steps = path.split(".");
  const owner = steps.slice(0, -1).reduce((inner, step) => inner[step], catalog);
  owner[steps.at(-1)] = typeof value === "function" ? value(catalog) : value;
  return readCatalog({ name: "a.json", text: JSON.stringify(catalog) });
}

it.each([
  "../../up",
  "/root",
  "a/b",
  "a\\b",
  "..",
  "",
  "C:",
  "nul.1",
  "1.0.",
  "index.html",
  "%2e%2e",
  "a".repeat(300),
])("refuses the path %j", (path) =>
  expect(openWith("releases.0.path", path)).rejects.toThrow("releases[0].path; expected a folder name"),
);

it.each([
  ["releases.0.path", "1.0.0-RC.1", "releases[1].path; expected a unique value"],
  [
    "releases.0.date",
    "5/1/24",
    'Found "5/1/24" for releases[0].date; expected a real day written as YYYY-MM-DD.',
  ],
  ["releases.1.id", "1.1.0", "releases[1].id; expected a unique value"],
  ["entries.1.id", ({ entries }) => entries[0].id, "entries[1].id; expected a unique value"],
  [
    "entries.0.release",
    "7.0.0",
    'Found "7.0.0" for entries[0].release; expected the id of one of its releases.',
  ],
  ["entries.0.change", "gone", "entries[0].change; expected the id of one of its changes"],
  [
    "entries.0.change",
    ({ entries }) => entries[1].change,
    "entries[0].change; expected the change that lists",
  ],
  ["changes.0.entries", ["gone"], "changes[0].entries; expected the id of one of its entries"],
  ["changes.0.entries", [], "changes[0].entries; expected at least one entry"],
  [
    "changes.0.entries.1",
    ({ changes }) => changes[0].entries[0],
    "changes[0].entries; expected an entry that is",
  ],
  ["changes.0.joins", [{ entry: "a", to: "b", reason: "same-pr" }], "changes[0].joins; expected the id"],
  ["changes.0.reverts", ["gone"], "changes[0].reverts; expected the id"],
  ["advisories.0.releases", ["gone"], "advisories[0].releases; expected the id"],
  ["dependencies.0.release", "gone", "dependencies[0].release; expected the id"],
])("says what is wrong with %s", async (path, value, message) => {
  const opening = openWith(path, value);
  await expect(opening).rejects.toThrow("a.json is not a valid catalog: Found ");
  await expect(opening).rejects.toThrow(message);
});

it("refuses an entry id that would shadow one of the page's own", () => {
  const catalog = parseChangelog(NOTES);
  const text = JSON.stringify(catalog).replaceAll(catalog.entries[0].id, "cl-main");
  expect(() => readCatalog({ name: "a.json", text })).toThrow('does not start with "cl-"');
});

it.each([
  ["releases.1.previous", "0.9.0"],
  ["advisories.0.fixedIn", ["0.9.1"]],
])("lets %s name a release that the catalog lacks", async (path, value) => {
  expect((await openWith(path, value)).releases).toHaveLength(2);
});
