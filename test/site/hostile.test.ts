// Every field carries markup. The security policy is bypassed, so that only the escaping stands in its way.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseChangelog } from "../../src/index.js";
import { describeWithBrowser, settle, totalOn, useSite } from "../support/browser.js";

const MARKUP = `"'></title></script><img/data-injected/src=x>`;
const SCRIPT_URL = "javascript:alert(1)";

const catalog = parseChangelog(`# v1.1.0
## Important Security Information
### CVE-2099-1000: Title
Body.

**Affected Versions**:
  - agent <= v1.0.0

**Fixed Versions**:
  - agent v1.1.0

## Urgent Upgrade Notes
- The \`--needle\` flag is removed for CVE-2099-1000 and __proto__ __VITE_ASSET__x__. (#2, @someone) [SIG Node]
## Dependencies
### Changed
- example.com/module: v1.0.0 → v1.1.0
# v1.0.1
- Another needle. (#3, @someone) [SIG Node]
# v1.0.0
- A needle. (#1, @someone) [SIG Node]
`);

const source = { file: MARKUP, line: 1 };
const outside = { label: MARKUP, name: MARKUP, url: SCRIPT_URL };
for (const entry of catalog.entries) {
  const reference = { number: entry.prs[0].number, repository: MARKUP, url: SCRIPT_URL };
  Object.assign(entry, {
    text: `${entry.text} ${MARKUP}`,
    markdown: `${entry.markdown} ${MARKUP} [link](${SCRIPT_URL}) <a id="cl-main" name="cl-at">anchor</a>`,
    kind: MARKUP,
    prs: [reference],
    issues: [{ ...reference, repository: `x${MARKUP}` }],
    authors: [
      { login: MARKUP, url: SCRIPT_URL },
      { login: "__proto__", url: null },
    ],
    sigs: [MARKUP, "../../escape"],
    section: [MARKUP, entry.id],
    scope: `x${MARKUP}`,
    areas: [MARKUP, "constructor"],
    commits: [{ sha: "<i data>", url: SCRIPT_URL }],
    links: [{ type: MARKUP, label: MARKUP, url: SCRIPT_URL }],
    topics: [...entry.topics, { name: MARKUP, type: "flag", stage: "beta" }],
    source,
  });
}
for (const release of catalog.releases) {
  Object.assign(release, {
    url: SCRIPT_URL,
    prose: [{ role: "themes", section: ["Themes", `Removed ${MARKUP}`], markdown: MARKUP.repeat(2), source }],
    downloads: [
      { group: MARKUP, name: MARKUP, url: SCRIPT_URL, hashes: [{ algorithm: MARKUP, value: MARKUP }] },
    ],
    images: [{ ...outside, architectures: [outside] }],
  });
}
catalog.releases.push({
  ...catalog.releases[2],
  id: `0.1.0-${MARKUP}`,
  version: `0.1.0-${MARKUP}`,
  line: "0.1",
  path: "odd",
});
Object.assign(catalog.advisories[0], {
  title: MARKUP,
  markdown: MARKUP,
  cvss: { rating: MARKUP, score: 1, vector: MARKUP, url: SCRIPT_URL },
});
catalog.advisories[0].affected[0].text = MARKUP;
Object.assign(catalog.dependencies[0], { name: `example.com/${MARKUP}`, to: MARKUP, url: SCRIPT_URL });

const typed = encodeURIComponent(MARKUP);

describeWithBrowser("a hostile changelog", () => {
  const site = useSite(["catalog.json", "--title", MARKUP], {
    files: {
      "catalog.json": catalog,
      "changelore.config.json": { editUrl: "https://example.com/{file}", groups: { label: MARKUP } },
    },
  });

  async function expectOnlyText(page) {
    expect(
      await page.locator("[data-injected], a[href^='javascript' i], #user-content-cl-main").count(),
    ).toBe(0);
    expect(await page.locator("#cl-main").count()).toBe(1);
  }

  test("stays text on every built page", async () => {
    const pages = readdirSync(site.folder, { recursive: true }).filter((name) => name.endsWith(".html"));
    expect(pages.length).toBeGreaterThan(12);
    const page = await site.open("", { bypassCSP: true });
    for (const name of pages) {
      await page.goto(site.url + name);
      await expectOnlyText(page);
      expect(await page.title()).toContain(MARKUP);
    }
  });

  test.each([
    ["?q=needle", "[data-total]"],
    [`?q=zzz+${typed}+author:${typed}`, "[data-total]"],
    [`?q=%232&at=${typed}`, ".cl-answer .cl-notice"],
    ["?q=CVE-2099-1000&at=1.0.0", "[data-verdict]"],
    ["compare/?from=1.0.1&to=1.1.0", "[data-total]"],
    [`compare/?from=1.0.0&to=1.1.0&q=${typed}`, "[data-total]"],
    [`compare/?from=${typed}&to=1.1.0`, "[role=alert]"],
    ["topics/?name=--needle", "svg[role=img]"],
    [`topics/?name=${typed}`, ".cl-output h2"],
    [`dependencies/?name=example.com/${typed}&at=1.1.0`, "[data-verdict]"],
  ])("stays text in what a script draws at /%s", async (path, ready) => {
    const page = await site.open(path, { bypassCSP: true });
    await settle(page, ready);
    await expectOnlyText(page);
    expect(await page.locator(".cl-results, .cl-output").textContent()).toContain(MARKUP.slice(2));
  });

  test("stays text in the titles that a report points to", async () => {
    const page = await site.open("compare/?from=1.0.0&to=1.1.0", { bypassCSP: true });
    await totalOn(page);
    expect(await page.locator(".cl-output").textContent()).toContain(`Removed ${MARKUP}`);
  });

  test("__proto__ is an ordinary word", async () => {
    expect(await totalOn(await site.open("?q=author:__proto__+area:constructor"))).toBe(3);
  });

  test("places no file outside the site", () => {
    expect(readdirSync(site.cwd).sort()).toEqual(["catalog.json", "changelore.config.json", "dist"]);
    expect(readdirSync(site.folder)).not.toContain("escape");
  });

  test("the security policy lets no inline script run", async () => {
    expect(readFileSync(join(site.folder, "index.html"), "utf8")).not.toMatch(/<script(?![^>]* src=)/);
    const page = await site.open();
    page.removeAllListeners("console");
    const ran = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return "ran" in window;
    });
    expect(ran).toBe(false);
  });
});
