import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { QUERIES, weighVisit } from "../../bench/browser.js";
import { fileSizes } from "../../src/io/folders.js";
import {
  describeWithBrowser,
  follow,
  idsIn,
  overflowOn,
  PHONE,
  resultsOn,
  settle,
  totalOn,
  useSite,
} from "../support/browser.js";
import { runCli } from "../support/cli.js";
import { brokenLinks } from "../support/links.js";
import { describeWithCorpus, shared } from "../support/shared.js";

const corpus = shared("corpus/kubernetes");
const cli = (...args) => runCli(["--json", "-i", corpus, ...args]).json;

/** How far below the top of the screen an element stands, once it has not moved for a good many frames. */
const depthOf = (locator) =>
  locator.evaluate(async (element) => {
    let depth = null;
    for (let still = 0; still < 20; still++) {
      await new Promise(requestAnimationFrame);
      const now = Math.round(element.getBoundingClientRect().top);
      if (now !== depth) [depth, still] = [now, 0];
    }
    return depth;
  });

describeWithCorpus("the Kubernetes site", () => {
  describeWithBrowser("in a browser", () => {
    const site = useSite([corpus]);

    const costOf = async (path, ready) => weighVisit(await site.open("logo.svg"), site.url + path, ready);

    test("has every entry on its release's page, and no broken link", () => {
      const { releases, entries } = JSON.parse(
        readFileSync(join(site.folder, "api/v1/catalog.json"), "utf8"),
      );
      const pages = new Map(
        releases.map(({ id, path }) => [
          id,
          readFileSync(join(site.folder, `releases/${path}/index.html`), "utf8"),
        ]),
      );
      expect(pages.size).toBe(545);
      expect(
        entries.filter(({ id, release }) => !pages.get(release).includes(`data-entry="${id}" id="${id}"`)),
      ).toEqual([]);
      expect(pages.get("1.21.0")).toContain("&#x3C;podname>");
      expect(existsSync(join(site.folder, "security/CVE-2018-16875/index.html"))).toBe(true);
      expect(brokenLinks(site.folder, "/")).toEqual([]);
    });

    test("takes at most 90 MB", () => {
      expect(fileSizes(site.folder).reduce((sum, { size }) => sum + size, 0)).toBeLessThanOrEqual(90e6);
    });

    test.each(["--ignore-not-found", "ephemeral kind:feature", '"pod security" since:1.22', "#88959"])(
      "finds for %s what the CLI finds",
      async (query) => {
        const { total, results } = cli("search", "--", query);
        const page = await site.open(`?q=${encodeURIComponent(query)}`);
        expect(await totalOn(page)).toBe(total);
        expect(await resultsOn(page)).toEqual(results.map(({ id }) => id));
      },
    );

    test.each([
      ["1.24.3", "1.27.2"],
      ["1.24.15", "1.25.0"],
    ])("reports from %s to %s what the CLI reports", async (from, to) => {
      const { changes, missing, knownIssues, advisories } = cli("diff", from, to);
      const page = await site.open(`compare/?from=${from}&to=${to}`);
      expect(await totalOn(page)).toBe(changes.length);
      const notes = [
        ...changes,
        ...knownIssues,
        ...missing,
        ...missing.flatMap(({ counterpart }) => counterpart ?? []),
      ];
      expect((await idsIn(page)).sort()).toEqual(notes.map(({ id }) => id).sort());
      for (const [group, list] of Object.entries(advisories)) {
        const shown = await page.locator(`[data-section=advisories-${group}] strong`).allTextContents();
        expect(shown).toEqual(list.map(({ id }) => id));
      }
    });

    test("a vast report is whole: to find in, to print and to copy", async () => {
      const [from, to] = ["1.20.0", "1.26.0"];
      const { changes } = cli("diff", from, to);
      const page = await site.open(`compare/?from=${from}&to=${to}`, {
        permissions: ["clipboard-read", "clipboard-write"],
      });
      expect(await totalOn(page)).toBe(changes.length);
      const last = page.locator(".cl-vast [data-section=kind-bug] [data-entry]").last();
      const isLaidOut = () => last.evaluate((card) => card.checkVisibility({ contentVisibilityAuto: true }));
      await expect.poll(isLaidOut).toBe(false);
      await page.emulateMedia({ media: "print" });
      await expect.poll(isLaidOut).toBe(true);
      await page.emulateMedia({ media: "screen" });
      expect(await last.evaluate((card) => window.find(card.textContent.match(/#\d+/g).at(-1)))).toBe(true);

      await page.getByRole("button", { name: "Copy as Markdown" }).click();
      await page.getByText("Copied.").waitFor();
      const { stdout } = runCli(["diff", from, to, "--format", "markdown", "-i", corpus]);
      // Only the site has addresses for the sections that a report names.
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      const unlinked = copied.replace(/\*\*\[(.*?)\]\((\S+?)\)\*\*/g, (whole, title, url) =>
        url.startsWith(site.url) ? `**${title}**` : whole,
      );
      expect(unlinked === stdout).toBe(true);
    });

    test("the home page shows the lines that get backports, and folds the others", async () => {
      const page = await site.open();
      const tiles = await page.locator(".cl-tiles a:visible").allTextContents();
      expect(tiles).toEqual(["1.28.6", "1.27.4", "1.26.7", "1.25.12", "1.24.16"]);
    });

    test("a long release fits a narrow window that has a mouse", async () => {
      const page = await site.open("releases/1.27.0/", { viewport: PHONE.viewport });
      await settle(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    });

    test("a long release ends up laid out in full, and a link to a note far down shows that note", async () => {
      const page = await site.open("releases/1.19.0/", PHONE);
      await settle(page);
      const note = page.locator(".cl-long [data-entry]").nth(300);
      expect(await note.innerText()).not.toBe("");
      const linked = await site.open(`releases/1.19.0/#${await note.getAttribute("id")}`, PHONE);
      expect(await depthOf(linked.locator(":target"))).toBe(64);
    });

    test.each(["?q=volume", "compare/?from=1.27.0&to=1.27.4"])(
      "a reload of /%s keeps the place",
      async (path) => {
        const page = await site.open(path);
        await settle(page, "[data-total]");
        await page.evaluate(() => scrollTo(0, 1000));
        await page.reload();
        await totalOn(page);
        await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(900);
      },
    );

    test("the back button returns to the same place in a long release", async () => {
      const page = await site.open("releases/1.19.0/");
      await settle(page);
      const link = page.locator(".cl-long a[href*='author:']").nth(300);
      await link.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const depth = await depthOf(link);
      await follow(link);
      await page.goBack();
      await expect.poll(() => depthOf(link)).toBe(depth);
    });

    test("the contents of a long release lead to the very heading before it is laid out in full", async () => {
      const page = await site.open("releases/1.19.0/", {
        before: (page) => page.route("**/assets/Page.*.js", (route) => route.abort()),
      });
      expect(await page.locator(":root[data-cl-unfinished]").count()).toBe(1);
      await page.locator(".cl-contents").getByRole("link", { name: /^Bug/ }).click();
      expect(await depthOf(page.locator(":target"))).toBe(72);
      expect(await page.locator(":root[data-cl-unfinished]").count()).toBe(0);
    });

    test.each([
      ["releases/1.19.0/", "footer"],
      ["compare/?from=1.20.0&to=1.26.0", "[data-total]"],
    ])("the contents of /%s lead to the very heading", async (path, ready) => {
      const page = await site.open(path);
      await settle(page, ready);
      await page.locator(".cl-contents").getByRole("link", { name: /^Bug/ }).click();
      // A page scrolls by whole pixels, and a heading may lie between two.
      expect([71, 72, 73]).toContain(await depthOf(page.locator(":target")));
    });

    test.each([
      "",
      "page/12/",
      "releases/1.6.0/",
      "releases/1.19.0/",
      "dependencies/",
      "topics/",
      "security/",
      "sigs/node/",
    ])("/%s fits a phone", async (path) => {
      const page = await site.open(path, PHONE);
      await settle(page);
      expect(await overflowOn(page)).toBe(0);
    });

    test("keeps a cold search within 250 kB, and its scripts within 30 kB until it has an answer to show", async () => {
      for (const query of [...QUERIES, "why is a bound token rejected while its pod is being deleted"]) {
        const page = await site.open("logo.svg");
        const address = `${site.url}?q=${encodeURIComponent(query)}`;
        const { all, scripts } = await weighVisit(page, address, "[data-total]");
        const hasAnswer = (await page.getByRole("region", { name: "Answer" }).count()) > 0;
        expect(all, query).toBeLessThanOrEqual(250);
        expect(scripts, query).toBeLessThanOrEqual(hasAnswer ? 41 : 30);
      }
    });

    test.each([
      ["compare/?from=1.27.1&to=1.27.2", "[data-total]"],
      ["topics/?name=EphemeralContainers", "svg[role=img]"],
      ["dependencies/?name=runc&at=1.27.1", "[data-verdict]"],
    ])("keeps /%s within 300 kB, and its scripts within 30 kB", async (path, ready) => {
      const { all, scripts } = await costOf(path, ready);
      expect(all).toBeLessThanOrEqual(300);
      expect(scripts).toBeLessThanOrEqual(30);
    });
  });
});
