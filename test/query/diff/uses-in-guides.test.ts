// `--uses` with an upgrade guide: what it takes away must not pass, and its orders take nothing away for sure.
import { expect, it } from "vitest";
import { loadCatalog } from "../../../src/index.js";
import { diffReleases } from "../../../src/query/index.js";
import { tempFolder } from "../../support/cli.js";

async function statusOf(guide, text = "kiln.oldDoor()") {
  const cwd = tempFolder({
    "CHANGELOG.md": "## 2.0.0\n\n- Oil it\n\n## 1.0.0\n\n- Light it\n",
    "UPGRADING.md": `## Upgrading to 2.0\n\n${guide}\n`,
  });
  const catalog = await loadCatalog({ cwd, cache: false });
  const { uses } = await diffReleases(catalog, "1.0.0", "2.0.0", { files: [{ name: "app.js", text }] });
  return uses[0]?.status;
}

const IN_DOUBT = [
  "- `oldDoor` is now `newDoor`",
  "- `oldDoor` => `newDoor`",
  "- `oldDoor` and `oldLid` are now all rolled into `open`",
  "- [ ] Replace any remaining `oldDoor()` calls with `door()`.",
  "`oldDoor()` should be replaced with `door()`.",
  "### `oldDoor` has been removed\n\nOpen it by hand.",
  "| Name | Change |\n|-|-|\n| `oldDoor()` | Removed. Use `door()`. |",
  "| v1 | v2 |\n|-|-|\n| `kiln.oldDoor(key)` | `door.open(key)` |",
  "- - `oldDoor()`\n  - Removed. Use `door()`.",
  "To keep the heat in, remove the `oldDoor` option.",
  "Remove the `oldDoor` option from the experimental section.",
];
const ONLY_MENTIONED = [
  "- `oldDoor` is now `u64`",
  "- The default for `oldDoor` is now `wideOpen`.",
  "- Change `oldDoor` to `false`.",
  "| Name | Change |\n|-|-|\n| `oldDoor()` | Removed limit of 10 items |",
  "- `wideDoor` is now `oldDoor`",
  "- Change `oldDoor` call sites to pass the key by value.",
  "| Before | After |\n|-|-|\n| `oldDoor()` | `oldDoor(key)` |",
];

it.each([
  ...IN_DOUBT.map((guide) => ["unknown", guide]),
  ...ONLY_MENTIONED.map((guide) => ["mentioned", guide]),
])("is %s after %j", async (status, guide) => expect(await statusOf(guide)).toBe(status));

it("does not take a class for its members", async () => {
  expect(await statusOf("`OldDoor` deprecated properties have been removed.", "new OldDoor()")).not.toBe(
    "removed",
  );
});
