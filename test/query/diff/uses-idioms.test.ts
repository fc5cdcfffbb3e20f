// `--uses` finds a name however the note spells it and the user's language writes it.
import { expect, it } from "vitest";
import { diffReleases, judgeGates } from "../../../src/query/index.js";
import { changelogOf } from "../../support/releases.js";

async function outcome(notes, text, name = "app.src") {
  const catalog = changelogOf({ "2.0.0": notes, "1.0.0": "- Light it" });
  const report = await diffReleases(catalog, "1.0.0", "2.0.0", text && { files: [{ name, text }] });
  return judgeGates(report, ["removal"]).outcome;
}

it.each([
  ["Removed deprecated openDoor method", "kiln.openDoor(key)"],
  ["Remove Kiln.open_door", "Kiln.open_door"],
  ["Removed MAX_HEAT", "limit = kiln.MAX_HEAT"],
  ["Removed `safe*` functions", "kiln.safeFire(clay)"],
  ["Remove deprecated Kiln::Shelf.loaded\\_\\* APIs", "Kiln::Shelf.loaded_pots"],
  ["Remove `#[glazed]` attributes", "#[glazed]\nfn pot() {}"],
  ["The `[shelf]` placeholder was removed", "name = '[shelf]__[pot]'"],
  ["The feature flag `gas-burner` was removed", 'features = ["gas-burner"]'],
  ["Remove `Kiln::Parts::Door#lock!`", "door.lock!"],
  ["Remove `Kiln::Hooks#after_firing`", "class Pot\n  def after_firing\n  end\nend"],
  ["Removed `Plugin#cool`", "object : AbstractPlugin() {\n  override fun cool() {}\n}"],
  ["Remove `Voter::IS_GLAZED_TWICE`", '/**\n * @Granted("IS_GLAZED_TWICE")\n */'],
  ["The `door.hinge` option was renamed to `door.pivot`", "use({\n  door: {\n    hinge: 1,\n  },\n})"],
  ["Removed `old_lid` (use `lid`) and `old_door` (`new_door`)", "old_door = 1"],
  ["Rename `Lid` into `Cover` and `LidExt` into `CoverExt`", "use kiln::LidExt;"],
  ["Deprecate & remove `kiln.OldDoor`", "kiln.OldDoor(key)"],
  ["Removed ``--coal`` and ``--wood`` since both smoke", "kiln --wood"],
  ["`NewDoor` was removed in favor of `kiln.NewDoorWithLock`", "kiln.NewDoor(key)"],
  ["Rename `old_lid` ~> `new_lid` and `old_door` ~> `new_door`", "old_door(key)"],
  ["Removed the `cls` parameter", "dump(pot, cls=Glaze)"],
])("%j stops %j", async (note, text) => {
  expect(await outcome(`- ${note}`, text)).toBe("tripped");
});

it("a metric is found under its exporter's prefix", async () => {
  const rules = "groups:\n- rules:\n  - expr: rate(kiln_door_opened_seconds_total[5m])";
  expect(await outcome("- Remove the `opened_seconds_total` metric", rules, "rules.yaml")).toBe("tripped");
  const rename = "- Renamed the metric `opened_seconds_total` to `kiln_door_opened_seconds_total`";
  expect(await outcome(rename, rules, "rules.yaml")).toBe("clear");
});

it.each([
  ["Removed `safe*` functions", "kiln.safety(clay)"],
  ["Removed the `char*` overload", "text.charAt(0)"],
  ["Remove setup.py", "run('setup.py')"],
  ["The `[shelf]` placeholder was removed", "pots[shelf]"],
  ["Remove `self` from the key's arguments", "self.heat = 1"],
  ["The `.parse()` method has been renamed to `.read()`", "JSON.parse(text)"],
  ["Remove `Kiln::Door#force_open!`, use `force_open` instead", "door.force_open"],
  ["Removed `Old\\ShelfV6` in favor of `Kiln\\ShelfV6`", "use Kiln\\ShelfV6;"],
  ["Removed `old_lid` (use `lid`) and `old_door` (`new_door`)", "new_door = 1"],
  ["Rename `old_door` ~> `new_door`", "new_door = 1"],
  ["Removed `Plugin#cool`", "def cool\nend"],
  ["Removed `safe*` functions, use `safeFire`", "kiln.safeFire(clay)"],
  ["Remove errant console.log", "console.log(heat)"],
  ["chore: remove GITHUB_TOKEN", "token = GITHUB_TOKEN"],
  ["Remove unused useEffect", "useEffect(fire)"],
])("%j passes %j", async (note, text) => {
  expect(await outcome(`- ${note}`, text)).toBe("clear");
});

it("a pasted report of incompatible changes is read", async () => {
  const report = (title) =>
    `- Oil it\n\nSince 1.0.0:\n\n\`\`\`\ngorelease\n${title}:\n- Door.Open: removed\n\`\`\``;
  expect(await outcome(report("Incompatible changes"))).toBe("tripped");
  expect(await outcome(report("Compatible changes"))).toBe("clear");
});
