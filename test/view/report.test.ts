import { toString as plainText } from "mdast-util-to-string";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { expect, it } from "vitest";
import { diffReleases } from "../../src/query/index.js";
import { reportMarkdown } from "../../src/view/report/markdown.js";
import { reportSections } from "../../src/view/report/sections.js";
import { linked } from "../support/parsed.js";

const reportOn = (items) => diffReleases(linked({ "1.1.0": items, "1.0.0": [] }), "1.0.0", "1.1.0");

it("puts each change in one section, the gravest first", async () => {
  const kinds = ["bug", "feature", "known-issue", "deprecation", "removal"];
  const report = await reportOn([
    ["lib", "v1", "v2"],
    ...kinds.map((kind) => ({ text: kind, kind })),
    { text: "Urgent", kind: "removal", urgent: true },
    { id: "CVE-2030-1", affected: [[null, "1.0.0"]] },
  ]);
  const sections = reportSections(report, String);
  expect(sections.map(({ id }) => id)).toEqual([
    "advisories-fixed",
    "action-required",
    "kind-removal",
    "kind-deprecation",
    "known-issues",
    "kind-feature",
    "kind-bug",
    "dependencies",
  ]);
  expect(sections.every(({ items }) => items.length === 1)).toBe(true);
});

it.each([
  "<img src=x onerror=y> &amp; <podname>",
  "# [a](javascript:b) *c* _d_ `e` ~~f~~ \\",
  "1. one\n\n## two",
  "- - -",
  "--flag a_b @someone",
])("the Markdown keeps %j as text", async (text) => {
  const pr = { number: 1, repository: null, url: "javascript:x" };
  const tree = unified()
    .use(remarkParse)
    .use(remarkGfm)
    .parse(reportMarkdown(await reportOn([{ text, pr }]), String));
  const list = tree.children.at(-1);
  expect(plainText(list)).toBe(`${text.replace(/\s+/g, " ")} (1.1.0, #1)`);
  visit(list.children[0], (node) =>
    expect(["listItem", "paragraph", "text", "inlineCode"]).toContain(node.type),
  );
});
