/** Notes on a component's config file give only the version: "kubeadm: removed the `v1beta2` API". */
const IMPLIED_GROUPS: readonly [words: RegExp, group: string][] = [
  [/\baudit\b/i, "audit.k8s.io"],
  [/\bkubeadm\b/i, "kubeadm.k8s.io"],
  [/scheduler\b.{0,80}config/is, "kubescheduler.config.k8s.io"],
  [/\bkube-proxy\b.{0,80}config/is, "kubeproxy.config.k8s.io"],
  [/\bkubelet\b.{0,80}config/is, "kubelet.config.k8s.io"],
];

/** A group on its own, or after a kind as in `CSIStorageCapacity.storage.k8s.io`. */
const NAMED_GROUP = /(?<![\w./-])(?:([A-Z]\w*[A-Z]\w*)\.)?((?:[a-z]+\.){1,3}k8s\.io)(?![\w/])/;

/** The API group that a note speaks of when it gives a version alone, and the kind if it is part of the name. */
export function impliedGroup(text: string): { group: string; kind: string | undefined } | undefined {
  const [, kind, named] = NAMED_GROUP.exec(text) ?? [];
  const group = named ?? IMPLIED_GROUPS.find(([words]) => words.test(text))?.[1];
  return group === undefined ? undefined : { group, kind };
}

/** Notes shorten `kubeadm.k8s.io/v1beta2` to `kubeadm/v1beta2`. */
const SHORT_GROUPS: ReadonlyMap<string, string> = new Map([
  ["kubeadm", "kubeadm.k8s.io"],
  ["output", "output.kubeadm.k8s.io"],
  ...["storage", "networking", "scheduling", "discovery", "certificates", "coordination", "node"].map(
    (group): [string, string] => [group, `${group}.k8s.io`],
  ),
]);

/** An API version as a manifest spells it. */
export function fullApiVersion(name: string): string {
  const [group = "", version] = name.split("/");
  return `${SHORT_GROUPS.get(group) ?? group}/${version}`;
}

/** Capitalised words that stand beside an API version and are no kind. */
export const NOT_A_KIND = /^(?:Kube[a-z]*|Component(?:Config)?|Config|Configuration|Scheduler|CRDs|APIs)$/;
