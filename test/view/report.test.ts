import { toString as plainText } from "mdast-util-to-string";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { describe, expect, it } from "vitest";
import { loadCatalog, parseChangelog } from "../../src/index.js";
import { diffReleases } from "../../src/query/index.js";
import { createLabels } from "../../src/view/labels.js";
import { reportMarkdown } from "../../src/view/report/markdown.js";
import { reportSections } from "../../src/view/report/sections.js";
import { reportVerdict } from "../../src/view/report/verdict.js";
import { vocabularyOf } from "../../src/view/vocabulary.js";
import { linked } from "../support/parsed.js";
import { describeWithCorpus, shared } from "../support/shared.js";

const english = createLabels(vocabularyOf({}));
const reportOn = (items, options = {}) =>
  diffReleases(linked({ "1.1.0": items, "1.0.0": [] }), "1.0.0", "1.1.0", options);
const planOf = (report, options = {}) => reportMarkdown(report, english, { brief: true, ...options });
const treeOf = (markdown) => unified().use(remarkParse).use(remarkGfm).parse(markdown);
const idsOf = (report, options = {}) => reportSections(report, english, options).map(({ id }) => id);

it("puts the plan first, and each change in one section", async () => {
  const kinds = ["bug", "feature", "known-issue", "deprecation"];
  const report = await reportOn([
    ["lib", "v1", "v2"],
    ...kinds.map((kind) => ({ text: "Something", kind, markdown: kind })),
    { text: "Urgent", kind: "removal", urgent: true },
    { id: "CVE-2030-1", affected: [[null, "1.0.0"]] },
    { id: "CVE-2030-2", fixedIn: ["1.1.1"], affected: [[null, "1.1.0"]] },
  ]);
  const plan = ["steps", "advisories-open", "known-issues"];
  expect(idsOf(report, { brief: true })).toEqual(plan);
  expect(idsOf(report)).toEqual([
    ...plan,
    "kind-deprecation",
    "advisories-fixed",
    "kind-feature",
    "kind-bug",
    "dependencies",
  ]);
  expect(reportSections(report, english).every(({ items }) => items.length === 1)).toBe(true);
});

it("groups a note by its wording where it is filed under no kind, and says so", async () => {
  const report = await reportOn([
    { text: "Fixed a crash on start.", kind: "uncategorized" },
    "Fixed a leak.",
  ]);
  expect(reportMarkdown(report, english)).toContain(
    "## Bug fix (2)\n\n- Fixed a crash on start. (1.1.0; bug fix, inferred)\n- Fixed a leak. (1.1.0)\n",
  );
});

