import { readdirSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { loadCatalog } from "../../src/index.js";
import {
  advisoryRoles,
  createVocabulary,
  headingOf,
  inferKinds,
  readText,
  removalsOf,
  statementsOf,
} from "../../src/meaning/index.js";
import { compareLines } from "../../src/meaning/statements/timing.js";
import { unique } from "../../src/util/collections.js";
import { API_REMOVALS } from "../query/diff/api-removals.js";
import { describeWithCorpus, readShared, shared } from "../support/shared.js";

const load = (path) => loadCatalog({ inputs: [shared(`corpus/${path}`)], config: false, cache: false });
const oneForEachChange = (catalog) => unique(catalog.entries, (entry) => entry.change);

/** The kinds that wording can tell. "API change", "Change" and "Other" say where an editor put a note. */
const TOLD = /^(?:feature|bug|deprecation|removal|security|performance|documentation|dependency)$/;

function withHeadingsHidden(entries) {
  const guesses = entries
    .filter(({ kind }) => TOLD.test(kind))
    .map(({ kind, markdown }) => {
      const reading = readText(markdown);
      return { kind, kinds: inferKinds(reading, statementsOf(reading), "uncategorized") };
    });
  const given = guesses.filter(({ kinds }) => kinds.length > 0);
  // Kubernetes files its removals under "Deprecation".
  const agree = given.filter(
    ({ kind, kinds }) => kinds.includes(kind) || (kind === "deprecation" && kinds.includes("removal")),
  );
  return { coverage: given.length / guesses.length, agreement: agree.length / given.length };
}

describeWithCorpus("what Kubernetes' notes say", () => {
  let catalog = null;
  let lines = new Map();
  /** From notes and prose, oldest first, each with the line in which it takes effect. */
  let statements = [];

  beforeAll(async () => {
    catalog = await load("kubernetes");
    lines = new Map(catalog.releases.map(({ id, line }) => [id, line]));
    const texts = [
      ...catalog.entries.map((entry) => [
        readText(entry.markdown, headingOf(entry)),
        lines.get(entry.release),
      ]),
      ...catalog.releases.flatMap(({ prose, line }) =>
        prose.map(({ markdown }) => [readText(markdown), line]),
      ),
    ].sort(([, a], [, b]) => compareLines(a, b));
    const vocabulary = createVocabulary(texts.map(([reading]) => reading));
    statements = texts.flatMap(([reading, line]) =>
      statementsOf(reading, { line, vocabulary }).map((statement) => ({
        ...statement,
        at: statement.release ?? line,
      })),
    );
  }, 120_000);

  const removals = (use) =>
    removalsOf(use, statements).filter(({ when, release }) => when === "now" || release);
  const linesOf = (found) => unique(found.map(({ at }) => at));
  const namedIn = (use) => linesOf(removals(use).filter(({ name }) => name !== null));

  it("gives most notes the kind that their authors chose", () => {
    const notes = oneForEachChange(catalog);
    const { coverage, agreement } = withHeadingsHidden(notes);
    expect(coverage).toBeGreaterThanOrEqual(0.7);
    expect(agreement).toBeGreaterThanOrEqual(0.87);
    for (const entries of [notes, catalog.entries]) {
      const without = entries.filter(
        ({ kind, inferredKinds }) => kind === "uncategorized" && inferredKinds.length === 0,
      );
      expect(without.length / entries.length).toBeLessThan(0.2);
    }
  });

  it.each([109798, 110327, 116299])("#%i asks for action", (number) => {
    const copies = catalog.entries.filter(({ prs }) => prs[0]?.number === number);
    expect(unique(copies.map((entry) => entry.actionRequired || entry.inferredActionRequired))).toEqual([
      true,
    ]);
  });

  it("finds 60% of the stages of feature gates, and 95% of its claims are right", () => {
    const gates = JSON.parse(readShared("expected/feature-gates.json"));
    const right = gates.flatMap((gate) =>
      ["alpha", "beta", "ga"]
        .filter((stage) => gate[stage])
        .map((stage) => `${gate.name} ${stage} ${gate[stage]}`),
    );
    const claims = unique(
      catalog.entries.flatMap(({ topics, release }) =>
        topics
          .filter(
            ({ name, stage }) => /alpha|beta|ga/.test(stage) && gates.some((gate) => gate.name === name),
          )
          .map(({ name, stage }) => `${name} ${stage} ${lines.get(release)}`),
      ),
    );
    const found = claims.filter((claim) => right.includes(claim));
    expect(found.length / right.length).toBeGreaterThanOrEqual(0.6);
    expect(found.length / claims.length).toBeGreaterThanOrEqual(0.95);
  });

  it.each([
    ["DaemonSetUpdateSurge", { stage: "ga", at: "1.25" }],
    ["ServerSideFieldValidation", { stage: "beta", at: "1.25" }],
    ["EphemeralContainers", { stage: "removed", at: "1.27", feature: "stays" }],
  ])("%s reaches %j", (name, wanted) => {
    expect(statements).toContainEqual(expect.objectContaining({ name, type: "gate", ...wanted }));
  });

  it("does not call PodSecurityPolicy a gate", () => {
    const names = catalog.entries.flatMap(({ topics }) => topics.map(({ name }) => name));
    expect(names).not.toContain("PodSecurityPolicy");
  });

  it("removes a flag from its own components", () => {
    const flag = (name, component) => namedIn({ type: "flag", name, component });
    expect(flag("--network-plugin", "kubelet")).toEqual(["1.24"]);
    expect(flag("--container-runtime", "kubelet")).toEqual(["1.27"]);
    expect(flag("--port", "kube-apiserver")).toEqual(["1.24"]);
    expect(flag("--port", "kubelet")).toEqual([]);
  });

  it("follows API versions through their announcements", () => {
    const api = (name, kind) => namedIn({ type: "api", name, kind });
    expect(api("kubeadm.k8s.io/v1beta2", "ClusterConfiguration")).toEqual(["1.27"]);
    expect(api("policy/v1beta1", "PodDisruptionBudget")).toEqual(["1.25"]);
    expect(api("batch/v1beta1", "CronJob")).toEqual([]);
    const ingress = removals({ type: "api", name: "extensions/v1beta1", kind: "Ingress" });
    expect(linesOf(ingress)[0]).toBe("1.22");
  });

  it.each(API_REMOVALS)("%s removes %s, or may", (line, name, replacement, kinds) => {
    for (const kind of kinds.split(" ")) {
      expect(linesOf(removals({ type: "api", name, kind }))).toContain(line);
      expect(removals({ type: "api", name: replacement || name.replace(/beta\d$/, ""), kind })).toEqual([]);
    }
  });

  it("claims no fix of CVE-2021-29923", () => {
    const notes = catalog.entries.filter(({ cves }) => cves.includes("CVE-2021-29923"));
    const roles = notes.flatMap(({ markdown, kind }) => advisoryRoles(readText(markdown), kind));
    expect(unique(roles.map(({ role }) => role))).toEqual(["mentions"]);
  });
});

describeWithCorpus("other projects' notes", () => {
  it("mostly get the kind that their authors chose", async () => {
    const files = readdirSync(shared("corpus/dialects"), { recursive: true }).filter((file) =>
      /\/.*\.(?:md|markdown)$/.test(file),
    );
    const entries = [];
    for (const file of files) entries.push(...oneForEachChange(await load(`dialects/${file}`)));
    const { coverage, agreement } = withHeadingsHidden(entries);
    expect(coverage).toBeGreaterThanOrEqual(0.7);
    expect(agreement).toBeGreaterThanOrEqual(0.87);
  }, 120_000);
});
