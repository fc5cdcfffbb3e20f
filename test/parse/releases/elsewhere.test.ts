import { describe, expect, it } from "vitest";
import { readGitHubReleases } from "../../../src/formats/github-releases.js";
import { parseChangelog } from "../../../src/index.js";
import { holdBack } from "../../../src/render/site/pending.js";

it("a built site holds back the security notes of an announced release, which keeps its address", () => {
  const catalog = parseChangelog("## 1.0.1 (TBC)\n- Fix CVE-2030-1234\n## 1.0.0\n- Fix CVE-2029-1234");
  const shown = holdBack(catalog, { kinds: {}, sections: {} }).catalog;
  expect(shown.releases.map(({ path }) => path)).toEqual(["1.0.1", "1.0.0"]);
  expect(shown.entries.map(({ release }) => release)).toEqual(["1.0.0"]);
});

describe("tags of the form name-1.2.3", () => {
  const packagesOf = (...tags) => {
    const text = JSON.stringify(tags.map((tag) => ({ tag_name: tag, body: "- A" })));
    const files = readGitHubReleases({ name: "releases.json", text, options: {} });
    return files.map(({ releases }) => [releases[0].package, releases[0].version]);
  };

  it("name packages where the names differ", () => {
    expect(packagesOf("kiln-1.2.3", "kiln-util-0.7.1")).toEqual([
      ["kiln", "1.2.3"],
      ["kiln-util", "0.7.1"],
    ]);
  });

  it("name none where they are all the same", () => {
    expect(packagesOf("kiln-1.2.3", "kiln-1.2.2").map(([name]) => name)).toEqual([null, null]);
  });
});
