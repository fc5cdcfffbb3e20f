// How Kubernetes' own things are written in its users' files.
import { memoize } from "../../util/memoize.js";
import { volumeKey } from "./volumes.js";

/** Its name in the `component` column of Pluto's table. */
export const LIFECYCLE_COMPONENT = "k8s";

const PROGRAM =
  /^(kube-(?:apiserver|controller-manager|scheduler|proxy)|cloud-controller-manager|kubelet|kubeadm|kubectl|hyperkube|etcd)(?:-(?:amd64|arm64|arm|ppc64le|s390x))?(?:\.exe)?$/;

/** The component that a command or an image of this name runs. */
export function componentNamed(program: string): string | undefined {
  return PROGRAM.exec(program)?.[1];
}

/** Variables, keys and files that hold a component's flags: `KUBELET_EXTRA_ARGS`, `kube-proxy-arg`, `kubelet.service`. */
const HOLDERS: readonly [name: RegExp, component: string][] = [
  [/kubelet|kubeadm-flags|\d-kubeadm\.conf/i, "kubelet"],
  [/kube[-_]?api/i, "kube-apiserver"],
  [/kube[-_]?controller/i, "kube-controller-manager"],
  [/kube[-_]?scheduler/i, "kube-scheduler"],
  [/kube[-_]?proxy/i, "kube-proxy"],
];

export function componentHeldIn(name: string): string | undefined {
  return HOLDERS.find(([pattern]) => pattern.test(name))?.[1];
}

/** kubeadm's keys above `extraArgs`. Elsewhere these words may be any program's. */
export const KUBEADM_COMPONENTS: ReadonlyMap<string, string> = new Map([
  ["apiServer", "kube-apiserver"],
  ["controllerManager", "kube-controller-manager"],
  ["scheduler", "kube-scheduler"],
  ["local", "etcd"],
]);

/** Under these keys, flags are written without their dashes. */
export const UNDASHED_FLAGS_KEY = /extra[-_]?args$|^kube[a-z-]+-arg$/i;

/** What the server wrote into an object, or what only documents it. Nobody applies these. */
export const RECORD_KEYS: ReadonlySet<string> = new Set([
  "managedFields",
  "ownerReferences",
  "openAPIV3Schema",
  "kubectl.kubernetes.io/last-applied-configuration",
]);

/** Add-ons and tools that have a group under k8s.io, and releases of their own. */
const ADD_ON_GROUP =
  /^(?:kustomize\.config|gateway\.networking|policy\.networking|(?:group)?snapshot\.storage|populator\.storage|autoscaling|(?:custom\.|external\.)?metrics|app|cluster)\.k8s\.io$/;

const groupOf = (apiVersion: string): string => apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));

/** Whether Kubernetes itself defines this API version. `cert-manager.io/v1alpha2` is a custom resource's. */
export function isBuiltInApi(apiVersion: string): boolean {
  const group = groupOf(apiVersion);
  return !group.includes(".") || (group.endsWith(".k8s.io") && !ADD_ON_GROUP.test(group));
}

/** The format of a program's config file, which no API server serves. */
export function isConfigFormat(apiVersion: string): boolean {
  return /(?:^|\.)(?:config|kubeadm|audit|client\.authentication)\.k8s\.io$/.test(groupOf(apiVersion));
}

/** Words by which notes mean a family of flags, and what the names in that family have in them. */
const FLAG_FAMILIES: readonly [words: RegExp, name: RegExp][] = [
  [/\b(?:klog|logging) (?:specific )?flags/i, /log|stderr|header|output/],
  [/\binsecure (?:serving )?flags/i, /insecure|^--(?!secure-|bind-).*(?:port|address)/],
];

/** Whether "legacy klog flags" or the like can mean this flag. Words that name no known family can mean any. */
export function mayMeanFlag(sentence: string, flag: string): boolean {
  return FLAG_FAMILIES.find(([words]) => words.test(sentence))?.[1].test(flag) ?? true;
}

export function isBuiltInLabel(name: string): boolean {
  return /(?:^|\.)(?:kubernetes|k8s)\.io\//.test(name);
}

/** Whether a key of a manifest is a volume type that notes speak of. */
export const isVolumeKey = memoize((key: string) => volumeKey(key) === key);

/** A storage class's `kubernetes.io/aws-ebs` makes volumes of the type `awsElasticBlockStore`. */
export function volumeOfProvisioner(provisioner: string): string | undefined {
  const [prefix, name = ""] = provisioner.split("/");
  return prefix === "kubernetes.io" ? volumeKey(name.replaceAll("-", "")) : undefined;
}

/** Go programs import an API version as `k8s.io/api/batch/v1beta1`. */
export const API_IMPORT = /k8s\.io\/api\/([a-z]+\/v\d\w*)/;

/** Notes often give a metric without the prefix of its component: `binding_duration_seconds` is the scheduler's. */
export const METRIC_PREFIX = /^(?:apiserver(?:_flowcontrol)?|scheduler|kubelet|kubeproxy|node_collector)_$/;
