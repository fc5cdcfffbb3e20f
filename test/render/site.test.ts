import { describe, expect, test } from "vitest";
import { navigationOf } from "../../src/render/site/pages.js";
import { siteOf } from "../support/site.js";

const PR = "([#7](https://github.com/acme/kiln/pull/7))";

describe("a link in a note", () => {
  const targetOf = (url) => {
    const site = siteOf(
      `## 1.1.0\n\n- See [this](${url}). ${PR}\n\n### Known Issues\n\n- It hums.\n\n## 1.0.0 - 2024-01-02\n\n- First.\n`,
    );
    return /href="(.*?)"/.exec(site.body(site.catalog.entries[0]).markup)?.[1];
  };

  test.each([
    ["#known-issues", "/releases/1.1.0/#known-issues"],
    ["#known-issues-3", "/releases/1.1.0/#known-issues"],
    ["#v100", "/releases/1.0.0/"],
    ["#100---2024-01-02", "/releases/1.0.0/"],
    ["CHANGELOG.md#v100", "/releases/1.0.0/"],
    ["https://github.com/acme/kiln/blob/main/CHANGELOG.md#v100", "/releases/1.0.0/"],
    [
      "https://github.com/acme/other/blob/main/CHANGELOG.md#v100",
      "https://github.com/acme/other/blob/main/CHANGELOG.md#v100",
    ],
    ["docs/guide.md#setup", "https://github.com/acme/kiln/blob/HEAD/docs/guide.md#setup"],
    ["#no-such-heading", undefined],
    ["/docs/guide/", undefined],
  ])("to %s leads to %s", (url, expected) => {
    expect(targetOf(url)).toBe(expected);
  });
});

test("the navigation has only the pages that have something on them", () => {
  const labels = (markdown) => navigationOf(siteOf(markdown)).map(({ label }) => label);
  expect(labels("## 1.0.0\n\n- First.\n")).toEqual(["Releases"]);
  expect(labels("## 1.0.0\n\nBeware of CVE-2099-1234.\n\n- First.\n")).toEqual(["Releases", "Security"]);
  expect(labels("## 1.1.0\n\n- Fix CVE-2099-1234.\n\n## 1.0.0\n\n- First.\n")).toEqual([
    "Releases",
    "Upgrade",
    "Security",
  ]);
});

test("a host that wants no trailing slash gets none", () => {
  const { addresses } = siteOf("## 1.0.0\n\n- First.\n", { mount: { root: "/log/", trailingSlash: false } });
  expect([addresses.search("a b"), addresses.release("1.0.0", "e-1")]).toEqual([
    "/log?q=a+b",
    "/log/releases/1.0.0#e-1",
  ]);
});

test("a bare number or login in a note links to its repository", () => {
  const site = siteOf(
    `## 1.0.0\n\n- As @ada asked in #3, @acme/clay and a@b.example take \`#333\` or \`x @Override\`. ${PR}\n`,
  );
  expect(site.body(site.catalog.entries[0]).markup.match(/(?<=href=")[^"]+/g)).toEqual([
    "https://github.com/ada",
    "https://github.com/acme/kiln/issues/3",
    "mailto:a@b.example",
  ]);
});
