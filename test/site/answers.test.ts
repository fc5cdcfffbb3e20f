import { join } from "node:path";
import { expect, test } from "vitest";
import { describeWithBrowser, follow, idsIn, totalOn, useSite } from "../support/browser.js";
import { checkout, runCli } from "../support/cli.js";

const sample = join(checkout, "content");
const cli = (...args) => runCli([...args, "-i", sample]);
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MANIFEST = "apiVersion: jobs.example.com/v1beta1\nkind: Job\n";

async function copy(page, name) {
  await page.getByRole("button", { name }).click();
  await page.locator("[data-part=copied]:not(:empty)").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

describeWithBrowser("the answers on the site", () => {
  const site = useSite([sample], { base: "/x/" });
  const verdictOn = (page) => page.locator("[data-verdict]").textContent();

  test("the form leads to the report, which Copy as Markdown gives as the CLI does", async () => {
    const page = await site.open("compare/", CLIPBOARD);
    await page.getByLabel("From").fill("v2.3.3");
    await page.getByLabel("To", { exact: true }).fill("2.5");
    await page.getByRole("button", { name: "Compare" }).click();
    expect(await totalOn(page)).toBe(cli("diff", "2.3.3", "2.5", "--json").json.changes.length);
    expect(await copy(page, "Copy as Markdown")).toBe(
      cli("diff", "2.3.3", "2.5", "--format", "markdown").stdout,
    );
  });

  test("a report warns of an advisory that comes back, and says where it is fixed", async () => {
    const page = await site.open("compare/?from=2.3.3&to=2.4.0");
    await totalOn(page);
    const warning = await page.locator("[data-section=advisories-introduced]").textContent();
    expect(warning).toMatch(/CVE-2099-1042.*Fixed in 2\.4\.2/);
    expect(await page.locator("[data-section=missing]").textContent()).toContain("Available in 2.4.2");
  });

  test("a tick belongs to its note, is counted, and goes into the copied plan", async () => {
    const page = await site.open("compare/?from=2.4.0&to=2.5.0", CLIPBOARD);
    const ticked = async () => {
      await totalOn(page);
      return page.locator(".cl-task :checked").evaluateAll((boxes) => boxes.map(({ value }) => value));
    };
    expect(await ticked()).toEqual([]);
    const box = page.getByRole("checkbox", { name: "Done" }).last();
    await box.check();
    const id = await box.getAttribute("value");
    await page.getByText(/^ ?1 of \d+ done$/).waitFor();
    await page.goto(`${site.url}compare/?from=2.3.0&to=2.5.1`);
    expect(await ticked()).toEqual([id]);

    const plan = await copy(page, "Copy the plan");
    expect(plan.match(/- \[x\]/g)).toHaveLength(1);
    expect(plan.replace("- [x]", "- [ ]")).toBe(cli("diff", "2.3.0", "2.5.1", "--brief").stdout);
  });

  test("pasted text gives the rows of --uses, survives a reload and stays in the browser", async () => {
    const requests = [];
    const page = await site.open("compare/?from=2.4.0&to=2.5.0");
    await totalOn(page);
    page.on("request", (request) => requests.push(`${request.url()} ${request.postData()}`));
    await page.getByText("Check my files").click();
    await page.locator("textarea").fill(MANIFEST);
    await page.getByRole("button", { name: "Narrow the report" }).click();
    const row = page.locator("[data-section=uses] [data-status]");
    const { uses } = runCli(["diff", "2.4.0", "2.5.0", "-i", sample, "--uses", "-", "--json"], {
      input: MANIFEST,
    }).json;
    expect([await row.getAttribute("data-status")]).toEqual(uses.map(({ status }) => status));
    expect(await row.textContent()).toMatch(/jobs.example.com\/v1beta1 Job.*pasted text:1/);

    await page.reload();
    await row.waitFor();
    expect(await page.locator("textarea").inputValue()).toBe(MANIFEST);
    await follow(page.getByRole("link", { name: "Releases", exact: true }));
    await page.goBack();
    await row.waitFor();
    expect([page.url(), ...requests].join()).not.toContain("v1beta1");
  });

  test("a query in the address narrows the report as --query does", async () => {
    const page = await site.open("compare/?from=2.4.0&to=2.5.1&q=sig:node");
    const { changes } = cli("diff", "2.4.0", "2.5.1", "--query", "sig:node", "--json").json;
    expect(await totalOn(page)).toBe(changes.length);
    expect((await idsIn(page)).sort()).toEqual(changes.map(({ id }) => id).sort());
  });

  test("an unknown version suggests the nearest", async () => {
    const page = await site.open("compare/?from=2.4.0&to=2.9.9");
    expect(await page.getByRole("alert").textContent()).toContain("The nearest is");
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

  test("a topic is found by its words", async () => {
    const page = await site.open("topics/?name=warm+pool&at=2.4.1");
    expect(await verdictOn(page)).toBe(cli("show", "WarmPools", "--at", "2.4.1", "--json").json.explanation);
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

describeWithBrowser("the answers on a Chinese site", () => {
  const files = {
    "changelore.config.json": { lang: "zh" },
    "CHANGELOG.md":
      "# v2.0.0\n## Major Themes\n### 更快\n启动更快了。\n### 新存储\n此版本 has several breaking changes.\n## Bug Fixes\n- Fixed CVE-2031-0001.\n# v1.0.0\n- 首个版本\n",
  };
  const site = useSite([], { files });

  test("a plan is in Chinese, and links to the very section that announces a break", async () => {
    const page = await site.open("compare/?from=1.0.0&to=2.0.0");
    await totalOn(page);
    expect(await page.locator("[data-verdict]").textContent()).toBe("有 1 项需要处理或检查。");
    await follow(page.getByRole("link", { name: "阅读该章节" }));
    expect(await page.locator(":target + *").textContent()).toBe("新存储");
  });

  test("so is the verdict on an advisory", async () => {
    const page = await site.open("security/CVE-2031-0001/?at=1.0.0");
    expect(await page.locator("[data-verdict]").textContent()).toMatch(/^1\.0\.0 可能受影响。[^a-z]*$/);
  });
});
