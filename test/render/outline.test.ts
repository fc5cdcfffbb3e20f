import { describe, expect, test } from "vitest";
import { parseChangelog } from "../../src/index.js";
import { proseAnchor } from "../../src/view/addresses.js";
import { siteOf, siteOfCatalog } from "../support/site.js";

const groupsOf = (site) => site.outline(site.catalog.releases[0]).groups;

/** A release as its page reads, from top to bottom. */
const pageOf = (markdown) =>
  groupsOf(siteOf(`## 2.0.0\n\n${markdown}`)).flatMap(({ title, parts }) => [
    ...(title ? [`## ${title}`] : []),
    ...parts.flatMap((part) => [
      ...(part.title ? [`### ${part.title}`] : []),
      ...part.blocks.map(({ markdown }) => markdown),
    ]),
  ]);

const idsOf = (site) =>
  groupsOf(site).flatMap(({ id, aliases, parts }) => [
    id,
    ...aliases,
    ...parts.flatMap((part) => [...(part.title ? [part.id] : []), ...part.aliases]),
  ]);

describe("a release's outline", () => {
  test("keeps the authors' titles and order, but puts what is urgent first", () => {
    expect(
      pageOf(
        "### Fixed\n- A crash.\n### :tada: Added\n- A mode.\n### Breaking Changes\n- The old mode is gone.\n### Thanks\nTo all.\n",
      ),
    ).toEqual([
      "## Breaking Changes",
      "The old mode is gone.",
      "## Fixed",
      "A crash.",
      "## 🎉 Added",
      "A mode.",
      "## Thanks",
      "To all.",
    ]);
  });

  test("takes its sections from below a heading that wraps them all", () => {
    expect(pageOf("### Kiln 2.0 Release Notes\n#### Changes by Kind\n##### Fixed\n- A crash.\n")).toEqual([
      "## Fixed",
      "A crash.",
    ]);
  });

  test("keeps an introduction with its list", () => {
    expect(
      pageOf(
        "### Highlights\nWe are proud of these:\n\n- Fix the oven.\n- Add a kiln.\n### Output\n- Less noise.\n",
      ),
    ).toEqual([
      "## Highlights",
      "We are proud of these:",
      "Fix the oven.",
      "Add a kiln.",
      "## Output",
      "Less noise.",
    ]);
  });

  test("moves a breaking note to the top under its own section's title", () => {
    expect(pageOf("### Bug Fixes\n- A crash.\n- **Breaking:** No empty names.\n")).toEqual([
      "## Action required",
      "### Bug Fixes",
      "No empty names.",
      "## Bug Fixes",
      "A crash.",
    ]);
  });

  test("moves an introduction along when its whole list is urgent", () => {
    expect(
      pageOf(
        "### Changed\n- A colour.\n\nWe are sorry about this one, really:\n\n- **Breaking:** No empty names.\n",
      ).slice(0, 4),
    ).toEqual([
      "## Action required",
      "### Changed",
      "We are sorry about this one, really:",
      "No empty names.",
    ]);
  });

  test("moves a list along with the breaking note that introduces it", () => {
    const catalog = parseChangelog("## 2.0.0\n### Output\n- A colour.\n- Two.\n- The third.\n");
    Object.assign(catalog.entries[1], { actionRequired: true, markdown: "These are gone:" });
    const [urgent] = groupsOf(siteOfCatalog(catalog));
    expect(urgent.parts[0].blocks.map(({ markdown }) => markdown)).toEqual(["These are gone:", "The third."]);
  });

  test("takes a list of highlights for the release's themes", () => {
    expect(idsOf(siteOf("## 2.0.0\n### Highlights\n- A mode.\n"))).toContain("themes");
  });

  test("groups notes under no heading by the kind of their wording", () => {
    expect(pageOf("- Fixed a crash.\n- Added a mode.\n- The logo.\n")).toEqual([
      "## Feature",
      "Added a mode.",
      "## Bug fix",
      "Fixed a crash.",
      "## Other changes",
      "The logo.",
    ]);
  });

  test("leaves notes under no heading in their order when text stands between them", () => {
    const [first, second] = [
      "These are the ones for the oven, all of them:",
      "And these are the ones for the kiln, likewise:",
    ];
    expect(pageOf(`${first}\n\n- Fixed a crash.\n\n${second}\n\n- Added a mode.\n`)).toEqual([
      "## Changes",
      first,
      "Fixed a crash.",
      second,
      "Added a mode.",
    ]);
  });

  test("sorts a long list under a heading that says nothing", () => {
    const page = pageOf(
      `### What's Changed\n${[1, 2, 3, 4].map((n) => `- Fixed crash ${n}.\n- Added mode ${n}.\n`).join("")}`,
    );
    expect(page.filter((line) => line.startsWith("#"))).toEqual([
      "## What's Changed",
      "### Feature",
      "### Bug fix",
    ]);
  });

  test("has anchors for each kind, role and section, and each only once", () => {
    const ids = idsOf(
      siteOf(
        "## 2.0.0\n### Core\n#### Added\n- A mode.\n#### Fixed\n- A crash.\n### Shell\n#### Fixed\n- A hang.\n### Known Issues\n- It hums.\n",
      ),
    );
    expect(ids).toEqual(
      expect.arrayContaining(["known-issues", "kind-feature", "kind-bug", "s-core--added", "s-shell--fixed"]),
    );
    expect(new Set(ids).size).toBe(ids.length);
  });

  test("gives each text the anchor that its headings tell", () => {
    const site = siteOf(
      "## 2.0.0\nHello.\n### Major Themes\n#### 存储 (new)\nOne.\n#### Node\nTwo.\n### Node\nThree.\n",
    );
    const anchors = site.catalog.releases[0].prose.map(proseAnchor);
    expect(anchors).toEqual(["overview", "s-major-themes--存储-new", "s-major-themes--node", "s-node"]);
    expect(idsOf(site)).toEqual(expect.arrayContaining(anchors));
    expect(groupsOf(site).find(({ id, aliases }) => [id, ...aliases].includes("s-node")).title).toBe("Node");
  });
});

describe("a card", () => {
  const wordsOf = (card) => card.markup.replace(/<[^>]+>/g, "");

  test("says which kind and which action mark are inferred", () => {
    const catalog = parseChangelog("## 1.0.0\n### Fixed\n- A crash.\n");
    expect(wordsOf(siteOfCatalog(catalog).cards.listed(catalog.entries[0]))).not.toContain("inferred");
    Object.assign(catalog.entries[0], { inferredKinds: ["removal"], inferredActionRequired: true });
    const site = siteOfCatalog(catalog);
    expect(wordsOf(site.cards.listed(catalog.entries[0]))).toContain(
      "Action required (inferred) Bug fix Removal (inferred)",
    );
    expect(groupsOf(site)[0].id).toBe("action-required");
  });

  test("does not list a release's own pre-releases", () => {
    const note = "- The oven is hotter now. (#7)\n";
    const site = siteOf(`## 2.0.0\n${note}## 2.0.0-rc.2\n${note}## 2.0.0-rc.1\n${note}`);
    const [final, candidate] = site.catalog.entries.map((entry) => wordsOf(site.cards.atHome(entry)));
    expect(final).not.toContain("also in");
    expect(candidate).toContain("also in 2.0.0 Link");
  });
});
