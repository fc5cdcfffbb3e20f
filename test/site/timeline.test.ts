import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import {
  describeWithBrowser,
  follow,
  overflowOn,
  PHONE,
  totalOn,
  useSite,
  WCAG,
} from "../support/browser.js";
import { brokenLinks } from "../support/links.js";

const list = (name, length) => Array.from({ length }, (_, index) => `- ${name} ${index}.\n`).join("");
const oldReleases = Array.from(
  { length: 11 },
  (_, index) => `## 1.${10 - index}.0 - 2024-01-${22 - index}\n\n### Fixed\n\n- Crash number ${index}.\n`,
);

const KILN = `## Unreleased

### Added

- A pending mode.

## 2.1.0 (TBC)

- A planned mode.

## 2.0.0 - 2024-03-05

> [!WARNING]
> Hot :fire:

### Fixed

${list("A crash", 40)}
### Breaking Changes

- The old mode is gone. Write this:

  \`\`\`js
  const heat = warm("up", 3); // slowly
  \`\`\`

## 2.0.0-rc.1 - 2024-03-01

- An early mode. ![The oven](oven.svg)

${oldReleases.join("\n")}`;

const versionsOn = (page) =>
  page.locator("[data-release]:visible").evaluateAll((all) => all.map(({ dataset }) => dataset.release));

async function expectAccessible(page) {
  await page.locator("details").evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
  for (const [colorScheme, viewport] of [
    ["light", page.viewportSize()],
    ["dark", PHONE.viewport],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await overflowOn(page)).toBe(0);
  }
}

