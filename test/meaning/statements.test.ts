import { describe, expect, it } from "vitest";
import {
  concerns,
  createVocabulary,
  readText,
  removalsOf,
  statementsOf,
  underHeadings,
} from "../../src/meaning/index.js";

const stated = (text, options) =>
  statementsOf(readText(text), { line: "1.5", ...options }).filter(({ stage }) => stage !== "mentioned");

it.each([
  ["The API server's `--port` flag is removed.", [{ name: "--port", components: ["kube-apiserver"] }]],
  ["`tool run --fast` has been removed.", [{ name: "--fast", components: ["tool"] }]],
  [
    "The 'retry-count' and 'retry-delay' flags are removed.",
    [{ name: "--retry-count" }, { name: "--retry-delay" }],
  ],
  ["Kubeadm: removed the deprecated `v1beta2` API.", [{ name: "kubeadm.k8s.io/v1beta2", stage: "removed" }]],
  ["The v1alpha1 PodPreset API has been removed.", [{ name: null, level: "v1alpha1", kinds: ["PodPreset"] }]],
  ["For CronJob users, `jobs/v1beta1` is removed.", [{ name: "jobs/v1beta1", kinds: [] }]],
  ["The in-tree GlusterFS driver was removed.", [{ type: "volume", name: "glusterfs" }]],
  ["The `a.example.io/[name]` annotations are deprecated.", [{ type: "label", name: "a.example.io/*" }]],
  [
    "remove:\n  - `app.del` - use `app.delete`",
    [{ type: "code", name: "app.del", stage: "removed", line: 1 }],
  ],
  ["Deprecated `db_put_total` Prometheus metric.", [{ type: "metric", stage: "deprecated" }]],
  ["`--old` was removed in 1.2.", [{ when: "recalled", release: "1.2" }]],
  ["`--old` will be removed in v1.5.", [{ when: "now", release: null }]],
  ["`old()` will be removed in v2.", [{ when: "announced", release: "2.0" }]],
  [
    "`--old` is deprecated. It will be removed in a future release.",
    [{ stage: "deprecated" }, { name: "--old", stage: "removed", when: "announced", release: null }],
  ],
  ["The `WarmCache` feature gate, GA since 1.3, is removed.", [{ stage: "removed", feature: "stays" }]],
  ["Removed the withdrawn feature `WarmCache`.", [{ stage: "removed", feature: "goes" }]],
  ["Removed the `WarmCache` feature gate.", [{ stage: "removed", feature: null }]],
  ["Removed all deprecated APIs.", [{ type: "code", name: null }]],
  ["The `retries` field is removed from `jobs/v1`.", [{ type: "code", name: "retries" }]],
  ["Renamed `--old` to `--new`. The old name still works.", []],
  ["Removed unused flags.", []],
  ["Please upgrade and remove the `--old` flag.", []],
  ["Tidied up. <!-- `--old` is removed -->", []],
])("%j", (text, statements) => {
  expect(stated(text)).toMatchObject(statements);
});

it("takes a flag's component from the headings", () => {
  const [statement] = stated("`--old` is removed.");
  expect(underHeadings(statement, ["Deprecations", "Kubelet"]).components).toEqual(["kubelet"]);
});

it("gives the line of each sentence of prose, and skips code blocks", () => {
  const prose =
    "## Flags\n\nMuch is new.\nThe `--a` flag\nis removed.\n\n```\n--b is removed\n```\n\n- `--c` is removed";
  expect(stated(prose)).toMatchObject([
    { name: "--a", line: 3, sentence: "The `--a` flag is removed." },
    { name: "--c", line: 10 },
  ]);
});

it("does not take words for a gate whose name is only a part of them", () => {
  const vocabulary = createVocabulary([readText("Add the `GracefulShutdown` feature gate.")]);
  expect(stated("Graceful shutdown is now GA.", { vocabulary })).toMatchObject([
    { name: "GracefulShutdown" },
  ]);
  expect(stated("Non-graceful shutdown is now GA.", { vocabulary })).toEqual([]);
  expect(stated("Graceful shutdown by priority is now GA.", { vocabulary })).toEqual([]);
});

it("keeps every name of a very long list", () => {
  expect(statementsOf(readText("Use --a, ".repeat(5000)))).toHaveLength(5000);
});

describe("what a removal concerns", () => {
  const job = { type: "api", name: "jobs/v1beta1", kind: "Job" };

  it("is narrowed by kind and by component", () => {
    const [api] = stated("`networkpolicies` resources under `jobs/v1beta1` are removed.");
    expect(concerns(api, { ...job, kind: "NetworkPolicy" })).toBe(true);
    expect(concerns(api, job)).toBe(false);
    const [flag] = stated("kubelet: `--port` is removed.");
    expect(concerns(flag, { type: "flag", name: "--port", component: "kubelet" })).toBe(true);
    expect(concerns(flag, { type: "flag", name: "--port", component: "my-app" })).toBe(false);
  });

  it("is never a stable version if it names none", () => {
    const [removal] = stated("Deprecated beta APIs are no longer served.");
    expect(concerns(removal, job)).toBe(true);
    expect(concerns(removal, { ...job, name: "jobs/v1" })).toBe(false);
  });

  it("follows the last announcement that gives a release", () => {
    const history = ["v1.7", "v1.9", "a future release"].flatMap((release) =>
      stated(`\`jobs/v1beta1\` will be removed in ${release}.`),
    );
    expect(removalsOf(job, history).map(({ release }) => release)).toEqual(["1.9", null]);
  });
});
