import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { beforeAll, expect, test } from "vitest";
import { loadCatalog } from "../../src/index.js";
import { createSearch } from "../../src/query/index.js";
import {
  describeWithBrowser,
  follow,
  idsIn,
  overflowOn,
  PHONE,
  resultsOn,
  totalOn,
  useSite,
} from "../support/browser.js";
import { checkout } from "../support/cli.js";

const sample = join(checkout, "content");
/** The page changes its address a frame after a key, and Playwright hears of it later still. */
const expectAddressToAsk = (page, query) =>
  expect.poll(() => new URL(page.url()).searchParams.get("q")).toBe(query);

describeWithBrowser("the search page, under a base path", () => {
  const site = useSite([sample], { base: "/docs/notes/" });
  let search: ReturnType<typeof createSearch>;
  beforeAll(async () => {
    search = createSearch(await loadCatalog({ inputs: [sample] }));
  });

  async function expectResults(page, query, options = {}) {
    const { total, results } = await search.query(query, options);
    expect(await totalOn(page)).toBe(total);
    expect(await resultsOn(page)).toEqual(results.map(({ id }) => id));
  }

  test("with no query it shows the newest release of each line, and loads no index", async () => {
    const requests = [];
    const page = await site.open("", {
      before: (page) => page.on("request", (request) => requests.push(request.url())),
    });
    const tiles = await page.locator(".cl-tiles li > a:first-child").allTextContents();
    expect(tiles.map((version) => version.slice(0, 3))).toEqual(["2.5", "2.4", "2.3"]);
    expect(await page.locator("[data-total]").count()).toBe(0);
    expect(requests.filter((url) => url.includes("/data/"))).toEqual([]);
  });

  test("/ focuses the box, and typing gives the library's results with the matches marked", async () => {
    const page = await site.open();
    await page.keyboard.press("/");
    await page.keyboard.type("gateway");
    await expectResults(page, "gateway");
    await expectAddressToAsk(page, "gateway");
    const marks = await page.locator("[data-entry] mark").allTextContents();
    expect(new Set(marks.map((mark) => mark.toLowerCase()))).toEqual(new Set(["gateway"]));
    expect(await page.getByText("Newest release of each line").isVisible()).toBe(false);
  });

  test("a backport is one result that links to its other copies", async () => {
    const page = await site.open("?q=%232160");
    expect(await totalOn(page)).toBe(1);
    // The answer pushes the results down when it comes.
    await page.getByRole("region", { name: "Answer" }).waitFor();
    await follow(page.locator(".cl-list [data-entry]").getByRole("link", { name: "2.3.3" }));
    expect(await page.locator(":target").textContent()).toContain("subPath");
  });

  test("a facet narrows the results, keeps the focus, and still offers its other values", async () => {
    const page = await site.open("?q=gateway");
    await totalOn(page);
    const { facets } = await search.query("gateway");
    await page.getByRole("checkbox", { name: `Bug fix ${facets.kind.bug}` }).check();
    await expectResults(page, "gateway kind:bug");
    expect(await page.getByRole("searchbox").inputValue()).toBe("gateway kind:bug");
    expect(await page.locator(":focus").getAttribute("value")).toBe("bug");

    await page.getByRole("checkbox", { name: `Feature ${facets.kind.feature}` }).check();
    expect(await totalOn(page)).toBe(facets.kind.bug + facets.kind.feature);
  });

  test.each([
    ["Action required", "is:action-required"],
    ["Hide pre-release only", "-is:prerelease"],
    ["2.4", "line:2.4"],
    ["Node", "sig:node"],
    ["@kofi-example", "author:kofi-example"],
  ])("the %s filter works from the overview", async (name, query) => {
    const page = await site.open();
    await page.getByRole("checkbox", { name }).check();
    await expectResults(page, query);
    await expectAddressToAsk(page, query);
  });

  test("the back button undoes a facet, then a whole run of typing", async () => {
    const page = await site.open();
    await page.getByRole("searchbox").pressSequentially("gateway");
    await totalOn(page);
    await expectAddressToAsk(page, "gateway");
    await page.getByRole("checkbox", { name: "Bug fix" }).check();
    await expectAddressToAsk(page, "gateway kind:bug");
    await page.goBack();
    await expect.poll(() => page.getByRole("searchbox").inputValue()).toBe("gateway");
    await expectResults(page, "gateway");
    await page.goBack();
    await page.getByText("Newest release of each line").waitFor();
    expect(await page.getByRole("searchbox").inputValue()).toBe("");
  });

  test("the order and the page are in the address", async () => {
    const page = await site.open("?q=the");
    await page.getByLabel("Sort by").selectOption("version");
    await expectResults(page, "the", { sort: "version" });
    await page.getByRole("link", { name: "Next" }).click();
    await expectResults(page, "the", { sort: "version", offset: 20 });
    await page.reload();
    await expectResults(page, "the", { sort: "version", offset: 20 });
  });

  test("a page past the last gives the last", async () => {
    const page = await site.open("?q=gateway&page=99");
    await expectResults(page, "gateway");
  });

  test("no match says why, and offers a shorter query", async () => {
    const page = await site.open("?q=gateway+kind:nonsense");
    expect(await totalOn(page)).toBe(0);
    await page.getByText("No note at all has kind:nonsense").waitFor();
    await page.getByRole("link", { name: "Without kind:nonsense" }).click();
    await expectResults(page, "gateway");
  });

  test("a typo is corrected, and the page says so", async () => {
    const page = await site.open("?q=gatewey");
    await expectResults(page, "gateway");
    expect(await page.locator("[data-total]").textContent()).toContain("“gateway”");
  });

  test("a question with few full matches has partial ones under their own heading", async () => {
    const query = "why is the gateway leaking volumes";
    const page = await site.open(`?q=${query}`);
    await expectResults(page, query);
    const { related } = await search.query(query);
    expect(related.length).toBeGreaterThan(0);
    const region = page.getByRole("region", { name: "Related notes" });
    expect(await idsIn(region)).toEqual(related.map(({ id }) => id));
    await page.getByRole("searchbox").fill("gateway");
    await expectResults(page, "gateway");
    expect(await region.count()).toBe(0);
  });

  test("each suggestion has its count, and none leads to nothing", async () => {
    const page = await site.open("?q=gateway+zzzz");
    await totalOn(page);
    const { total } = await search.query("gateway");
    expect(await page.locator(".cl-list .cl-chips a").allTextContents()).toEqual([
      `Without zzzz ${total} notes`,
    ]);
  });

  test("a theme is found, and leads to its section", async () => {
    const page = await site.open("?q=warm+pool");
    const [{ section }] = (await search.query("warm pool")).prose;
    await follow(page.locator(".cl-prose-hits a").first());
    const heading = page.getByRole("heading", { name: section.at(-1) }).first();
    await expect.poll(async () => (await heading.boundingBox()).y).toBeLessThan(page.viewportSize().height);
    expect(await page.locator(":target").count()).toBe(1);
  });

  test("a result leads with the release that the filter chose", async () => {
    const page = await site.open("releases/2.3.3/");
    await follow(page.getByRole("link", { name: "Search in this release" }));
    await expectResults(page, "version:2.3.3");
    expect(new Set(await page.locator(".cl-list .cl-version").allTextContents())).toEqual(new Set(["2.3.3"]));
  });

  test("the range fields show the query's bounds and edit them", async () => {
    const page = await site.open("?q=gateway+since:2.3");
    const [since, until] = ["Since", "Until"].map((name) => page.getByLabel(name, { exact: true }));
    await totalOn(page);
    expect(await since.inputValue()).toBe("2.3");
    await until.fill("2.4");
    await until.press("Enter");
    await expectAddressToAsk(page, "gateway since:2.3 until:2.4");
    await expectResults(page, "gateway since:2.3 until:2.4");
    await since.fill("");
    await since.press("Enter");
    await expectAddressToAsk(page, "gateway until:2.4");
  });

  test("a filter typed with its label ticks its box, which takes it off again", async () => {
    const page = await site.open('?q=gateway+kind:"Bug fix"');
    await expectResults(page, "gateway kind:bug");
    expect(await page.getByRole("checkbox", { checked: true }).getAttribute("value")).toBe("bug");
    await page.getByRole("checkbox", { name: "Bug fix" }).click();
    await expectAddressToAsk(page, "gateway");
  });

  test("the help opens during a search, and each of its examples finds notes", async () => {
    const page = await site.open("?q=gateway");
    await page.getByText("How to search").click();
    const examples = await page.locator(".cl-hints a:visible").allTextContents();
    expect(examples.length).toBeGreaterThan(10);
    for (const query of examples) expect((await search.query(query)).total, query).toBeGreaterThan(0);
    await page.getByRole("link", { name: "is:action-required" }).click();
    await expectResults(page, "is:action-required");
  });

  test("the tab's title follows the query, and the back button keeps each finished search", async () => {
    const page = await site.open();
    const [title, box] = [await page.title(), page.getByRole("searchbox")];
    await box.fill("gateway");
    await page.waitForTimeout(1100);
    await box.pressSequentially(" route");
    await box.fill("volume");
    await expectAddressToAsk(page, "volume");
    expect(await page.title()).toBe(`volume · ${title}`);
    for (const query of ["gateway route", "gateway"]) {
      await page.goBack();
      await expect.poll(() => page.title()).toBe(`${query} · ${title}`);
    }
    await page.goBack();
    await expect.poll(() => page.title()).toBe(title);
  });

  test("an order with no query is the home page", async () => {
    const page = await site.open("?sort=relevance");
    expect(await page.locator(".cl-idle").isVisible()).toBe(true);
    expect(await page.getByText("Searching…").isVisible()).toBe(false);
  });

  test.each([
    ["light on a desktop", { colorScheme: "light" }],
    ["dark on a phone", { ...PHONE, colorScheme: "dark" }],
  ])("prose, related notes, help and filters pass axe, %s", async (_, options) => {
    const page = await site.open("?q=warm+pools+milliseconds", options);
    await totalOn(page);
    await page.getByText("How to search").click();
    if (options.isMobile) await page.getByRole("button", { name: "Filters" }).tap();
    expect(await page.locator(".cl-prose-hits, .cl-related:visible").count()).toBe(2);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    expect(await overflowOn(page)).toBe(0);
  });

  test("each key leaves the list as a fresh visit draws it", async () => {
    const page = await site.open();
    const fresh = await site.open();
    const listOn = (tab) => totalOn(tab).then(() => tab.locator(".cl-list").innerHTML());
    for (const query of ["th", "the", "the g", "the gate", "gate", "gateway"]) {
      await page.getByRole("searchbox").fill(query);
      await fresh.goto(`${site.url}?q=${query}`);
      expect(await listOn(page)).toBe(await listOn(fresh));
    }
  });

  test("the first frame after a key has results down to the bottom of the screen", async () => {
    const page = await site.open();
    const firstFrame = await page.evaluateHandle(() => {
      const seen = {};
      new MutationObserver(() => {
        const cards = [...document.querySelectorAll(".cl-list [data-entry]")];
        if (cards.length === 0 || seen.cards) return;
        Object.assign(seen, {
          cards: cards.length,
          gap: innerHeight - cards.at(-1).getBoundingClientRect().bottom,
        });
      }).observe(document.querySelector(".cl-list"), { childList: true });
      return seen;
    });
    await page.getByRole("searchbox").fill("the");
    await expectResults(page, "the");
    const { cards, gap } = await firstFrame.jsonValue();
    expect(cards).toBeLessThan(20);
    expect(gap).toBeLessThanOrEqual(0);
  });

  test("on a phone the filters are folded, and nothing is wider than the screen", async () => {
    const page = await site.open("?q=gateway", PHONE);
    await totalOn(page);
    expect(await page.getByRole("checkbox").count()).toBe(0);
    await page.getByRole("button", { name: "Filters" }).tap();
    await page.getByRole("checkbox", { name: "Bug fix" }).tap();
    await expectResults(page, "gateway kind:bug");
    expect(await overflowOn(page)).toBe(0);
  });

  test("another page's box and a note's labels lead here", async () => {
    const page = await site.open("releases/2.5.0/");
    await page.keyboard.press("/");
    await page.keyboard.type("volume\n");
    await expectResults(page, "volume");
    await page.locator(".cl-list").getByRole("link", { name: "@omar-example" }).first().click();
    await expectResults(page, "author:omar-example");
  });
});
