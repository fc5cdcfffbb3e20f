// Guards stand behind one another, so a page stays safe when one goes. Each test here reaches one guard alone.
import Parser from "rss-parser";
import { describe, expect, it } from "vitest";
import { fill } from "../../site/scripts/dom.js";
import { checkSummary } from "../../src/cli/output/check.js";
import { parseChangelog } from "../../src/index.js";
import { createMarkdownParser } from "../../src/markdown/parser.js";
import { markdownFiles } from "../../src/render/llms.js";
import { createMarkdownRenderer } from "../../src/render/markdown/index.js";
import { feedFiles } from "../../src/render/site/feeds/index.js";
import { siteOf, siteOfCatalog } from "../support/site.js";

const MARKUP = "</title><img src=x>";
const CODES = "\x1b[2J\x07\x9b\u202e";
const CONTROL = /[^\P{Cc}\n]|\u202e/u;

/** Two releases, of which the newer has an advisory, and `text` in its id and that advisory's title. */
function catalogWith(text) {
  const catalog = parseChangelog(
    "# v1.1.0\n## Important Security Information\n### CVE-2099-1000: Title\nBody.\n## Feature\n- Note (#1)\n# v1.0.0\n",
  );
  catalog.advisories[0].title = text;
  return JSON.parse(JSON.stringify(catalog).replaceAll('"1.1.0"', JSON.stringify(`1.1.0-${text}`)));
}

describe("a note's HTML", () => {
  const render = (markdown, resolve = () => null) =>
    createMarkdownRenderer(createMarkdownParser({}))(markdown, resolve).markup;

  it.each(["[a](javascript:b)", "<b>c</b> [a](javascript:b)"])(
    "is sanitized before %j is resolved",
    (markdown) => {
      expect(render(markdown, (url) => url)).toContain("<span>a</span>");
    },
  );

  it.each(["irc://example.com", "xmpp:a@example.com", "//example.com"])("has no link to %s", (url) => {
    expect(render(`[a](${url})`)).toBe("<p><span>a</span></p>");
  });

  it("takes no id and no class from the note", () => {
    expect(render('A <b id="cl-main" class="cl-badge">word</b>')).toBe("<p>A <b>word</b></p>");
  });
});

describe("a page", () => {
  it("gets a script's plain string as text", () => {
    const element = { innerHTML: "" };
    fill(element, MARKUP);
    expect(element.innerHTML).toBe("&lt;/title&gt;&lt;img src=x&gt;");
  });

  it("gets no link to another scheme from the resolver", () => {
    const site = siteOf("## 1.0.0\n- [a](irc://example.com)");
    expect(site.body(site.catalog.entries[0]).markup).not.toContain("href");
  });

  it("leads a relative link to no repository that is off the web", () => {
    const catalog = parseChangelog("## 1.0.0\n- See [a](b.md) (#1)");
    catalog.entries[0].prs = [{ number: 1, repository: "a/b", url: "javascript:c//pull/1" }];
    expect(siteOfCatalog(catalog).body(catalog.entries[0]).markup).not.toContain("href");
  });

  it("gets no id from a heading that could be one of its own", () => {
    const site = siteOf("## 1.0.0\n### cl-main\n- One\n### cl-versions\n- Two");
    const { groups } = site.outline(site.catalog.releases[0]);
    expect(groups.map(({ title }) => title)).toEqual(["cl-main", "cl-versions"]);
    expect(groups.filter(({ id }) => id.startsWith("cl-"))).toEqual([]);
  });
});

describe("a feed", () => {
  const feedWith = (text) => new Map(feedFiles(siteOfCatalog(catalogWith(text)))).get("feed.xml")();

  it("keeps a version and an advisory's title as text", async () => {
    const [{ title, content }] = (await new Parser().parseString(feedWith(MARKUP))).items;
    expect(title).toBe(`1.1.0-${MARKUP}`);
    expect(content).toContain("CVE-2099-1000</a> &lt;/title&gt;&lt;img src=x&gt;");
  });

  it("has no character that XML forbids", () => {
    expect(feedWith("\x00\x07\x1b\uffff")).not.toMatch(/[^\P{Cc}\n]|\uffff/u);
  });
});

it("llms.txt keeps a version as text", () => {
  const index = markdownFiles(siteOfCatalog(catalogWith(MARKUP + CODES)), { sections: {} }).get("llms.txt")();
  expect(index).toContain(String.raw`1.1.0-\</title\>\<img src=x\>`);
  expect(index).not.toMatch(CONTROL);
});

it("the summary of check has no control code from a rule's name", () => {
  expect(checkSummary([{ severity: "error", rule: `a${CODES}` }])).toBe("1 error, 0 warnings: a 1");
});