describeWithBrowser("the timeline", () => {
  const site = useSite([], {
    files: {
      "CHANGELOG.md": KILN,
      "oven.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="20"></svg>',
    },
  });

  test("is whole without JavaScript, page after page", async () => {
    const page = await site.open("", { javaScriptEnabled: false });
    const first = await versionsOn(page);
    expect(first).toHaveLength(10);
    expect(first.slice(0, 3)).toEqual(["2.0.0", "2.0.0-rc.1", "1.10.0"]);
    expect(await page.getByText("Crash number 0.").isVisible()).toBe(true);
    await follow(page.getByRole("link", { name: "Older releases" }));
    expect(await versionsOn(page)).toEqual(["1.2.0", "1.1.0", "1.0.0"]);
    await follow(page.getByRole("link", { name: "Newer releases" }));
    expect(page.url()).toBe(site.url);
    expect(brokenLinks(site.folder, "/")).toEqual([]);
  });

  test("folds a long release to its highlights, with breaking changes first", async () => {
    const page = await site.open("", { javaScriptEnabled: false });
    const release = page.locator('[data-release="2.0.0"]');
    expect(await release.locator("header").innerText()).toMatch(/2\.0\.0\s+Mar 5, 2024\s+Latest/);
    expect(await release.locator("h3").allTextContents()).toEqual(["Breaking Changes", "Fixed"]);
    expect(await release.locator("[data-entry]").count()).toBe(8);
    await follow(release.getByRole("link", { name: "33 more notes" }));
    expect(await page.locator(":target").textContent()).toBe("Fixed 40");
  });

  test("folds what is not yet released above the rest", async () => {
    const page = await site.open("", { javaScriptEnabled: false });
    expect(await page.getByText("A pending mode.").isVisible()).toBe(false);
    await page.locator("summary", { hasText: "Not yet released" }).click();
    expect((await versionsOn(page)).slice(0, 3)).toEqual(["unreleased", "2.1.0", "2.0.0"]);
    await follow(page.getByRole("link", { name: "2.1.0", exact: true }));
    expect(await page.locator(".cl-title").innerText()).toContain("Not yet released");
  });

  test("has no tiles for a project that maintains one line", async () => {
    expect(await (await site.open()).locator(".cl-tiles").count()).toBe(0);
  });

  test("says of a report to pending notes that some may be left out", async () => {
    const page = await site.open("compare/?from=2.0.0&to=unreleased");
    expect(await page.getByText("A site may leave out notes").innerText()).toContain("not released yet");
  });

  test("leads from my version to the report", async () => {
    const page = await site.open();
    await page.getByLabel("Since my version").fill("1.9.0");
    await follow(page.getByRole("button", { name: "Show what changed" }));
    expect(new URL(page.url()).search).toBe("?from=1.9.0&to=2.0.0");
    expect(await totalOn(page)).toBe(43);
  });

  test("starts a final release's own report before its pre-releases", async () => {
    const page = await site.open("releases/2.0.0/");
    expect(await page.getByRole("link", { name: "Upgrade report" }).getAttribute("href")).toBe(
      "/compare/?from=1.10.0&to=2.0.0",
    );
  });

  test("keeps a release's contents within reach on a phone", async () => {
    const page = await site.open("releases/2.0.0/", PHONE);
    await page.getByText("A crash 39.").scrollIntoViewIfNeeded();
    const contents = page.getByRole("navigation", { name: "Contents" });
    expect((await contents.boundingBox()).y).toBe(0);
    await contents.getByRole("link", { name: "Breaking Changes" }).click();
    const gap = async () =>
      (await page.locator(":target").boundingBox()).y - (await contents.boundingBox()).height;
    await expect.poll(async () => Math.abs((await gap()) - 20)).toBeLessThan(20);
  });

  test("shows code, alerts, emoji and pictures, and passes axe", async () => {
    const page = await site.open();
    expect(await page.locator(".cl-t-keyword").textContent()).toBe("const");
    expect(await page.locator(".cl-text .cl-notice").innerText()).toMatch(/^Warning\s+Hot 🔥$/);
    expect(
      await page
        .getByRole("img", { name: "The oven" })
        .evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBe(900);
    await expectAccessible(page);
    await expectAccessible(await site.open("page/2/"));
  });
});

describeWithBrowser("the timelines of several packages, in Chinese", () => {
  const site = useSite([], {
    files: {
      "package.json": { private: true, workspaces: ["packages/*"] },
      "changelore.config.json": { lang: "zh-CN" },
      "packages/clay/package.json": { name: "clay" },
      "packages/clay/CHANGELOG.md":
        "## 1.1.0 - 2024-03-01\n\n- 更软。\n\n## 1.0.0 - 2024-01-01\n\n- 首次发布黏土。\n",
      "packages/glaze/package.json": { name: "glaze" },
      "packages/glaze/CHANGELOG.md": "## 3.0.0 - 2024-02-01\n\n- 首次发布釉料。\n",
    },
  });

  test("are merged by date on the home page, and each package has its own", async () => {
    const page = await site.open();
    expect(await versionsOn(page)).toEqual(["clay@1.1.0", "glaze@3.0.0", "clay@1.0.0"]);
    await expectAccessible(page);
    await follow(page.locator(".cl-tiles").getByRole("link", { name: "clay" }));
    expect(new URL(page.url()).pathname).toBe("/packages/clay/");
    expect(await versionsOn(page)).toEqual(["clay@1.1.0", "clay@1.0.0"]);
    await expectAccessible(page);
    await follow(page.getByRole("button", { name: "查看变更" }));
    expect(await totalOn(page)).toBe(1);
  });

  test.each(["packages/clay/", "releases/", "releases/clay@1.1.0/", "no/such/page/"])(
    "/%s has no English word",
    async (path) => {
      const page = await site.open(path);
      expect(await page.locator("html").getAttribute("lang")).toBe("zh-CN");
      const labels = await page
        .locator("[aria-label]")
        .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
      const words = [await page.locator("body").textContent(), ...labels].join(" ");
      expect(words.replace(/clay|glaze|changelore|JSON|Schema/g, "").match(/[a-z]{2,}/gi)).toBeNull();
    },
  );

  test("have their dates in that language", async () => {
    expect(await (await site.open()).locator("time").first().textContent()).toBe("2024年3月1日");
  });
});
