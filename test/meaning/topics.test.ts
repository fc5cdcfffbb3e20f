import { describe, expect, it } from "vitest";
import { linked } from "../support/parsed.js";

/** The topics of the first note, printed in 1.5.0. */
function topicsOf(...texts) {
  const { topics } = linked({ "1.5.0": texts }).entries[0];
  return Object.fromEntries(topics.map(({ name, stage }) => [name, stage]));
}

describe("a stage is claimed", () => {
  it.each([
    ["The WarmCache feature has graduated to GA. The gate will be removed in 1.7.", { WarmCache: "ga" }],
    ["Promote the WarmCache and ColdStart feature gates to beta.", { WarmCache: "beta", ColdStart: "beta" }],
    ["This is an alpha field, behind the WarmCache feature gate.", { WarmCache: "alpha" }],
    ["Caching (the WarmCache feature) is now beta.", { WarmCache: "beta" }],
    ["Added the alpha feature gate WarmCache.", { WarmCache: "alpha" }],
    ["The WarmCache feature gate that went GA in 1.3 has been removed in v1.5.", { WarmCache: "removed" }],
    ["Warm Cache is now stable. The WarmCache feature gate is deprecated.", { WarmCache: "ga" }],
    [
      "These feature gates have been removed:\nWarmCache\nColdStart",
      { WarmCache: "removed", ColdStart: "removed" },
    ],
    ["agent: removed the deprecated --old flag; use --new.", { "--old": "removed", "--new": "mentioned" }],
    [
      "--old is deprecated in favor of --new and will be removed.",
      { "--old": "deprecated", "--new": "mentioned" },
    ],
    ["The jobs/v1beta1 API version of Job is no longer served.", { "jobs/v1beta1": "removed" }],
    ["Jobs.k8s.io/v1beta1 is deprecated.", { "jobs.k8s.io/v1beta1": "deprecated" }],
    ["The plain address flags --host and --port are removed.", { "--host": "removed", "--port": "removed" }],
    ["Deprecate the job_wait_seconds metric.", { job_wait_seconds: "deprecated" }],
  ])("in %j", (text, topics) => {
    expect(topicsOf(text)).toEqual(topics);
  });

  it("for a gate that only another note calls one", () => {
    expect(topicsOf("WarmCache has been promoted to Beta.", "Turn on the WarmCache feature gate.")).toEqual({
      WarmCache: "beta",
    });
  });
});

describe("a name is only mentioned", () => {
  it.each([
    "The WarmCache feature gate will be removed in 1.7.",
    "The WarmCache feature gate was removed in 1.2.",
    "The WarmCache feature is GA since v1.3.",
    "The WarmCache feature is not beta yet.",
    "If the --old flag is removed, jobs fail.",
    "Boolean values for the --dry-run flag are deprecated.",
    "Removed the --old validation.",
    "Remove the --old flag from the agent's manifest.",
    "Deprecated the job_wait_seconds metric for v1.6.",
    "The retries field in jobs/v1beta1 is deprecated.",
    "Use it instead of the deprecated --old flag.",
  ])("in %j", (text) => {
    expect(Object.values(topicsOf(text))).toEqual(["mentioned"]);
  });
});

it("a level that the line before reached is only mentioned, unless it was taken back", () => {
  const beta = "The WarmCache feature gate is now beta.";
  const stages = (releases) => linked(releases).entries.map(({ topics }) => topics[0].stage);
  expect(stages({ "1.5.0": [beta], "1.6.0": [beta] })).toEqual(["beta", "mentioned"]);
  const reverted = "The WarmCache feature is reverted to alpha.";
  expect(stages({ "1.5.0": [beta, reverted], "1.6.0": [beta] })).toEqual(["beta", "alpha", "beta"]);
});

it.each([
  "A StatefulSet is now stable.",
  "See https://example.com/docs/v1 and example.com/lib/v2 for the API.",
  "Set max_open_files to 9 -- or more.",
])("no topic is found in %j", (text) => {
  expect(topicsOf(text)).toEqual({});
});
