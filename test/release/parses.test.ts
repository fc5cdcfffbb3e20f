import { expect, it, vi } from "vitest";
import { parseMarkdown } from "../../src/markdown/parser.js";
import { changelogAfter, FIX, fragment, KEEP_A_CHANGELOG, KUBERNETES } from "./support.js";

vi.mock("../../src/markdown/parser.js", { spy: true });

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
  parseMarkdown.mockClear();
  expect(await changelogAfter(changelog, "1.2.0", { ...FIX, ...AWKWARD })).toContain("data-changelore");
  expect(parseMarkdown.mock.calls.filter(([text]) => text.includes("Fix the wick"))).toHaveLength(2);
});
