import { expect, test } from "vitest";
import { describeWithBrowser, useSite } from "../support/browser.js";

describeWithBrowser("a site with a lifecycle table", () => {
  const site = useSite([], {
    files: {
      "CHANGELOG.md": "## 1.1.0\n- Deprecated beta APIs are no longer served.\n## 1.0.0\n- First\n",
      "changelore.config.json": { lifecycle: "tables/apis.yaml" },
      "tables/apis.yaml": "deprecated-versions:\n- {version: jobs/v1beta1, kind: Job, removed-in: v1.1.0}\n",
    },
  });

  test("judges pasted text by it, and does not tell where the file lay", async () => {
    const page = await site.open("compare/?from=1.0.0&to=1.1.0");
    await page.getByText("Check my files").click();
    await page.locator("textarea").fill("apiVersion: jobs/v1beta1\nkind: Job\n");
    await page.getByRole("button", { name: "Narrow the report" }).click();
    const row = page.locator("[data-section=uses] [data-status]");
    expect(await row.getAttribute("data-status")).toBe("removed");
    expect(await row.textContent()).toContain("apis.yaml:2");
    expect(await row.textContent()).not.toContain("tables/");
  });
});
