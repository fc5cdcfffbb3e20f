import { describe, expect, it } from "vitest";
import { listSiteFiles, sizeWarning } from "../../src/render/site/files.js";
import { siteOf } from "../support/site.js";

const PR = "([#7](https://github.com/acme/kiln/pull/7))";
const filesOf = (markdown, config = {}, size = 2) =>
  listSiteFiles(siteOf(markdown), { sections: {}, ...config }, () => new Uint8Array(size));

describe("api/v1", () => {
  const text = "## 1.1.0 - 2024-05-01\n- Oil the hinge\n- Seal the door\n## 1.0.0\n- Add a timer\n";

  it("lists each release with the file that holds its entries", () => {
    const files = filesOf(text);
    const index = JSON.parse(files.get("api/v1/index.json")());
    expect(index).toMatchObject({
      catalog: "catalog.json",
      releases: [{ id: "1.1.0", date: "2024-05-01", entries: 2 }, { id: "1.0.0" }],
    });
    expect(JSON.parse(files.get(`api/v1/${index.releases[0].file}`)()).entries).toHaveLength(2);
  });

  it("can leave the whole catalog out", () => {
    const files = filesOf(text, { catalogJson: false });
    expect(files.has("api/v1/catalog.json")).toBe(false);
    expect(JSON.parse(files.get("api/v1/index.json")()).catalog).toBeNull();
  });

  it("names that setting only for a catalog over 25 MiB", async () => {
    expect(await sizeWarning(filesOf(text, {}, 25 * 2 ** 20))).toBeUndefined();
    expect(await sizeWarning(filesOf(text, {}, 26 * 2 ** 20))).toContain("catalogJson: false");
  });
});

describe("a release's Markdown", () => {
  const pageOf = (note, rest = "") =>
    filesOf(`## 1.1.0\n- ${note}\n## 1.0.0\n- Add a timer\n${rest}`).get("releases/1.1.0.md")();
  const repository = "https://github.com/acme/kiln";

  it.each([
    [`See [the guide](docs/guide.md) ${PR}`, `[the guide](${repository}/blob/HEAD/docs/guide.md)`],
    [
      `See [\`a](b)\`](docs/a_(b).md "Title") ${PR}`,
      `[\`a](b)\`](${repository}/blob/HEAD/docs/a_%28b%29.md "Title")`,
    ],
    [`See ![door](img/door.png) ${PR}`, `![door](${repository}/raw/HEAD/img/door.png)`],
    ["As in [1.0.0](#100)", "[1.0.0](/releases/1.0.0/)"],
    ["See [the *guide*](docs/guide.md) first", "See the *guide* first"],
    ["Write `[a](b.md)` for a link", "`[a](b.md)`"],
  ])("has no link that leads nowhere: %s", (note, expected) => {
    expect(pageOf(note)).toContain(expected);
  });

  it("resolves a link's definition", () => {
    expect(pageOf(`See [the guide] ${PR}`, "\n[the guide]: docs/guide.md\n")).toContain(
      `${repository}/blob/HEAD/docs/guide.md`,
    );
  });
});
