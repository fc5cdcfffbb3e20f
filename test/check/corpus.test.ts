import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { check } from "../../src/check/index.js";
import { loadCatalog } from "../../src/index.js";
import { describeWithCorpus, shared } from "../support/shared.js";
import { NO_CONFIG } from "./support.js";

async function findings(input) {
  const catalog = await loadCatalog({ inputs: [shared(`corpus/${input}`)] });
  return check({ catalog, config: NO_CONFIG, linesOf: () => [] });
}
const named = ({ source, rule }) => `${source.file.replace(/^\D+(?=\d)|\.md$/g, "")}:${source.line} ${rule}`;

describeWithCorpus("check on real changelogs", () => {
  it("finds Kubernetes' known faults, in a short report", async () => {
    const found = await findings("kubernetes");
    expect(found.map(named)).toEqual(
      expect.arrayContaining([
        "1.6:1467 broken-trailer",
        "1.11:1475 label-url-mismatch",
        "1.12:2277 placeholder-note",
        "1.15:1824 placeholder-note",
        "1.18:2584 label-url-mismatch",
        "1.22:3085 unclosed-fence",
        "1.23:3305 leftover-template",
        "1.24:3084 leftover-template",
        "1.25:1586 fixed-and-affected",
      ]),
    );
    expect(found.length).toBeLessThan(100);
    expect(found.filter(({ severity }) => severity === "error")).toEqual([]);
  });

  it("finds those of krel's drafts", async () => {
    expect((await findings("krel/release-notes-1.24.md")).map(named)).toEqual(
      expect.arrayContaining(["1.24:103 duplicate-note", "1.24:448 broken-trailer"]),
    );
    expect((await findings("krel/release-notes-1.31.md")).map(named)).toEqual(
      expect.arrayContaining(["1.31:21 empty-note", "1.31:399 broken-trailer"]),
    );
  });

  it("warns of nothing in other projects' files but their real slips", async () => {
    const files = readdirSync(shared("corpus/dialects"), { recursive: true }).filter((name) =>
      /\/.+\./.test(name),
    );
    const warnings = [];
    for (const file of files) {
      const found = (await findings(`dialects/${file}`)).filter(({ severity }) => severity !== "info");
      warnings.push(...found.map(({ source, rule }) => `${file.split("/")[0]}:${source.line} ${rule}`));
    }
    expect(files.length).toBeGreaterThan(15);
    expect(warnings).toEqual([
      "etcd:647 bad-date",
      ...["245 placeholder-note", "520 duplicate-version", "740 base-cycle", "744 duplicate-version"].map(
        (fault) => `github-changelog-generator:${fault}`,
      ),
      "keep-a-changelog:591 date-order",
    ]);
  });
});
