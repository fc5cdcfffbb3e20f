import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import {
  describeWithBrowser,
  follow,
  idsIn,
  overflowOn,
  PHONE,
  settle,
  useSite,
  WCAG,
} from "../support/browser.js";
import { checkout, readFiles, runCli } from "../support/cli.js";
import { brokenLinks } from "../support/links.js";

const sample = join(checkout, "content");
const BASE = "/lantern/";

/** One of each kind of page, with what shows that its script is done. */
const PAGES = [
  ["", "h1"],
  ["page/2/", "h1"],
  ["?q=the", "[data-total]"],
  ["?q=zzzz+yyyy", "[data-total]"],
  ["?q=CVE-2099-1042&at=2.4.1", "[data-verdict]"],
  ["releases/", "h1"],
  ["releases/2.5.0/", "h1"],
  ["releases/2.4.2/", "h1"],
  ["notes/", "h1"],
  ["lines/2.4/", "h1"],
  ["sigs/", "h1"],
  ["sigs/node/", "h1"],
  ["compare/?from=2.3.3&to=2.4.1", "[data-total]"],
  ["security/", "h1"],
  ["security/CVE-2099-1042/?at=2.4.2", "[data-verdict]"],
  ["dependencies/", "h1"],
  ["dependencies/?name=raft&at=2.4.1", "[data-verdict]"],
  ["topics/", "h1"],
  ["topics/?name=WarmPools", "svg[role=img]"],
  ["no/such/page/", "h1"],
];

describeWithBrowser("the pages", () => {
  const site = useSite([sample, "scrap.txt", "--site", "https://example.com"], {
    base: BASE,
    files: { "scrap.txt": "- A stray note with no version. (#9001, @kofi-example)\n" },
  });
  const built = (path) => readFileSync(join(site.folder, path), "utf8");

  test.each(PAGES)("/%s passes axe, light on a desktop and dark on a phone", async (path, ready) => {
    const page = await site.open(path);
    await settle(page, ready);
    for (const [colorScheme, viewport] of [
      ["light", page.viewportSize()],
      ["dark", PHONE.viewport],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await page
        .locator("details")
        .evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG).analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await overflowOn(page)).toBe(0);
    }
  });

  test("every link and anchor leads somewhere", () => {
    expect(brokenLinks(site.folder, BASE)).toEqual([]);
  });

  test("each page has a title of its own and a description, and is in the sitemap", () => {
    const pages = Object.entries(readFiles(site.folder)).filter(([name]) => name.endsWith("index.html"));
    const titles = pages.map(([, text]) => /<title>(.+?)<\/title>/.exec(text)[1]);
    expect(new Set(titles).size).toBe(pages.length);
    for (const [name, text] of pages) {
      const url = `https://example.com${BASE}${name.replace("index.html", "")}`;
      expect(text).toMatch(/<meta name="description" content="[^"]+"/);
      expect(text).toContain(`<link rel="canonical" href="${url}"`);
      expect(built("sitemap.xml")).toContain(`<loc>${url}</loc>`);
    }
    expect(built("sitemap.xml").match(/<loc>/g)).toHaveLength(pages.length);
  });

  test("the published catalog is the export", () => {
    expect(built("api/v1/catalog.json")).toBe(
      runCli(["export", sample, "scrap.txt"], { cwd: site.cwd }).stdout,
    );
  });

  test("a release is whole without JavaScript, with what is urgent first", async () => {
    const page = await site.open("releases/2.5.0/", { javaScriptEnabled: false });
    const { entries } = JSON.parse(built("api/v1/releases/2.5.0.json"));
    expect((await idsIn(page)).sort()).toEqual(entries.map(({ id }) => id).sort());
    const headings = await page.locator("h2[id]").evaluateAll((all) => all.map(({ id }) => id));
    expect(headings.slice(0, 4)).toEqual(["action-required", "known-issues", "themes", "kind-deprecation"]);
    expect(await page.getByText("lanternctl explain <jobname>").isVisible()).toBe(true);

    const download = page.getByRole("link", { name: "lanternctl-linux-amd64.tar.gz" });
    expect(await download.isVisible()).toBe(false);
    await page.locator("summary", { hasText: "Downloads" }).click();
    expect(await download.isVisible()).toBe(true);

    await page.getByRole("link", { name: "Link to this note" }).first().click();
    const linked = await page.locator(":target").getAttribute("data-entry");
    await expect.poll(() => new URL(page.url()).hash).toBe(`#${linked}`);
    await follow(page.getByRole("link", { name: "Next release" }));
    expect(await page.locator("h1").textContent()).toBe("2.5.1");
  });

  test.each([true, false])("a link to a fold opens it, with JavaScript %s", async (javaScriptEnabled) => {
    const download = (page) => page.getByRole("link", { name: "lanternctl-linux-amd64.tar.gz" });
    await download(await site.open("releases/2.5.0/#downloads", { javaScriptEnabled })).waitFor();
    const page = await site.open("releases/2.5.0/", { javaScriptEnabled });
    expect(await download(page).isVisible()).toBe(false);
    await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Downloads" }).click();
    await expect.poll(() => download(page).evaluate((link) => link.checkVisibility())).toBe(true);
  });

  test("the home page has a tile for each line that is alive", async () => {
    const page = await site.open("", { javaScriptEnabled: false });
    expect(await page.locator(".cl-tiles a").allTextContents()).toEqual(["2.5.1", "2.4.3", "2.3.3"]);
  });

  test("an advisory opens the release that fixes it", async () => {
    const page = await site.open("releases/2.4.2/", { javaScriptEnabled: false });
    expect(await page.locator("h2").first().getAttribute("id")).toBe("security");
    expect(await page.locator("h3").first().textContent()).toContain("CVE-2099-1042");
  });

  test("without JavaScript the home page says so, and leads to every release", async () => {
    const page = await site.open("", { javaScriptEnabled: false });
    expect(await page.locator("body").innerText()).toContain("Search needs JavaScript");
    await follow(page.getByRole("link", { name: "All releases" }));
    const { releases } = JSON.parse(built("api/v1/catalog.json"));
    expect(await page.locator("main a[href*='/releases/']").count()).toBe(releases.length);
  });

  test("a line's chart has a bar of each kind for each release", async () => {
    const page = await site.open("lines/2.5/", { javaScriptEnabled: false });
    const bars = await page.locator("svg rect title").allTextContents();
    expect(bars.filter((title) => title.startsWith("2.5.1"))).toEqual([
      "2.5.1: Feature 1",
      "2.5.1: Bug fix 3",
    ]);
  });

  test("the chosen theme outlasts the page", async () => {
    const page = await site.open("", { colorScheme: "light" });
    const background = () => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    const light = await background();
    await page.getByRole("button", { name: "Switch between light and dark" }).click();
    await follow(page.getByRole("link", { name: "All releases" }));
    expect(await background()).not.toBe(light);
  });

  test("the keyboard can skip the header", async () => {
    const page = await site.open("releases/2.5.0/");
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await page.locator("main:target").waitFor();
    await page.keyboard.press("Tab");
    expect(await page.locator("main :focus").count()).toBe(1);
  });

  test("an unknown address gets the 404 page", async () => {
    const response = await fetch(`${site.url}releases/9.9.9/`);
    expect(response.status).toBe(404);
    expect(await response.text()).toContain("Page not found");
  });
});
