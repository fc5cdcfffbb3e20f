import { beforeAll, describe, expect, it } from "vitest";
import { loadCatalog, parseChangelog } from "../../../src/index.js";
import { lookUp } from "../../../src/query/index.js";
import { linked } from "../../support/parsed.js";
import { describeWithCorpus, readShared, shared } from "../../support/shared.js";

const saying = (stage, words) => ({ stage, explanation: expect.stringContaining(words) });

describe("a feature gate", () => {
  const catalog = linked({
    "1.5.0 < 1.4.0": ["Removed the WarmCache feature gate.", "Removed the ColdStart feature gate."],
    "1.4.0 < 1.3.0": ["The WarmCache feature gate is now GA."],
    "1.3.0 < 1.2.0": ["The beta WarmCache feature gate now covers jobs."],
    "1.2.0 < 1.1.0": [{ text: "The WarmCache feature gate is now beta.", pr: 9 }],
    "1.2.0-rc.1 < 1.1.0": [{ text: "The WarmCache feature gate is now beta.", pr: 9 }],
    "1.1.0": [],
  });

  it("has one step for each change, and each level where it was reached", async () => {
    const { timeline } = await lookUp(catalog, "WarmCache");
    expect(timeline.map(({ stage, release }) => `${stage} ${release}`)).toEqual([
      "beta 1.2.0",
      "mentioned 1.3.0",
      "ga 1.4.0",
      "removed 1.5.0",
    ]);
  });

  it.each([
    ["WarmCache", "1.1.0", null, "No note up to 1.1.0 states a stage"],
    ["WarmCache", "1.2.0", "beta", "1.2.0 states it as beta"],
    ["WarmCache", "1.3.0", "beta", "last stated as beta, in 1.2.0"],
    ["WarmCache", "1.5.0", "removed", "Only its feature gate was removed"],
    ["ColdStart", "1.5.0", "removed", "does not say whether the feature stays"],
  ])("%s at %s is %s", async (name, at, stage, words) => {
    expect(await lookUp(catalog, name, { at })).toMatchObject(saying(stage, words));
  });

  it.each(["warmcache", "warm cache", "Warm caches", "warm-cache feature gate"])(
    "is found as %j",
    async (typed) => {
      expect((await lookUp(catalog, typed)).name).toBe("WarmCache");
    },
  );

  it("is not taken for a flag of like name", async () => {
    await expect(lookUp(catalog, "--warm-cache")).rejects.toThrow("is not a pull request");
  });

  it("keeps a step back within one release", async () => {
    const notes = [
      "The WarmCache feature has been reverted to alpha.",
      "The WarmCache feature gate is now beta.",
    ];
    expect((await lookUp(linked({ "1.1.0": notes }), "WarmCache", { at: "1.1.0" })).stage).toBe("alpha");
  });

  it("takes a stage from a paragraph, with its section and line", async () => {
    const themed = parseChangelog(
      "# v1.1.0\n## Major Themes\n### Faster starts\nPods start sooner.\nThe `WarmCache` feature gate is now beta.\n## Bug Fixes\n- A fix.\n# v1.0.0\n- Added the alpha `WarmCache` feature gate.\n",
    );
    const { stage, timeline } = await lookUp(themed, "WarmCache", { at: "1.1.0" });
    expect(stage).toBe("beta");
    expect(timeline.at(-1)).toMatchObject({
      change: null,
      passage: { section: ["Major Themes", "Faster starts"], source: { line: 5 } },
    });
  });
});

describe("a flag", () => {
  it("has no stage after a removal that a later line belies", async () => {
    const flags = linked({
      "1.2.0": ["Added a check of --config.", "Remove the docs of --old."],
      "1.1.0": ["Removed the --config and --old flags."],
    });
    expect((await lookUp(flags, "--config", { at: "1.1.0" })).stage).toBe(null);
    expect((await lookUp(flags, "--old", { at: "1.2.0" })).stage).toBe("removed");
  });

  it("is not flatly removed if only some commands lost it", async () => {
    const flags = linked({
      "1.1.0": ["kube-apiserver: removed the `--port` and `--old` flags."],
      "1.0.0": ["Add a `--port` flag to kubectl."],
    });
    expect(await lookUp(flags, "--port", { at: "1.1.0" })).toMatchObject(
      saying(
        null,
        "Only some commands lost it. 1.1.0 removed it for kube-apiserver. Notes also name it for kubectl",
      ),
    );
    expect(await lookUp(flags, "--old", { at: "1.1.0" })).toMatchObject(
      saying("removed", "for kube-apiserver"),
    );
  });
});

