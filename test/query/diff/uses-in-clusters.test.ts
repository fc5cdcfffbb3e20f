// What a cluster's files use, in the ways that Kubernetes' notes speak of it.
import { describe, expect, it } from "vitest";
import { CHOICES } from "../../../src/dialects/kubernetes/choices.js";
import { parseChangelog } from "../../../src/index.js";
import { diffReleases } from "../../../src/query/index.js";

const pr = (number) => `([#${number}](https://github.com/kubernetes/kubernetes/pull/${number}))`;

/** The rows that trip a gate, each as its name and status. */
async function findings(note, text) {
  const catalog = parseChangelog(`## 1.2.0\n- ${note} ${pr(1)}\n## 1.1.0\n- Fixed a crash. ${pr(2)}`);
  const { uses } = await diffReleases(catalog, "1.1.0", "1.2.0", { uses: [text] });
  return uses.flatMap(({ name, status }) => (/mentioned|clear/.test(status) ? [] : `${name} ${status}`));
}

describe("a gate that the upgrade locks", () => {
  const catalog = parseChangelog(`
## 1.2.0
- The \`WarmCache\` feature gate is promoted to GA. ${pr(1)}
- Locked the ColdStart feature gate to true. ${pr(2)}
- Unlocked the SlowFire feature gate. ${pr(3)}
- The \`FastFire\` feature gate is promoted to beta and will be locked to true in 1.4. ${pr(4)}
- Fixed a lock contention when the \`FastFire\` feature gate is enabled. ${pr(6)}
- The \`DryClay\` feature gate is now locked. ${pr(7)}
- \`WetClay\` and \`OldFire\`(locked to false) features are promoted to GA. \`WetClay\` is unconditionally enabled, while \`OldFire\` is unconditionally disabled. ${pr(8)}
## 1.1.0
- Fixed a crash. ${pr(5)}
`);

  it.each([
    ["featureGates:\n  WarmCache: false", "unknown"],
    ["kubelet --feature-gates=ColdStart=false", "unknown"],
    ["kubelet --feature-gates=DryClay=false", "unknown"],
    ["kubelet --feature-gates=WetClay=false", "unknown"],
    ["kubelet --feature-gates=OldFire=true", "unknown"],
    ["kubelet --feature-gates=OldFire=false", "mentioned"],
    ["featureGates:\n  WarmCache: true", "mentioned"],
    ["kubelet --feature-gates=SlowFire=false", "mentioned"],
    ["kubelet --feature-gates=FastFire=false", "mentioned"],
  ])("in %j is %s", async (text, status) => {
    const { uses } = await diffReleases(catalog, "1.1.0", "1.2.0", { uses: [text] });
    expect(uses.map((row) => row.status)).toEqual([status]);
  });
});

describe("a plugin, provider or mode", () => {
  it.each(CHOICES.map(({ noun, example }) => [noun, ...example]))(
    "is found: %s",
    async (noun, note, text) => {
      expect(await findings(note, text)).toEqual([expect.stringMatching(`^${noun} \\w+ removed$`)]);
    },
  );

  it.each([
    ["apiServer:\n  extraArgs:\n    enable-admission-plugins: NodeGuard,PodGuard", 1],
    ["apiServer:\n  extraArgs:\n  - name: enable-admission-plugins\n    value: PodGuard", 1],
    ["kube-apiserver --audit-log-path=PodGuard", 0],
    ["kube-apiserver --enable-admission-plugins=PodGuardian", 0],
    ["kubelet --cloud-provider=azure", 0],
    ["autoscaler --cloud-provider=aws", 0],
    ["cloud-controller-manager --cloud-provider=aws", 0],
  ])("in %j has %i findings", async (text, count) => {
    const note = CHOICES.map(({ example }) => example[0]).join(" ");
    expect(await findings(note, text)).toHaveLength(count);
  });
});

const rule = (query) => `expr: ${query}`;
const RUN = "Remove deprecated `--replicas` from kubectl run";

