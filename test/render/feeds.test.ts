import { readFileSync } from "node:fs";
import { join } from "node:path";
import Parser from "rss-parser";
import { expect, test } from "vitest";
import { feedFiles } from "../../src/render/site/feeds/index.js";
import { changelog } from "../support/changelog.js";
import { checkout } from "../support/cli.js";
import { siteOf } from "../support/site.js";

const sample = ["2.5", "2.4", "2.3"]
  .map((line) => readFileSync(join(checkout, `content/CHANGELOG-${line}.md`), "utf8"))
  .join("\n");

async function feedsOf(markdown, settings = {}) {
  const files = feedFiles(siteOf(markdown, settings));
  return Object.fromEntries(
    await Promise.all(files.map(async ([path, make]) => [path, await new Parser().parseString(make())])),
  );
}

const titles = (feed) => feed.items.map(({ title }) => title);

test("each feed has the releases that concern it, newest first", async () => {
  const feeds = await feedsOf(sample);
  const dates = feeds["feed.xml"].items.map(({ isoDate }) => isoDate);
  expect(dates).toHaveLength(11);
  expect(dates).toEqual(dates.toSorted().reverse());
  expect(titles(feeds["lines/2.5/feed.xml"])).toEqual(["2.5.1", "2.5.0", "2.5.0-rc.1"]);
  expect(titles(feeds["feeds/security.xml"])).toEqual(expect.arrayContaining(["2.3.3", "2.4.2"]));
  expect(titles(feeds["feeds/security.xml"])).not.toContain("2.5.1");
  expect(feeds["feeds/action-required.xml"].items[0].content).toContain("--insecure-port");
  expect(feeds["sigs/windows/feed.xml"].items[0].content).not.toContain("--insecure-port");
});

test("with an origin every link is absolute, and no id changes", async () => {
  const [{ items: before }, { items }] = await Promise.all(
    [{}, { feedPrefix: "https://example.org" }].map(
      async (settings) => (await feedsOf(sample, settings))["feed.xml"],
    ),
  );
  expect(items[0].link).toBe("https://example.org/releases/2.5.1/");
  expect(items.map(({ content }) => content).join()).not.toContain('href="/');
  expect(items.map(({ guid }) => guid)).toEqual(before.map(({ guid }) => guid));
});

const patches = (line, count) => Array.from({ length: count }, (_, patch) => `${line}.${count - 1 - patch}`);

test("without dates, a project with one branch lists its newest releases in order", async () => {
  const versions = Array.from({ length: 30 }, (_, minor) => patches(`1.${29 - minor}`, 3)).flat();
  const feeds = await feedsOf(changelog("Unreleased", ...versions));
  expect(titles(feeds["feed.xml"])).toEqual(versions.slice(0, 40));
});

test("without dates, living lines take turns before any line that has ended", async () => {
  const fix = "- Oil the hinge of the side door (#9)";
  const text = [
    `## 1.2.60\n${fix}\n${changelog(...patches("1.2", 60))}`,
    "## 1.2.0-rc.1\n### Changelog since v1.1.0\n- Add a timer",
    `## 1.1.1\n${fix}\n${changelog("1.1.0", "1.0.1", "1.0.0")}`,
  ].join("\n");
  const listed = titles((await feedsOf(text))["feed.xml"]);
  expect(listed.slice(0, 5)).toEqual(["1.2.60", "1.1.1", "1.2.59", "1.1.0", "1.2.58"]);
  expect(listed).not.toContain("1.0.1");
});

test("a new release is listed although it has no date, or is a backport", async () => {
  const dated = patches("1.1", 50).map((version) => `${version} - 2024-05-01`);
  expect(titles((await feedsOf(changelog("1.2.0", ...dated)))["feed.xml"])[0]).toBe("1.2.0");
  const feeds = await feedsOf(changelog("1.0.1", ...patches("1.1", 50), "1.0.0"));
  expect(titles(feeds["feed.xml"])).toContain("1.0.1");
});

test("each package has a feed, and its newest release is in the site's", async () => {
  const names = Array.from({ length: 45 }, (_, index) => `kiln${index}`);
  const feeds = await feedsOf(changelog(...names.flatMap((name) => [`${name}@1.1.0`, `${name}@1.0.0`])));
  expect(titles(feeds["feed.xml"]).sort()).toEqual(names.map((name) => `${name}@1.1.0`).sort());
  expect(titles(feeds["packages/kiln3/feed.xml"])).toEqual(["kiln3@1.1.0", "kiln3@1.0.0"]);
});

test("an item links to each note and its pull request", async () => {
  const text = "## 1.0.0\n\n- Oil the hinge ([#7](https://github.com/acme/kiln/pull/7))\n";
  const [{ content }] = (await feedsOf(text, { feedPrefix: "https://example.org" }))["feed.xml"].items;
  expect(content).toContain('href="https://github.com/acme/kiln/pull/7"');
  expect(content).toMatch(/href="https:\/\/example.org\/releases\/1.0.0\/#e-\w+"/);
});

test("a pre-release's item leaves to its final release the notes that it repeats, unless they are urgent", async () => {
  const notes = "- Seal the door (#1)\n- BREAKING: Read in kelvin (#2)\n";
  const early = `## 1.0.0-rc.1\n\n${notes}- Try a bell (#3)\n`;
  expect((await feedsOf(early))["feed.xml"].items[0].content).toContain("Seal the door");
  const [final, candidate] = (await feedsOf(`## 1.0.0\n\n${notes}\n${early}`))["feed.xml"].items;
  expect(final.content).toContain("Seal the door");
  expect(candidate.content).toMatch(/kelvin.*Try a bell.*1 more/s);
  expect(candidate.content).not.toContain("Seal the door");
});

test("a note's text stays text", async () => {
  const feeds = await feedsOf("## 1.0.0\n\n- a ]]> </description> & <script>x</script> \u0007 b\n", {
    title: "A & <B>",
  });
  expect(feeds["feed.xml"].title).toBe("A & <B>");
  expect(feeds["feed.xml"].items[0].content).toContain("&#x3C;/description> &#x26; &#x3C;script>");
  expect(feeds["feed.xml"].items[0].content).not.toContain("\u0007");
});

test("a yanked release says so, and one with only prose shows that", async () => {
  const { items } = (await feedsOf("## 1.0.1 [YANKED]\n- A fix\n## 1.0.0\nThe first release."))["feed.xml"];
  expect(items).toMatchObject([{ title: "1.0.1 (yanked)" }, { content: "<p>The first release.</p>" }]);
});

test("the security feed keeps an advisory among many undated lines", async () => {
  const note = (version) => `## ${version}\n### Security\n- Closed a hole in ${version}\n`;
  const old = Array.from({ length: 45 }, (_, index) => note(`1.${45 - index}.0`));
  const advisory = "## 2.0.0\n### CVE-2099-1042\n**Fixed Versions**:\n- kiln v2.0.0\n";
  const feeds = await feedsOf([note("2.0.1"), advisory, ...old].join(""));
  expect(titles(feeds["feeds/security.xml"])).toContain("2.0.0");
});

test("a note requires action wherever a copy of it does", async () => {
  const note = "- Removed the old door (#5)\n";
  const text = `## 1.1.0\n### Changed\nSome words first.\n${note}## 1.1.0-rc.1\n### Breaking changes\n${note}`;
  expect(titles((await feedsOf(text))["feeds/action-required.xml"])).toEqual(["1.1.0", "1.1.0-rc.1"]);
  const site = siteOf(text);
  expect(site.outline(site.release("1.1.0")).groups.map(({ id }) => id)).toEqual(["action-required"]);
});
