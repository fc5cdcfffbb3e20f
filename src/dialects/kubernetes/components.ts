/** The programs that take flags, each with the ways in which notes and headings spell it. */
const COMPONENTS: readonly [name: string, spellings: RegExp][] = [
  ["kube-apiserver", /\bapi[ -]?servers?\b/i],
  ["cloud-controller-manager", /\bcloud[ -]controller[ -]manager|\bCCM\b/i],
  ["kube-controller-manager", /(?<!cloud[ -])\bcontroller[ -]manager|\bKCM\b/i],
  ["kube-scheduler", /\b(?:kube)?scheduler\b/i],
  ["kube-proxy", /\bkube[ -]?proxy\b/i],
  ["kubelet", /\bkubelets?\b/i],
  ["kubeadm", /\bkubeadm\b/i],
  ["kubectl", /\bkubectl\b/i],
  ["etcd", /\betcd\b(?![ -]\w)/i],
];

/** "The API server's flag" gives `kube-apiserver`. */
export function componentsIn(text: string): string[] {
  return COMPONENTS.filter(([, spellings]) => spellings.test(text)).map(([name]) => name);
}

const SUBCOMMAND =
  /`(kubectl [a-z][a-z-]*)[` ]|\b(kubectl [a-z][a-z-]*)(?= (?:flags?|command)\b|(?<!commands?|plugins?)\.?$)/g;

/** The one subcommand of this program that a text names, such as `kubectl run`. */
export function subcommandIn(text: string, program: string): string | undefined {
  if (program !== "kubectl") return undefined;
  const named = new Set([...text.matchAll(SUBCOMMAND)].map(([, code, plain]) => code ?? plain));
  return named.size === 1 ? [...named][0] : undefined;
}