it("an API version goes when it was last announced to", async () => {
  const apis = linked({
    "1.4.0": [],
    "1.3.0": [],
    "1.2.0": ["The `jobs.io/v1beta1` API is deprecated and will no longer be served in v1.4."],
    "1.1.0": ["The `jobs.io/v1beta1` API is deprecated and will no longer be served in v1.3."],
  });
  const at = (version) => lookUp(apis, "jobs.io/v1beta1", { at: version });
  expect(await at("1.3.0")).toMatchObject(saying("deprecated", "1.2.0 announced its removal in 1.4"));
  expect(await at("1.4.0")).toMatchObject(saying("removed", "No later note confirms"));
});

const load = (path) => loadCatalog({ inputs: [shared(`corpus/${path}`)], config: false, cache: false });

describeWithCorpus("timelines of real projects", () => {
  let catalog = null;
  beforeAll(async () => {
    catalog = await load("kubernetes");
  }, 120_000);

  it("find 60% of the stages of feature gates, and 95% of their claims are right", async () => {
    const lines = new Map(catalog.releases.map(({ id, line }) => [id, line]));
    const right = new Set();
    const claims = new Set();
    for (const gate of JSON.parse(readShared("expected/feature-gates.json"))) {
      const { timeline = [] } = await lookUp(catalog, gate.name).catch(() => ({}));
      for (const level of ["alpha", "beta", "ga"]) {
        if (gate[level]) right.add(`${gate.name} ${level} ${gate[level]}`);
        for (const { stage, release } of timeline)
          if (stage === level) claims.add(`${gate.name} ${level} ${lines.get(release)}`);
      }
    }
    const found = [...claims].filter((claim) => right.has(claim)).length;
    expect(found / right.size).toBeGreaterThanOrEqual(0.6);
    expect(found / claims.size).toBeGreaterThanOrEqual(0.95);
  }, 120_000);

  it.each([
    ["DaemonSetUpdateSurge", "1.26.3", "ga", "GA, in 1.25.0"],
    ["ServerSideFieldValidation", "1.27.2", "beta", "last stated as beta"],
    ["--port", "1.27.2", null, "Only some commands lost it. 1.24.0 removed it for kube-apiserver"],
    ["--network-plugin", "1.25.0", "removed", "1.24.0 removed it for kubelet"],
    [
      "ephemeral containers",
      "1.27.2",
      "removed",
      "Only its feature gate was removed, in 1.27.0. The feature stays.",
    ],
    ["PodSecurityPolicy", "1.25.0", "removed", "1.25.0 removed it"],
    ["batch/v1beta1", "1.25.0", null, "cannot be ruled out"],
  ])("%s at %s is %s", async (name, at, stage, words) => {
    expect(await lookUp(catalog, name, { at })).toMatchObject(saying(stage, words));
  });

  it("do not call PodSecurityPolicy a feature gate", async () => {
    expect((await lookUp(catalog, "PodSecurityPolicy")).topicType).toBe("code");
  });

  it("claim no fix where a note adds a test or a mitigation", async () => {
    expect(await lookUp(catalog, "CVE-2021-29923")).toMatchObject({ fixedIn: [], mitigatedIn: [] });
    expect(await lookUp(catalog, "CVE-2023-44487")).toMatchObject({ fixedIn: [], mitigatedIn: ["1.28.3"] });
  });

  it("give the modules of etcd", async () => {
    const { modules } = await lookUp(catalog, "etcd", { at: "1.27.2" });
    expect(modules).toContainEqual(
      expect.objectContaining({ name: "go.etcd.io/etcd/server/v3", version: "v3.5.7" }),
    );
  });

  it("know that etcd deprecated --debug", async () => {
    const { timeline } = await lookUp(await load("dialects/etcd"), "--debug");
    expect(timeline.map(({ stage }) => stage)).toContain("deprecated");
  });
});
