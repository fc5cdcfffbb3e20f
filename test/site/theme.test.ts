import { expect, test } from "vitest";
import { describeWithBrowser, totalOn, useSite } from "../support/browser.js";
import { sampleOf } from "../support/samples.js";

const sample = (title) => sampleOf("docs/site.md", title);
const styleOf = (locator, property, part = null) =>
  locator
    .first()
    .evaluate((element, [name, pseudo]) => getComputedStyle(element, pseudo)[name], [property, part]);

describeWithBrowser("the theme of the docs' example", () => {
  const site = useSite([], {
    files: {
      "CHANGELOG.md":
        "## 1.1.0\n\n### Translations\n\n- Welsh is complete.\n\n## 1.0.0\n\n### Fixed\n\n- A crash.\n",
      "changelore.config.json": sample("changelore.config.json"),
      "theme/logo.svg":
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><title>Own logo</title></svg>',
      "theme/extra.css": sample("theme/extra.css"),
      "theme/Footer.astro": sample("theme/Footer.astro"),
      "theme/Entry.astro": sample("theme/Entry.astro"),
    },
  });

  test("sets the title, logo, links and colours", async () => {
    const page = await site.open("releases/1.1.0/", { colorScheme: "light" });
    expect(await page.title()).toBe("1.1.0 · Kiln");
    expect(
      await (await fetch(new URL(await page.locator("header img").getAttribute("src"), site.url))).text(),
    ).toContain("Own logo");
    expect(await page.getByRole("link", { name: "Docs" }).getAttribute("href")).toBe(
      "https://example.com/docs/",
    );
    expect(await styleOf(page.getByRole("link", { name: "JSON" }), "color")).toBe("rgb(10, 125, 85)");
    expect(
      await styleOf(
        page.getByRole("link", { name: "Translation", exact: true }),
        "backgroundColor",
        "::before",
      ),
    ).toBe("rgb(0, 128, 128)");
    expect(await styleOf(page.locator(".cl-text"), "fontFamily")).toBe("Georgia, serif");
  });

  test("puts the user's styles after the site's in one sheet, so that no order of links can undo them", async () => {
    for (const path of ["", "releases/1.1.0/"]) {
      const page = await site.open(path);
      const sheets = await page
        .locator("link[rel=stylesheet]")
        .evaluateAll((links) => links.map(({ href }) => href));
      expect(sheets).toHaveLength(1);
      const css = await (await fetch(sheets[0])).text();
      expect(css.indexOf("Georgia")).toBeGreaterThan(css.lastIndexOf("@media print"));
      expect(css).toContain("@media print");
    }
  });

  test("replaces components, and links each note to its line", async () => {
    const page = await site.open("releases/1.1.0/");
    expect(await page.locator("footer").textContent()).toContain("Made by Acme");
    expect(await page.locator(".with-question [data-entry]").count()).toBe(1);
    const edit = await page.getByRole("link", { name: "Edit this note" }).getAttribute("href");
    expect(edit).toBe("https://github.com/acme/kiln/edit/main/CHANGELOG.md#L5");
  });

  test("shows no facet or page that would be empty", async () => {
    const page = await site.open("?q=welsh");
    expect(await totalOn(page)).toBe(1);
    expect(await page.locator("legend").allTextContents()).toEqual(["Versions", "Kind"]);
    expect(await page.locator("header nav a").allTextContents()).toEqual(["Releases", "Upgrade", "Docs"]);
    expect((await fetch(`${site.url}security/`)).status).toBe(404);
  });
});
