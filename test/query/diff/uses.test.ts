import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { judgeGates } from "../../../src/query/diff/gate.js";
import { diffReleases } from "../../../src/query/index.js";

const pr = (number) => `([#${number}](https://github.com/kubernetes/kubernetes/pull/${number}))`;
const cluster = parseChangelog(`
## 1.3.0
### Other
- The \`shelf.k8s.io/v1beta1\` API version of Crate is no longer served. ${pr(30)}
## 1.2.0
### Other
- Deprecated beta APIs scheduled for removal in 1.2 are no longer served. ${pr(20)}
- kube-apiserver: removed the \`--port\` flag. ${pr(21)}
- The kubelet flag \`--pod-plugin\` is deprecated. Use \`--runtime\` instead. ${pr(22)}
- The \`WarmCache\` feature gate has been removed. ${pr(23)}
- Removed support for the \`old.kubernetes.io/zone\` annotation. ${pr(24)}
- The GlusterFS in-tree volume plugin is removed. ${pr(25)}
- The \`k8s.gcr.io\` registry is deprecated. ${pr(26)}
- The \`job_wait_seconds\` metric has been removed. ${pr(27)}
- ACTION REQUIRED: rotate your keys. ${pr(28)}
- Fixed a crash. ${pr(29)}
## 1.1.0
### Other
- The \`policy/v1beta1\` Budget API is deprecated and will no longer be served in 1.2. ${pr(10)}
- The \`shelf.k8s.io/v1beta1\` Crate API is deprecated and will no longer be served in 1.3. ${pr(11)}
`);

const check = (text, options = {}) => diffReleases(cluster, "1.1.0", "1.2.0", { uses: [text], ...options });
const rowsOf = ({ uses }) => uses.map(({ line, name, status }) => `${line} ${name} ${status}`);
const object = (apiVersion, kind) => `apiVersion: ${apiVersion}\nkind: ${kind}\n`;
const container = (image, rest) => `containers:\n- name: main\n  image: ${image}\n  ${rest}`;

