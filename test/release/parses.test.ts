import { expect, it } from "vitest";
import { FIX, fragment, KEEP_A_CHANGELOG, KUBERNETES, released } from "./support.js";

/** These do not read back the same at the first try. */
const AWKWARD = {
  "changelog.d/b.md": fragment("fix: is the prefix", "kind: removal\nauthor: Jo Doe\nactionRequired: true"),
  "changelog.d/c.md": fragment("Features:\n\n- one\n- two", "kind: design\nsig: node"),
};

it.each([
  ["Keep a Changelog", KEEP_A_CHANGELOG.replace("## [1.1.0]", "- By hand\n\n$&")],
  ["Kubernetes' style", KUBERNETES],
  ["a plain list", "## 1.1.0\n\n- Fix the wick\n"],
])("a release parses a changelog in %s twice: to read it and to check the result", async (_, changelog) => {
  const texts = [];
  const record = () => (_tree, file) => void texts.push(String(file));
  const files = { "CHANGELOG.md": changelog, ...FIX, ...AWKWARD };
  expect((await released(files, "1.2.0", { remarkPlugins: [record] }))["CHANGELOG.md"]).toContain(
    "data-changelore",
  );
  expect(texts.filter((text) => text.includes("Fix the wick"))).toHaveLength(2);
});
