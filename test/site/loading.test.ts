// What the pages do when their files are slow, fail, or lie in a cache.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeWithBrowser, idsIn, resultsOn, totalOn, useSite } from "../support/browser.js";
import { checkout, runCli, tempFolder } from "../support/cli.js";

const sample = join(checkout, "content");
const cli = (...args) => runCli([...args, "--json", "-i", sample]).json;
/** Time for a script to act on a response that it should ignore. No test needs anything to happen within it. */
const SETTLE_MS = 300;

/** Keeps these files from a page. The function that it returns lets them through, and waits until they are there. */
async function holdBack(page, files) {
  const held = [];
  let isHeld = true;
  await page.route(files, (route) => (isHeld ? held.push(route) : route.continue()));
  return async () => {
    await expect.poll(() => held.length).toBeGreaterThan(0);
    isHeld = false;
    await Promise.all(held.map((route) => route.continue()));
    await Promise.all(held.map(async (route) => (await route.request().response()).finished()));
    await page.waitForTimeout(SETTLE_MS);
  };
}

describeWithBrowser("the files that scripts load", () => {
  const site = useSite([sample]);

  async function expectResults(page, query) {
    const { total, results } = cli("search", query);
    expect(await totalOn(page)).toBe(total);
    expect(await resultsOn(page)).toEqual(results.map(({ id }) => id));
    expect(await page.locator(".cl-facets .cl-count:visible").count()).toBeGreaterThan(0);
  }

  async function expectNoCounts(page) {
    expect(await page.locator("[data-total], .cl-facets .cl-count:visible").count()).toBe(0);
    expect(await page.locator("[data-part=count]").textContent()).not.toMatch(/\d/);
    expect(await resultsOn(page)).toEqual([]);
  }

  test("while a shard is slow the page says so, and shows nothing of the query before", async () => {
    const page = await site.open("?q=gateway");
    await totalOn(page);
    const release = await holdBack(page, "**/positions/*");
    await page.getByRole("searchbox").fill('"warm pools"');
    await page.getByText("Searching…").waitFor();
    await expectNoCounts(page);
    await release();
    await expectResults(page, '"warm pools"');
  });

  test("a failed shard takes the query before off the page, and is tried again", async () => {
    const page = await site.open("?q=gateway");
    await totalOn(page);
    await page.route("**/positions/*", (route) => route.fulfill({ status: 503 }));
    await page.getByRole("searchbox").fill('"warm pools"');
    await page.getByRole("alert").getByText("Trying again").waitFor();
    await expectNoCounts(page);
    await page.unroute("**/positions/*");
    await expectResults(page, '"warm pools"');
  });

  test.each([
    ["terms", (route) => route.abort()],
    ["answers/notes", (route) => route.fulfill({ body: '["cut sho' })],
  ])("a first visit whose %s fail shows no count until they come", async (folder, fail) => {
    const page = await site.open("?q=gateway", { before: (page) => page.route(`**/${folder}/*`, fail) });
    await page.getByRole("alert").waitFor();
    await expectNoCounts(page);
    await page.unroute(`**/${folder}/*`);
    await expectResults(page, "gateway");
  });

  test("slow results never replace newer ones", async () => {
    const page = await site.open();
    const release = await holdBack(page, "**/positions/*");
    await page.getByRole("searchbox").fill('"warm pools"');
    await page.getByRole("searchbox").fill("gateway");
    await expectResults(page, "gateway");
    await release();
    await expectResults(page, "gateway");
  });

  test("a slow answer does not come up above a query that is still being typed", async () => {
    const page = await site.open();
    const release = await holdBack(page, "**/answers/notes/*");
    await Promise.all([page.waitForRequest("**/answers/notes/*"), page.getByRole("searchbox").fill("#2160")]);
    // With the clock stopped, the pause in typing never ends.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.getByRole("searchbox").fill("#216");
    await release();
    expect(await page.getByRole("region", { name: "Answer" }).count()).toBe(0);
  });

  test("a slow look-up takes the answer before off the page", async () => {
    const page = await site.open("dependencies/?name=raft&at=2.4.1");
    await page.locator("[data-verdict]").waitFor();
    const release = await holdBack(page, "**/answers/notes/*");
    await page.evaluate(() => {
      history.pushState(null, "", "?name=WarmPools");
      dispatchEvent(new PopStateEvent("popstate"));
    });
    await page.getByText("Looking it up…").waitFor();
    expect(await page.locator("[data-verdict]").count()).toBe(0);
    await page.getByLabel("Module").fill("ra");
    await release();
    expect(await page.locator("[data-part=answer]").textContent()).toBe("");
  });

  test("a report whose notes fail shows none of them, and is tried again", async () => {
    const page = await site.open("compare/?from=2.3.3&to=2.5.0", {
      before: (page) => page.route("**/answers/notes/0.bin", (route) => route.abort()),
    });
    await page.getByRole("alert").getByText("Trying again").waitFor();
    expect(await idsIn(page)).toEqual([]);
    await page.unroute("**/answers/notes/0.bin");
    expect(await totalOn(page)).toBe(cli("diff", "2.3.3", "2.5.0").changes.length);
  });

  test("each is asked for once, at an address with a hash", async () => {
    const paths = [];
    const page = await site.open("?q=%232160", {
      before: (page) => page.on("request", (request) => paths.push(new URL(request.url()).pathname)),
    });
    await page.getByRole("region", { name: "Answer" }).waitFor();
    await page.getByRole("searchbox").pressSequentially(" the since:2.3");
    await totalOn(page);
    const loaded = paths.filter((path) => path !== "/" && path !== "/logo.svg");
    expect(loaded.length).toBeGreaterThan(10);
    expect(loaded).toEqual([...new Set(loaded)]);
    for (const path of loaded)
      expect(path).toMatch(/^\/data\/[\da-f]{12}\/|^\/assets\/.+\.[\w-]{8}\.(?:js|css)$/);
  });

  test("a new note moves the index to new addresses, and leaves the scripts at theirs", () => {
    const cwd = tempFolder({ "scrap.txt": "- One more note. (#9001, @kofi-example)\n" });
    expect(runCli(["build", sample, "scrap.txt"], { cwd }).status).toBe(0);
    const [before, after] = [site.folder, join(cwd, "dist")];
    expect(readdirSync(join(after, "data"))).not.toEqual(readdirSync(join(before, "data")));
    expect(readdirSync(join(after, "assets"))).toEqual(readdirSync(join(before, "assets")));
  });
});
