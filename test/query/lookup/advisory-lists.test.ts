// An advisory's lists of versions, as people write them. A version is only "not affected" where they show it.
import { expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { diffReleases, lookUp } from "../../../src/query/index.js";
import { renderChangelog } from "../../../src/render/changelog/index.js";
import { createLabels } from "../../../src/view/labels.js";
import { vocabularyOf } from "../../../src/view/vocabulary.js";

const ID = "CVE-2031-0001";
const VERSIONS = ["1.2.3", "1.2.4", "1.2.5", "1.3.0", "1.4.0"];

const list = (label, rows) =>
  rows ? `**${label} Versions**:\n${rows.map((row) => `- ${row}\n`).join("")}` : "";

/** The advisory stands in 1.2.4. */
function changelog(affected, fixed, { text = "It leaks.", dates = {} } = {}) {
  const advisory = `### ${ID}: leak\n\n${text}\n\n${list("Affected", affected)}\n${list("Fixed", fixed)}`;
  const releases = VERSIONS.toReversed().map(
    (version) => `## ${version} ${dates[version] ?? ""}\n\n${version === "1.2.4" ? advisory : "- Oil it"}\n`,
  );
  return parseChangelog(releases.join("\n"));
}

/** One sign for each of VERSIONS: `A` is affected, `.` is not, and `?` is not said. */
async function verdicts(catalog) {
  const answers = await Promise.all(VERSIONS.map((at) => lookUp(catalog, ID, { at })));
  return answers.map(({ affected }) => (affected === null ? "?" : affected ? "A" : ".")).join("");
}

it.each([
  [["<= 1.2.3"], ["1.2.4"], "A...."],
  [["<= 1.2.3 when the door is not locked"], ["kiln => 1.2.4 (no new config needed)"], "A...."],
  [["<= 1.2.3"], null, "A...."],
  [["<= 1.2.4"], null, "AA???"],
  [["<= 1.2.3", "1.3.0"], ["1.2.4"], "A..A?"],
  [["<= 1.2.3", "1.3.x"], null, "A..A?"],
  [["<= 1.2.3", "all of 1.3 and 1.4"], ["1.2.4"], "A..??"],
  [["<= 1.2.3"], ["1.2.4", "1.3: no fix yet"], "A..??"],
  [["<= 1.2.3"], ["None"], "A????"],
  [["<= 1.2.3"], ["> 1.2.3"], "A????"],
  [["<= 1.2.3"], ["after 1.2.3"], "A????"],
  [["<= 1.2.3"], ["1.2.x"], "A????"],
  [["<= 1.2.3"], ["~> 1.2.4"], "A...."],
  [["<= 1.2.3"], ["1.2.4 (partial)", "1.2.5"], "A?..."],
  [["<= 1.2.3"], ["~~1.2.4~~ 1.2.5"], "A?..."],
  [["<= 1.2.4"], ["1.2.4.1"], "AA..."],
  [["<= 1.2.3"], ["1.3.0 (needs clay 1.2.0)"], "A??.."],
  [["<= 1.2.3"], [">= 1.2.4, < 1.3.0", ">= 1.4.0"], "A..?."],
  [["door 1.2.3", "vent 1.2.3 - 1.2.4"], ["door 1.2.4", "vent 1.2.5"], "AA..."],
  [[">= 1.2.0"], ["1.3.0"], "AAA.."],
  [["since 1.2.4"], ["1.4.0"], "?AAA."],
  [["before 1.3.0"], ["1.3.0"], "AAA.."],
  [[">=1.2.4 <1.3.0"], ["1.4.0"], "?AA?."],
  [["1.2.3 is not affected"], ["1.4.0"], "????."],
  [["1.2.3 (not vulnerable)"], ["1.4.0"], "????."],
  [["<= 1.2.3 on all platforms except Windows"], ["1.2.4, no config changes"], "A...."],
  [["<= 1.2.4 (no patch available)"], null, "AA???"],
  [["<= 1.2.3 (Windows is not affected)", "1.3.0 is still affected"], ["1.2.4"], "A..A?"],
  [["<= 1.2.3"], ["1.2.4, no action needed", "1.3.0 (still exploitable)"], "A..??"],
  [["<= 1.2.3", "1.3.0 and later are not affected"], ["1.2.4"], "A..??"],
  [["<= 1.2.3", "Unaffected: 1.3.0"], ["1.2.4"], "A..??"],
  [["<= 1.2.3"], ["1.2.4", "1.3.0 has not been fixed"], "A..??"],
  [["<= 1.2.3"], ["1.2.4", "1.3.x (not backported)"], "A..??"],
])("affected %j and fixed %j give %s", async (affected, fixed, expected) => {
  expect(await verdicts(changelog(affected, fixed))).toBe(expected);
});

it("the release that prints an advisory is no fix if the text says that there is none, also after an export", async () => {
  const catalog = changelog(["<= 1.2.3"], null, { text: "There is no fix yet." });
  expect(await verdicts(catalog)).toBe("A????");
  expect(
    parseChangelog(renderChangelog(catalog, { labels: createLabels(vocabularyOf({})), sections: {} }))
      .advisories,
  ).toMatchObject([{ fixedIn: [] }]);
});

it("the release that prints an advisory is no fix if it says so of itself", async () => {
  const catalog = changelog(["<= 1.2.3"], null, { text: "This is not fixed in this release." });
  expect(await verdicts(catalog)).toBe("A????");
});

it("a later line that came out before the fix is not cleared by it", async () => {
  const dates = { "1.3.0": "(2031-01-05)", "1.2.4": "(2031-02-05)", "1.4.0": "(2031-03-05)" };
  expect(await verdicts(changelog(["<= 1.2.3"], ["1.2.4"], { dates }))).toBe("A..?.");
});

it("an upgrade from a fixed version to one that the advisory is silent on has a gap", async () => {
  const { gaps } = await diffReleases(changelog(["<= 1.2.3", "1.3.0"], ["1.2.4"]), "1.2.5", "1.4.0");
  expect(JSON.stringify(gaps)).toContain(`${ID} does not say whether 1.4.0 is affected`);
});

it("a note keeps a sign that Markdown would take for a quote", () => {
  const { entries } = parseChangelog("## 1.0.0\n- >= 2 doors are needed\n- Needs clay\n  >= 1.2 now\n");
  expect(entries.map(({ text }) => text.replace("\n", " "))).toEqual([
    ">= 2 doors are needed",
    "Needs clay >= 1.2 now",
  ]);
});