it("lists the steps oldest first, with what is done or accepted ticked", async () => {
  const urgent = (text, pr) => ({ text, pr, urgent: true });
  const catalog = linked({
    "1.2.0": [urgent("Late", 3)],
    "1.1.0": [urgent("Early", 1), urgent("Read", 2)],
    "1.0.0": [],
  });
  const report = await diffReleases(catalog, "1.0.0", "1.2.0", { accept: ["2"] });
  const done = new Set(report.steps.at(-1).changes);
  expect(planOf(report, { done }).match(/^(?:### .*|- \[.\] \w+)/gm)).toEqual([
    "### 1.1.0",
    "- [ ] Early",
    "- [x] Read",
    "### 1.2.0",
    "- [x] Late",
  ]);
});

it("marks a note that the final release replaced, and makes no task of it", async () => {
  const catalog = linked({
    "1.1.0 < 1.0.0": [{ text: "Move the cache", urgent: true, pr: 1 }],
    "1.1.0-rc.1 < 1.0.0": [
      { text: "Move the cache", urgent: true, pr: 1 },
      { text: "Rename the lock file", urgent: true },
    ],
    "1.0.0": [],
  });
  const markdown = reportMarkdown(await diffReleases(catalog, "1.0.0", "1.1.0"), english);
  expect(markdown).toMatch(/^- Rename the lock file .*not in the final release's notes/m);
  expect(markdown).not.toContain("- [ ] Rename");
});

it("makes a task of a paragraph that announces a break, with a link to its section", async () => {
  const catalog = parseChangelog(
    "# v1.1.0\n## Major Themes\n### New store\nThis release has several breaking changes to `store`.\n## Bug Fixes\n- A fix.\n# v1.0.0\n- One.\n",
  );
  const addressOf = ({ section }) => `https://example.com/#${section.length}`;
  expect(planOf(await diffReleases(catalog, "1.0.0", "1.1.0"), { addressOf })).toContain(
    "- [ ] **[New store](https://example.com/#2)**: This release has several breaking changes to `store`.",
  );
});

it("opens with the user's files, and keeps apart what cannot be ruled out", async () => {
  const notes = ["Removed the `WarmCache` feature gate.", { text: "Drain each node first.", urgent: true }];
  const files = [{ name: "a.yaml", text: "featureGates:\n  WarmCache: true\n  ColdStart: true\n" }];
  const report = await reportOn(notes, { files });
  expect(idsOf(report)).toEqual(["uses", "steps", "cannot-be-ruled-out", "uses-clear"]);
  expect(planOf(report)).toContain(
    "- **Removed**: `WarmCache` (a.yaml:2)\n  - Removed the `WarmCache` feature gate. (1.1.0;",
  );
  expect(reportVerdict(report, english)).toMatchObject({
    tone: "danger",
    text: expect.stringMatching(/^Your files use 1 thing that is removed/),
  });
});

describe("the verdict", () => {
  it("does not call a silent changelog safe", async () => {
    expect(reportVerdict(await reportOn(["Fixed a leak."]), english).text).toContain(
      "The notes may not tell everything",
    );
  });

  it("is no all-clear while notes are lacking", async () => {
    const report = await diffReleases(linked({ "1.1.0": ["Fixed a leak."], "1.0.0": [] }), "1.0.0", "1.1.5");
    expect(reportVerdict(report, english)).toMatchObject({
      tone: "urgent",
      text: expect.stringContaining("may lack steps"),
    });
  });

  it("and the warnings follow the site's language", async () => {
    const report = await diffReleases(
      linked({ "2.0.0": [{ text: "迁移", urgent: true }], "1.0.0": [] }),
      "1.0",
      "2.0.5",
    );
    expect(reportMarkdown(report, createLabels(vocabularyOf({ lang: "zh" })))).not.toMatch(/[a-z]{2}/i);
  });
});

it.each([
  "<img src=x onerror=y> &amp; <podname>",
  "# [a](javascript:b) *c* _d_ `e` ~~f~~ \\",
  "1. one\n\n## two",
  "- - -",
  "--flag a_b @someone",
])("the Markdown keeps %j as text", async (text) => {
  const pr = { number: 1, repository: null, url: "javascript:x" };
  const list = treeOf(reportMarkdown(await reportOn([{ text, pr }]), english)).children.at(-1);
  expect(plainText(list)).toBe(`${text.replace(/\s+/g, " ")} (1.1.0, #1)`);
  visit(list.children[0], (node) =>
    expect(["listItem", "paragraph", "text", "inlineCode"]).toContain(node.type),
  );
});

describe("a task", () => {
  const taskOf = async (markdown) =>
    planOf(await reportOn([{ text: "Task", markdown, urgent: true }])).split("### 1.1.0\n\n")[1];

  it("keeps its links, code and lists", async () => {
    const markdown =
      "Read [the guide][1] and\nrun `a <b>`, says @ann:\n\n```sh\nmigrate --all\n  # twice\n```\n\n- See https://example.com/a_b.\n\n[1]: https://example.com/guide_(new)";
    expect(await taskOf(markdown)).toBe(
      "- [ ] Read [the guide](https://example.com/guide_%28new%29) and run `a <b>`, says `@ann`: (action required)\n  ```\n  migrate --all\n    # twice\n  ```\n  - See <https://example.com/a_b>.\n",
    );
  });

  it("keeps code that is marked by its indent", async () => {
    expect(await taskOf("Run:\n\n    stop <id>\n    start\n\nThen wait.")).toContain(
      "\n  ```\n  stop <id>\n  start\n  ```\n\n  Then wait.",
    );
  });

  it.each([
    "<img src=x onerror=y> <!-- hidden -->",
    "[a](javascript:b) ![c](https://example.com/c.png) !![d](https://example.com/d.png)",
    "One\n\n## two\n\n> three\n\n***\n\nfour\n===",
    "https://example.com/`<b>` www.example.com/`<i>`",
    "`` a ` <b> \\`<i>`",
    "a\n```\n```` <b>\n<i>",
    "[a]\n\n[a]: javascript:b",
  ])("opens no tag, picture or heading: %j", async (markdown) => {
    const tree = treeOf(await taskOf(markdown));
    expect(tree.children.map(({ type }) => type)).toEqual(["list"]);
    expect(plainText(tree)).not.toContain("hidden");
    visit(tree, (node) => {
      expect(["html", "image", "heading", "definition", "thematicBreak"]).not.toContain(node.type);
      if (node.type === "link") expect(node.url).toMatch(/^https?:/);
    });
  });
});

describeWithCorpus("the plan from Kubernetes 1.24.3 to 1.27.2", () => {
  it("holds every step in under 32,000 characters", async () => {
    const catalog = await loadCatalog({ inputs: [shared("corpus/kubernetes")], config: false, cache: false });
    const report = await diffReleases(catalog, "1.24.3", "1.27.2");
    const plan = planOf(report);
    expect(plan.length).toBeLessThan(32_000);
    expect(plan.match(/^- \[ \]/gm)).toHaveLength(
      report.steps.flatMap(({ changes, prose }) => [...changes, ...prose]).length,
    );
    expect(plan).toContain("remove deprecated flag `--container-runtime` ([#114017](https://github.com/");
    expect(plan).toContain("CVE-2023-2728");
  }, 120_000);
});