describe("the status of what a file uses", () => {
  it.each([
    [object("policy/v1beta1", "Budget"), "1 policy/v1beta1 removed"],
    [object("policy/v1beta1", "Other"), "1 policy/v1beta1 unknown"],
    [object("batch/v1beta1", "CronJob"), "1 batch/v1beta1 unknown"],
    [object("batch/v1", "CronJob"), "1 batch/v1 clear"],
    [object("shelf.k8s.io/v1beta1", "Crate"), "1 shelf.k8s.io/v1beta1 clear"],
    [object("networking.istio.io/v1beta1", "Gateway"), "1 networking.istio.io/v1beta1 clear"],
    [object("kustomize.config.k8s.io/v1beta1", "Kustomization"), "1 kustomize.config.k8s.io/v1beta1 clear"],
    ['{"items": [\n{"kind": "Budget",\n "apiVersion": "policy/v1beta1"}]}', "3 policy/v1beta1 removed"],
    [`{{- if .Values.on }}\n${object("policy/v1beta1", "Budget")}{{- end }}`, "2 policy/v1beta1 removed"],
    ['manifest = {\n  apiVersion = "policy/v1beta1"\n  kind = "Budget"\n}', "2 policy/v1beta1 removed"],
    ['import "k8s.io/api/batch/v1beta1"', "1 batch/v1beta1 unknown"],
    [container("kube-apiserver:v1", 'args: ["--port=0"]'), "4 --port removed"],
    [container("base", "command:\n  - /bin/kube-apiserver\n  - --port=0"), "6 --port removed"],
    [container("base", "command: [sh, -c, 'exec kube-apiserver --port=0']"), "4 --port removed"],
    [container("shop:2", 'args: ["--port=8080"]'), "4 --port clear"],
    [container("shop:2", 'args: ["--feature-gates=WarmCache=true"]'), "4 WarmCache clear"],
    ["node server.js \\\n  --port=8080", "2 --port clear"],
    ["sudo /usr/bin/kube-apiserver \\\n  --port=0", "2 --port removed"],
    ["ExecStart=/usr/bin/kubelet --port=10250", "1 --port mentioned"],
    ["--port=0", "1 --port removed"],
    ['KUBELET_EXTRA_ARGS="--pod-plugin=a"', "1 --pod-plugin deprecated"],
    ["echo 'KUBELET_EXTRA_ARGS=--pod-plugin=a' > /etc/default/kubelet", "1 --pod-plugin deprecated"],
    ["We pass --pod-plugin=a", "1 --pod-plugin deprecated"],
    ["kubelet --runtime=a", "1 --runtime mentioned"],
    ["k3s server --kubelet-arg=pod-plugin=a", "1 --pod-plugin deprecated"],
    ["apiServer:\n  extraArgs:\n    port: '0'\nother-key: y", "3 --port removed"],
    ["scheduler:\n  extraArgs:\n  - name: port\n    value: '0'", "3 --port mentioned"],
    ["--feature-gates=WarmCache=true", "1 WarmCache removed"],
    ["featureGates:\r\n  WarmCache: false", "2 WarmCache removed"],
    ["data:\n  config: |\n    featureGates:\n      WarmCache: true", "4 WarmCache removed"],
    ["annotations:\n  old.kubernetes.io/zone: a", "2 old.kubernetes.io/zone removed"],
    ["tolerations:\n- key: old.kubernetes.io/zone", "2 old.kubernetes.io/zone removed"],
    ["volumes:\n- name: a\n  glusterfs:\n    path: b", "3 glusterfs removed"],
    ["provisioner: kubernetes.io/glusterfs", "1 glusterfs removed"],
    ["image: k8s.gcr.io/pause:3", "1 k8s.gcr.io deprecated"],
    ["rate(job_wait_seconds_bucket[5m])", "1 job_wait_seconds removed"],
  ])("%j", async (text, row) => {
    expect(rowsOf(await check(text))).toEqual([row]);
  });

  it("follows flags that a script passes on", async () => {
    const text = "/etc/eks/bootstrap.sh main --kubelet-extra-args '--pod-plugin=a'";
    expect(rowsOf(await check(text))).toContain("1 --pod-plugin deprecated");
  });

  it("pairs each API version with its own kind in files that were joined without a mark", async () => {
    const text = `${object("batch/v1", "Job")}spec: {}\n${object("policy/v1beta1", "Budget")}`;
    expect(rowsOf(await check(text))).toEqual(["4 policy/v1beta1 removed", "1 batch/v1 clear"]);
  });

  it("reads a manifest inside a script as data", async () => {
    const pod = `${object("v1", "Pod")}${container("shop", "args: [--port=1]")}\nvolumes:\n- glusterfs: {path: a}`;
    const text = `kubectl apply -f - <<EOF\n${pod}\nEOF\nkubelet \\\n  --pod-plugin=a`;
    expect(rowsOf(await check(text))).toEqual([
      "9 glusterfs removed",
      "12 --pod-plugin deprecated",
      "2 v1 clear",
      "7 --port clear",
    ]);
  });

  it("leaves out comments and what the server recorded", async () => {
    const text = `${object("batch/v1", "Job")}# apiVersion: batch/v1beta1
metadata:
  managedFields:
  - apiVersion: batch/v1beta1`;
    expect(rowsOf(await check(text))).toEqual(["1 batch/v1 clear"]);
  });

  it("cites an announcement that is older than FROM", async () => {
    const [row] = (await check(object("policy/v1beta1", "Budget"))).uses;
    expect(row).toMatchObject({ kind: "Budget", evidence: [{ release: "1.1.0", prs: [10] }] });
    expect(row.changes).toEqual([row.evidence[0].id]);
  });
});

describe("narrowing by files", () => {
  it("keeps what they use and what cannot be ruled out", async () => {
    const { changes, steps } = await check("kubelet --runtime=a");
    expect(changes.map(({ prs, matched }) => [prs[0].number, matched])).toEqual([
      [20, []],
      [22, ["--runtime"]],
      [28, []],
    ]);
    expect(steps).toEqual([{ release: "1.2.0", changes: [changes[2].change, changes[0].change], prose: [] }]);
  });

  it.each([
    [object("batch/v1", "CronJob"), "removal", [], "clear"],
    [object("batch/v1", "CronJob"), "action-required", [], "tripped"],
    [object("batch/v1", "CronJob"), "action-required", ["#28"], "clear"],
    [object("batch/v1beta1", "CronJob"), "removal", [], "tripped"],
    [object("batch/v1beta1", "CronJob"), "removal", [20], "clear"],
    [object("policy/v1beta1", "Budget"), "removal", [20], "tripped"],
    ["kubelet --runtime=a", "deprecation", [], "clear"],
    ["kubelet --pod-plugin=a", "deprecation", [], "tripped"],
    ["", "removal", [], "cannot-judge"],
    ["---\n# Source: a.yaml\n", "removal", [], "cannot-judge"],
    ["Error: chart not found", "removal", [], "cannot-judge"],
    [object('{{ include "api" . }}', "Job"), "removal", [], "cannot-judge"],
  ])("%j with %s, accepting %j, is %s", async (text, gate, accept, outcome) => {
    expect(judgeGates(await check(text, { accept }), [gate]).outcome).toBe(outcome);
  });
});

