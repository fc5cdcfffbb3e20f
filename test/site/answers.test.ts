import { join } from "node:path";
import { expect, test } from "vitest";
import { describeWithBrowser, follow, idsIn, totalOn, useSite } from "../support/browser.js";
import { checkout, runCli } from "../support/cli.js";

const sample = join(checkout, "content");
const cli = (...args) => runCli([...args, "-i", sample]);
const MANIFEST = "apiVersion: jobs.example.com/v1beta1\nkind: Job\n";

describeWithBrowser("the answers on the site", () => {
  const site = useSite([sample], { base: "/x/" });
  const verdictOn = (page) => page.locator("[data-verdict]").textContent();

  test("the home page's form leads to the report, which Copy as Markdown gives as the CLI does", async () => {
    const page = await site.open("", { permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByLabel("From").fill("v2.3.3");
    await page.getByLabel("To", { exact: true }).fill("2.5");
    await page.getByRole("button", { name: "Compare" }).click();
    expect(await totalOn(page)).toBe(cli("diff", "2.3.3", "2.5", "--json").json.changes.length);
    await page.getByRole("button", { name: "Copy as Markdown" }).click();
    await page.getByText("Copied.").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(cli("diff", "2.3.3", "2.5", "--format", "markdown").stdout);
  });

  test("a report warns of an advisory that comes back, and says where it is fixed", async () => {
    const page = await site.open("compare/?from=2.3.3&to=2.4.0");
    await totalOn(page);
    const warning = await page.locator("[data-section=advisories-introduced]").textContent();
    expect(warning).toMatch(/CVE-2099-1042.*Fixed in 2\.4\.2/);
    expect(await page.locator("[data-section=missing]").textContent()).toContain("Available in 2.4.2");
  });

  test("the checklist survives a reload, and belongs to one upgrade", async () => {
    const page = await site.open("compare/?from=2.4.0&to=2.5.0");
    const ticks = async () => {
      await totalOn(page);
      return page.getByLabel("Done").evaluateAll((boxes) => boxes.map(({ checked }) => checked));
    };
    expect(await ticks()).toEqual([false, false]);
    await page.getByLabel("Done").last().check();
    await page.reload();
    expect(await ticks()).toEqual([false, true]);
    await page.goto(`${site.url}compare/?from=2.4.1&to=2.5.0`);
    expect(await ticks()).toEqual([false, false]);
  });

  test("pasted text narrows the report and stays in the browser", async () => {
    const requests = [];
    const page = await site.open("compare/?from=2.4.0&to=2.5.0");
    await totalOn(page);
    page.on("request", (request) => requests.push(`${request.url()} ${request.postData()}`));
    await page.getByText("Only what touches me").click();
    await page.locator("textarea").fill(MANIFEST);
    await page.getByRole("button", { name: "Narrow the report" }).click();
    await page.getByText("You use jobs.example.com/v1beta1").waitFor();
    expect(await totalOn(page)).toBe(1);
    expect([page.url(), ...requests].join()).not.toContain("v1beta1");

    await follow(page.getByRole("link", { name: "Releases", exact: true }));
    await page.goBack();
    await page.getByText("You use jobs.example.com/v1beta1").waitFor();
  });

  test("a query in the address narrows the report as --query does", async () => {
    const page = await site.open("compare/?from=2.4.0&to=2.5.1&q=sig:node");
    const { changes } = cli("diff", "2.4.0", "2.5.1", "--query", "sig:node", "--json").json;
    expect(await totalOn(page)).toBe(changes.length);
    expect((await idsIn(page)).sort()).toEqual(changes.map(({ id }) => id).sort());
  });

  test("an unknown version suggests the nearest", async () => {
    const page = await site.open("compare/?from=2.4.0&to=2.5.9");
    expect(await page.getByRole("alert").textContent()).toContain("The nearest is 2.5.1");
  });

  test("an advisory's page answers for a version", async () => {
    const page = await site.open("security/");
    await follow(page.getByRole("link", { name: "CVE-2099-1042" }));
    await page.getByLabel("Your version").fill("2.4.1");
    await page.keyboard.press("Enter");
    expect(await verdictOn(page)).toBe(
      cli("show", "CVE-2099-1042", "--at", "2.4.1", "--json").json.explanation,
    );
    expect(await page.locator("[data-verdict]").getAttribute("class")).toContain("cl-danger");
  });

  test("typing narrows the list of modules, and a whole name gives its version at a release", async () => {
    const page = await site.open("dependencies/");
    await page.getByLabel("Module").fill("store/ra");
    expect(await page.locator("[data-name]:visible a").first().textContent()).toBe("example.com/store/raft");
    expect(await page.locator("[data-name]:visible").count()).toBe(1);
    await page.getByLabel("Module").fill("raft");
    await page.getByLabel("At release").fill("2.5.1");
    await page.keyboard.press("Enter");
    expect(await verdictOn(page)).toContain("v3.7.2");
  });

  test("a topic in a note leads to its timeline", async () => {
    const page = await site.open("releases/2.5.0/");
    await follow(page.getByRole("link", { name: "WarmPools" }));
    const picture = await page.getByRole("img", { name: "Timeline" }).getAttribute("aria-label");
    expect(picture).toMatch(/Alpha in 2\.3.*Beta in 2\.4.*GA in 2\.5/);
    expect(await idsIn(page)).toEqual(cli("show", "WarmPools", "--json").json.notes.map(({ id }) => id));
  });

  test.each([
    ["#2160", "First release on each line: 2.3.3"],
    ["cve-2099-1042", "Fixed in 2.3.3"],
    ["example.com/store/raft", "v3.6.0 → v3.7.2"],
    ["WarmPools", "Feature gate"],
    ["v2.4", "Upgrade from it"],
  ])("searching for %s puts its answer above the results", async (query, expected) => {
    const page = await site.open();
    await page.getByRole("searchbox").fill(query);
    expect(await page.getByRole("region", { name: "Answer" }).textContent()).toContain(expected);
  });

  test("the answer above the results tells whether a fix is in a version", async () => {
    const page = await site.open("?q=%232160");
    await page.getByLabel("Is it in my version?").fill("2.4.2");
    await page.keyboard.press("Enter");
    expect(await verdictOn(page)).toBe(cli("show", "#2160", "--at", "2.4.2", "--json").json.explanation);
    await expect.poll(() => page.url()).toContain("at=2.4.2");
  });
});
