import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { loadCatalog } from "../../src/index.js";
import { diffReleases } from "../../src/query/index.js";
import { describeWithCorpus, readShared } from "../support/shared.js";
import { logins, numbers } from "./support.js";

async function load(file, input) {
  const cwd = mkdtempSync(join(tmpdir(), "changelore-case-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, file), input);
  return loadCatalog({ cwd, inputs: [file], cache: false });
}

function checkReleases(name, { releases, entries }, wanted) {
  expect.soft(releases.length, `${name}: releases`).toBe(wanted.length);
  for (const { contains, entries: count, ...fields } of wanted) {
    const release = releases.find(
      (one) => one.version === fields.version && (!fields.package || one.package === fields.package),
    );
    expect.soft(release, name).toMatchObject(fields);
    const texts = entries.filter((entry) => entry.release === release?.id).map(({ text }) => text);
    expect.soft(texts, name).toHaveLength(count);
    for (const words of contains) expect.soft(texts.join("\n"), name).toContain(words);
  }
}

function checkNote(name, { entries }, { contains, not, ...fields }) {
  const entry = entries.find(({ text }) => text.includes(contains));
  const found = entry && { ...entry, prs: numbers(entry.prs), authors: logins(entry) };
  expect.soft(found, `${name}: ${contains}`).toMatchObject(fields);
  if (not) expect.soft(entry?.text ?? "", name).not.toMatch(new RegExp(not));
}

describeWithCorpus("the shared cases", () => {
  it.each(["ordinary-changelogs", "formats-and-packages"])(
    "of %s all hold",
    async (set) => {
      const cases = JSON.parse(readShared(`cases/${set}.json`));
      for (const { name, file = "CHANGELOG.md", input, expect: wanted } of cases) {
        const catalog = await load(file, input);
        if (wanted.releases) checkReleases(name, catalog, wanted.releases);
        for (const note of wanted.notes ?? []) checkNote(name, catalog, note);
        for (const { from, to, prs } of wanted.diffs ?? []) {
          const { changes } = await diffReleases(catalog, from, to);
          const found = changes.flatMap((change) => numbers(change.prs)).sort((a, b) => a - b);
          expect.soft(found, name).toEqual(prs);
        }
      }
    },
    60_000,
  );
});