describe("a lifecycle table", () => {
  const row = (kind, deprecated, removed, component = "k8s") =>
    `- version: batch/v1beta1\n  kind: ${kind}\n  deprecated-in: ${deprecated}\n  removed-in: ${removed}\n  component: ${component}\n`;
  const table = (...rows) => ({ lifecycle: [`deprecated-versions:\n${rows.join("")}`] });

  it.each([
    [row("CronJob", "v1.0.0", "v1.2.0"), "removed"],
    [row("CronJob", "v1.0.0", "v1.10.0"), "deprecated"],
    [row("CronJob", "v1.5.0", '""'), "clear"],
    [row("", "", "v1.2.0"), "removed"],
    [row("cronjob", "", "1.2"), "removed"],
    [row("Job", "v1.0.0", "v1.2.0"), "unknown"],
    [row("Job", "", "") + row("CronJob", "", "v1.2.0", "istio"), "unknown"],
  ])("%j makes a CronJob %s", async (rows, status) => {
    expect((await check(object("batch/v1beta1", "CronJob"), table(rows))).uses).toMatchObject([{ status }]);
  });

  it("stops the gate if it is another project's", async () => {
    const report = await check(object("batch/v1", "Job"), table(row("Job", "", "v1.2.0", "istio")));
    expect(judgeGates(report, ["removal"]).reasons).toEqual([expect.stringContaining("only for istio")]);
  });

  it.each([
    ["kind: Pod", ':1: not a lifecycle table. Expected a list of rows under "deprecated-versions"'],
    [table(row("Job", "", "soon")).lifecycle[0], ':5: not a lifecycle table. Expected "removed-in" to be'],
    [
      "deprecated-versions:\n- version: a/v1\n  removed_in: v1.2.0",
      ":2: not a lifecycle table. This row has neither",
    ],
  ])("is refused if it is %j", async (text, cause) => {
    await expect(check("a", { lifecycle: [text] })).rejects.toThrow(cause);
  });
});

describe("source code", () => {
  const library = parseChangelog(`
## 5.0.0
### Removed
- \`app.del()\` - use \`app.delete()\`
- \`res.send(status, body)\` signature
- \`req.acceptsCharset()\`
- The \`--watch\` flag
- \`old.example.io\`
## 4.0.0
- First
`);

  it.each([
    ["app.del('/a', remove);", ["1 app.del() removed"]],
    ["get('old.example.io');", ["1 old.example.io removed"]],
    ["get('new.example.io');", []],
    ["redis.del(key);", []],
    ["// app.del('/a');", []],
    ["app.delete('/a', remove);", ["1 app.delete() mentioned"]],
    ["request.acceptsCharset('utf-8');", ["1 req.acceptsCharset() removed"]],
    ["req.acceptsCharsets('utf-8');", []],
    ["res.send(404, { a: 1, b: 2 });", ["1 res.send(status, body) unknown"]],
    ["res.send({ a: 1, b: 2 });", []],
    ['{"scripts": {"dev": "serve --watch"}}', ["1 --watch removed"]],
  ])("%s", async (text, rows) => {
    const report = await diffReleases(library, "4.0.0", "5.0.0", { uses: [text] });
    expect(rowsOf(report)).toEqual(rows);
    expect(report.cannotJudge).toEqual([]);
  });
});

it.each(["[", "{a: [", "- ", '"a', "a: '", "a_", "a.", "--a ", "a ", "{{", "res.send("])(
  "a long run of %j is read to its end",
  async (piece) => {
    const text = `a: b\n${piece.repeat(100_000)}\n---\n${object("policy/v1beta1", "Budget")}`;
    expect(rowsOf(await check(text))).toContain("4 policy/v1beta1 removed");
  },
);
