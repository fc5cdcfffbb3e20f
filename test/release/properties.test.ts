import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { KIND_LABELS } from "../../src/model/kinds.js";
import { stepsOf } from "../../src/release/apply/index.js";
import { readFiles, tempFolder } from "../support/cli.js";
import { describeWithCorpus, readShared, shared } from "../support/shared.js";
import { add, KEEP_A_CHANGELOG, KUBERNETES, notesIn, plan, release } from "./support.js";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 15);

const word = fc.constantFrom(
  ..."Fix the leak in by see kubeadm: perf: fix: Features: --force -Xmx #12 @ann (beta) café 修复 🎉 v1.2.3 BREAKING . <pod> & * _".split(
    " ",
  ),
  ...["`a | b`", "**bold**", "[a link](https://example.com/a_b)", "kind: bug", "[BUGFIX]", '"quoted"'],
);
const sentence = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(" "));
const block = fc.oneof(
  { arbitrary: sentence, weight: 4 },
  fc.constantFrom("---", "- one\n- two", "```yaml\n---\nkind: Pod\n```", "> quoted", "1. first", "## 9.9.9"),
);
const text = fc
  .tuple(sentence, fc.array(fc.tuple(fc.constantFrom("\n", "\n\n"), block), { maxLength: 2 }))
  .map(([first, rest]) => `${first} works${rest.flat().join("")}`);
const note = fc.record({
  text,
  kind: fc.constantFrom(undefined, ...KIND_LABELS.keys()),
  prs: fc.uniqueArray(fc.integer({ min: 1, max: 200_000 }), { maxLength: 2 }),
  authors: fc.subarray(["ann", "007", "dependabot[bot]", "Jo Doe", "a--b", "j.doe"], { maxLength: 2 }),
  sigs: fc.subarray(["node", "api-machinery", "cli", "our-own"]),
  actionRequired: fc.boolean(),
});
const notes = fc.array(note, { minLength: 1, maxLength: 4 });

async function projectWith(files, given) {
  const cwd = tempFolder(files);
  for (const one of given) await add(cwd, one);
  return cwd;
}

async function expectRoundTrip(files, given, version = "1.2.0") {
  const cwd = await projectWith(files, given);
  const pending = await notesIn(cwd, "unreleased");
  expect(pending.length).toBeGreaterThanOrEqual(given.length);
  await release(cwd, version);
  expect(await notesIn(cwd, version)).toEqual(pending);
  expect(await notesIn(cwd, "unreleased")).toEqual([]);
  expect(readdirSync(join(cwd, "changelog.d"))).toEqual([]);
  return cwd;
}

describe("add, release and parse", () => {
  it.each([
    ["Kubernetes' style", { "CHANGELOG.md": KUBERNETES }],
    ["a new file in Kubernetes' style", { "CHANGELOG/CHANGELOG-1.1.md": KUBERNETES }],
    ["Keep a Changelog", { "CHANGELOG.md": KEEP_A_CHANGELOG }],
    ["a list with tags", { "CHANGELOG.md": "## 1.1.0 / 2024-05-14\n\n* [BUGFIX] Fix the wick #8\n" }],
    ["a project with no changelog", {}],
  ])("give the same entries in %s", async (_, files) => {
    await fc.assert(
      fc.asyncProperty(notes, async (given) => void (await expectRoundTrip(files, given))),
      { seed: 1, numRuns, endOnFailure: true },
    );
  });
});

describe("a release that is interrupted", () => {
  it("loses and doubles no note after any step, and keeps a fragment that came meanwhile", async () => {
    const property = fc.asyncProperty(
      notes,
      fc.constantFrom(KUBERNETES, KEEP_A_CHANGELOG),
      async (given, old) => {
        const files = readFiles(await projectWith({ "CHANGELOG.md": old }, given));
        const count = stepsOf(await plan(tempFolder(files), "1.2.0")).length;
        for (let done = 0; done < count; done++) {
          const cwd = tempFolder(files);
          const pending = await notesIn(cwd, "unreleased");
          for (const step of stepsOf(await plan(cwd, "1.2.0")).slice(0, done)) await step();
          expect(await notesIn(cwd, "unreleased", "1.2.0")).toEqual(expect.arrayContaining(pending));

          const isWritten = readFileSync(join(cwd, "CHANGELOG.md"), "utf8") !== old;
          await add(cwd, { text: "Came meanwhile" });
          await release(cwd, "1.2.0");
          const all = await notesIn(cwd, "unreleased", "1.2.0");
          expect(all.filter(({ text }) => text !== "Came meanwhile")).toEqual(pending);
          expect(all).toHaveLength(pending.length + 1);
          expect(Object.keys(readFiles(cwd))).toHaveLength(isWritten ? 2 : 1);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: Math.ceil(numRuns / 5), endOnFailure: true });
  });
});

describeWithCorpus("real changelogs", () => {
  const given = [
    { text: "Fix a leak", kind: "bug", prs: [4120], authors: ["ann"] },
    {
      text: "Add a thing\n\n- and more",
      kind: "feature",
      prs: [4121],
      authors: ["bo", "cy"],
      sigs: ["node"],
    },
    { text: "--legacy is gone", kind: "removal", actionRequired: true },
    { text: "No kind" },
  ];

  it("take a release and keep each of their lines", async () => {
    const dialects = readdirSync(shared("corpus/dialects"), { recursive: true })
      .filter((path) => /\/.*\.md$/.test(path) && !/^(?:front-matter|cluster-api)/.test(path))
      .map((path) => `dialects/${path}`);
    expect(dialects.length).toBeGreaterThan(10);
    for (const path of [...dialects, "kubernetes/CHANGELOG-1.26.md", "kubernetes/CHANGELOG-1.3.md"]) {
      const old = readShared(`corpus/${path}`);
      const cwd = await expectRoundTrip({ "CHANGELOG.md": old }, given, "99.1.0");
      const lines = new Set(readFileSync(join(cwd, "CHANGELOG.md"), "utf8").split("\n"));
      const lost = old.split("\n").filter((line) => !lines.has(line) && !line.endsWith("...HEAD"));
      expect(lost, path).toEqual([]);
    }
  });
});