it.each([
  [
    "The cloud provider (and the EBS storage plugin) has now been removed.",
    "kind: StorageClass\nprovisioner: kubernetes.io/aws-ebs",
    ["awsElasticBlockStore removed"],
  ],
  [
    "The in-tree GCE PD plugin `kubernetes.io/gce-pd` is now deprecated.",
    "volumes:\n- gcePersistentDisk:\n    pdName: a",
    ["gcePersistentDisk deprecated"],
  ],
  [
    "Following metrics have been renamed:\n  kiln_door_total --> kiln_open_doors\n  kiln_pot_total --> kiln_fired_pots",
    rule("kiln_door_total + kiln_open_doors + kiln_pot_total + kiln_fired_pots"),
    ["kiln_door_total removed", "kiln_pot_total removed"],
  ],
  [
    "Following metrics have been turned off:\n  `kiln_door_total`\n  `kiln_pot_total`",
    rule("kiln_pot_total"),
    ["kiln_pot_total removed"],
  ],
  [
    "The `binding_duration_seconds` metric is removed.",
    rule("scheduler_binding_duration_seconds_bucket + shop_binding_duration_seconds"),
    ["binding_duration_seconds unknown"],
  ],
  [
    "Deprecated `Service.Spec.LoadBalancerIP`.",
    "apiVersion: v1\nkind: Service\nspec:\n  loadBalancerIP: 10.0.0.1",
    ["Service.Spec.LoadBalancerIP deprecated"],
  ],
  [
    "The `metadata.clusterName` field is removed.",
    "apiVersion: v1\nkind: Pod\nmetadata:\n  clusterName: a",
    ["metadata.clusterName removed"],
  ],
  [
    "The PodGuard API is deprecated in 1.2.",
    "apiVersion: policy/v1beta1\nkind: PodGuard\n---\napiVersion: policy/v1beta1\nkind: Budget",
    ["policy/v1beta1 deprecated"],
  ],
  [
    "The annotations `container.seccomp.alpha.kubernetes.io` have been removed.",
    "annotations:\n  container.seccomp.alpha.kubernetes.io/web: unconfined",
    ["container.seccomp.alpha.kubernetes.io/web removed"],
  ],
  ["`WarmOn` feature flag was renamed to `WarmCache`", "--feature-gates=WarmOn=true", ["WarmOn removed"]],
  [
    "Graduate WarmCache feature to GA. It needs no setup. The gate is going to be removed in 1.4.",
    "--feature-gates=WarmCache=true",
    ["WarmCache deprecated"],
  ],
  ["deprecate cleanup-ipvs flag", "kube-proxy --cleanup-ipvs", ["--cleanup-ipvs deprecated"]],
  ["Removed the `generator` flag", "kubectl expose --generator=a", ["--generator removed"]],
  [RUN, "kubectl run web --replicas=2", ["--replicas removed"]],
  [RUN, "kubectl -n shop run web --replicas=2", ["--replicas removed"]],
  [RUN, 'kubectl run web --env="$(kubectl get cm a)" --replicas=2', ["--replicas removed"]],
  [RUN, "kubectl -n shop scale deploy/web --replicas=2", []],
  ["Removed `--dry` from all kubectl commands.", "kubectl get --dry", ["--dry removed"]],
  ["Removed the `secure` flag from session cookies.", "kubectl get --secure", []],
  [
    "Removed the flags `--a` for `kubeadm init` and `--b` for `kubeadm join`.",
    "kubeadm join --b",
    ["--b removed"],
  ],
  ["`--force` did nothing. The flag was removed.", "kubectl get --force", ["--force removed"]],
  ["Removed the `force` flag of the `push` command.", "kubectl push --force", ["--force removed"]],
  ["Remove the need for flags `--a` for local builds.", "kubeadm join --a", []],
  [
    "These metrics will be renamed: kiln_door_total -> kiln_open_doors",
    rule("kiln_door_total"),
    ["kiln_door_total unknown"],
  ],
  [RUN, "kubectl scale deploy `cat name` --replicas=2", []],
  ["Restore the `--force` flag. The flag was removed by mistake.", "kubectl get --force", []],
  [
    "Removed generally available feature gate `WarmCache`.",
    "--feature-gates=WarmCache=true",
    ["WarmCache removed"],
  ],
  [
    "Removed the GAed feature gates for `WarmCache`.",
    "--feature-gates=WarmCache=true",
    ["WarmCache removed"],
  ],
  [
    "Retired the long-lived feature gate `WarmCache`.",
    "--feature-gates=WarmCache=true",
    ["WarmCache unknown"],
  ],
  ["Dropped support for `WarmCache` feature in Windows.", "--feature-gates=WarmCache=true", []],
  ["Promoted `WarmCache` to stable.", "--feature-gates=WarmCache=false", ["WarmCache unknown"]],
  ["Removed support for the kubelet `--runonce` mode.", "kubelet --runonce", ["--runonce removed"]],
  [
    "Coordination.v1alpha1 API is dropped and replaced with coordination.v1alpha2.",
    "apiVersion: coordination.k8s.io/v1alpha1\nkind: LeaseCandidate",
    ["coordination.k8s.io/v1alpha1 removed"],
  ],
  ["Removed the scheduler's insecure flags.", "kube-scheduler --secure-port=1 --port=0", ["--port unknown"]],
])("after %j, finds in %j", async (note, text, expected) => {
  expect((await findings(note, text)).sort()).toEqual(expected);
});
