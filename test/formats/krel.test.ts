import { describe, expect, it } from "vitest";
import { loadCatalog } from "../../src/inputs/index.js";
import { parseChangelog } from "../../src/parse-changelog.js";
import { runCli, tempFolder } from "../support/cli.js";
import { describeWithCorpus, readShared, shared } from "../support/shared.js";

const load = (...inputs) => loadCatalog({ inputs, config: false, cache: false });

function draft(...notes) {
  const full = notes.map((note, index) => ({
    text: "Mend the pump.",
    pr_number: index + 1,
    pr_url: `https://forge.example/o/r/pull/${index + 1}`,
    author: "ann",
    ...note,
  }));
  return JSON.stringify(Object.fromEntries(full.map((note, index) => [index + 1, note])), null, 1);
}

describe("krel's JSON", () => {
  it("gives entries with areas and links, in the release that its name gives", async () => {
    const labelled = {
      text: "fix: Undo `x` (#9)",
      kinds: ["regression", "API-Change "],
      sigs: ["node", "apps"],
      areas: ["kubelet"],
      action_required: true,
      documentation: [{ description: "- [KEP]:", url: "https://example.org/kep", type: "KEP" }],
    };
    const { entries } = await load(
      tempFolder({ "release-notes-1.40.json": draft({ kinds: ["flake"] }, labelled) }),
    );
    expect(entries).toMatchObject([
      { release: "1.40.0", kind: "other", text: "Mend the pump.", source: { line: 2 } },
      {
        kind: "api-change",
        markdown: "fix: Undo `x` (#9)",
        prs: [{ number: 2, repository: "o/r" }],
        authors: [{ login: "ann" }],
        sigs: ["apps", "node"],
        areas: ["kubelet"],
        links: [{ type: "KEP", label: "KEP", url: "https://example.org/kep" }],
        actionRequired: true,
        source: { line: 11 },
      },
    ]);
  });

  it("takes its version from config, and is pending without one", () => {
    const cwd = tempFolder({
      "draft.json": draft({ areas: ["net"] }),
      "changelore.config.json": { versions: { "draft.json": "v2.1.0" } },
    });
    const found = (...more) =>
      runCli(["search", "area:net", "-i", "draft.json", "--json", ...more], { cwd }).json.results;
    expect(found()).toMatchObject([{ release: "2.1.0" }]);
    expect(found("--no-config")).toMatchObject([{ release: "unreleased" }]);
  });

  it("is overridden by maps, and publishes every note that a map has touched", async () => {
    const { entries, diagnostics } = await load(
      tempFolder({
        "notes.json": draft(
          { kinds: ["bug"] },
          {},
          { do_not_publish: true },
          { do_not_publish: true },
          { do_not_publish: true, is_mapped: true, text: "Mapped" },
        ),
        "maps/a.yaml":
          "pr: 1\nreleasenote:\n  text: 'Better\n  words'\n---\npr: 2\nreleasenote:\n  do_not_publish: true\n",
        "maps/b.yaml": "pr: 3\nreleasenote:\n  kinds: [feature]\n",
        "maps/c.yaml": "pr: 99\nreleasenote:\n  text: Lost\n",
      }),
    );
    expect(entries.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
      "bug Better words",
      "uncategorized Mend the pump.",
      "feature Mend the pump.",
      "uncategorized Mapped",
    ]);
    expect(diagnostics.map(({ rule }) => rule).sort()).toEqual(["unpublished-note", "unused-map"]);
  });

  it("gives an advisory for a map that has only datafields.cve", async () => {
    const vector = "CVSS:3.1/AV:N/AC:H/PR:H/UI:R/S:U/C:H/I:H/A:H";
    const { advisories, entries, diagnostics } = await load(
      tempFolder({
        "release-notes-1.40.1.json": draft({}),
        "maps/cve.yaml": `pr: 1\ndatafields:\n  cve:\n    id: CVE-2030-1234\n    title: A leak\n    issue: https://forge.example/o/r/issues/9\n    vector: ${vector}\n    score: 6.4\n    rating: Medium\n    description: |\n      It leaks.\n\n      **Affected Versions**:\n      - pump v1.40.0\n`,
      }),
    );
    expect([entries.length, diagnostics]).toEqual([1, []]);
    expect(advisories).toMatchObject([
      {
        id: "CVE-2030-1234",
        title: "A leak",
        fixedIn: ["1.40.1"],
        affected: [{ component: "pump", from: "1.40.0", to: "1.40.0" }],
        cvss: {
          rating: "Medium",
          score: 6.4,
          vector,
          url: `https://www.first.org/cvss/calculator/3.1#${vector}`,
        },
        markdown: "It leaks.\n\n**Tracking Issue:** https://forge.example/o/r/issues/9",
        source: { file: "maps/cve.yaml", line: 1 },
      },
    ]);
  });

  it("reports a faulty note by line, and reads the others", async () => {
    const { entries, diagnostics } = await load(tempFolder({ "notes.json": draft({}, { kinds: "bug" }) }));
    expect(entries).toHaveLength(1);
    expect(diagnostics).toMatchObject([
      {
        severity: "error",
        message: 'Found "bug" for kinds; expected a list of labels.',
        source: { line: 8 },
      },
    ]);
  });

  it("refuses a file that is cut short, and maps without their notes", async () => {
    await expect(load(tempFolder({ "notes.json": draft({}).slice(0, -5) }))).rejects.toThrow(
      "not valid JSON",
    );
    await expect(load(tempFolder({ "notes.json": `// mine\n${draft({})}` }))).rejects.toThrow(
      "not valid JSON",
    );
    await expect(load(tempFolder({ "a.yaml": "pr: 1\nreleasenote:\n  text: x\n" }))).rejects.toThrow(
      "krel JSON file",
    );
  });
});

it.each(["<br>\n", "\n", "  \n"])("keeps the tracking issue that follows a rating after %j", (gap) => {
  const tracking = "**Tracking Issue:** https://forge.example/o/r/issues/9";
  const { advisories } = parseChangelog(
    `# v1.2.3\n\n## Important Security Information\n\n### CVE-2030-1234: A leak\n\nIt leaks.\n\n**CVSS Rating:** Low (2.0)${gap}${tracking}\n`,
  );
  expect(advisories).toMatchObject([{ markdown: `It leaks.\n\n${tracking}`, cvss: { score: 2, url: null } }]);
});

describeWithCorpus("krel's real JSON", () => {
  it("agrees with the Markdown drafts, but for the editors' changes to those", async () => {
    const agreeing = [];
    for (let minor = 21; minor <= 31; minor++) {
      const { entries } = await load(shared(`corpus/krel/release-notes-1.${minor}.json`));
      const byPr = new Map(entries.map((entry) => [entry.prs[0].number, entry]));
      for (const { pr, author, kind } of JSON.parse(readShared(`expected/krel-1.${minor}.json`))) {
        const entry = byPr.get(pr);
        agreeing.push(entry?.authors[0].login === author && entry.kind === (kind ?? entry.kind));
      }
    }
    expect(agreeing.filter(Boolean).length / agreeing.length).toBeGreaterThan(0.995);
  });

  it("takes all of a release's maps", async () => {
    const { diagnostics } = await load(
      shared("corpus/krel/release-notes-1.30.json"),
      shared("corpus/krel/maps-1.30"),
    );
    expect(diagnostics.filter(({ severity }) => severity !== "info")).toEqual([]);
  });
});
