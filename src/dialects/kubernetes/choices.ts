// The plugins, providers and modes that users choose by a value, as in `--proxy-mode=userspace`.

export interface Choice {
  /** With a value after it, this is the name in a report: "proxy mode userspace". */
  noun: string;
  /** How notes spell the noun, and one value, as sources of patterns. */
  spelled: string;
  value: string;
  /** Its values have capitals. Other values are in lower case, though notes write "OpenStack". */
  keepsCase?: true;
  /** The flags whose value it is. */
  flag?: RegExp;
  /** The key whose value it is in a config file, after the key above it or the file's kind. */
  key?: RegExp;
  /** A sentence that removes it, and a file that uses it. */
  example: [sentence: string, file: string];
}

export const CHOICES: readonly Choice[] = [
  {
    noun: "admission plugin",
    spelled: "(?:API and )?admission (?:plugin|controller)s?",
    value: "[A-Z][a-z]+[A-Z][A-Za-z]+",
    keepsCase: true,
    flag: /^--(?:(?:en|dis)able-admission-plugins|admission-control)$/,
    example: [
      "The beta PodGuard admission plugin is removed.",
      "kube-apiserver --enable-admission-plugins=NodeGuard,PodGuard",
    ],
  },
  {
    noun: "cloud provider",
    spelled: "cloud[ -]providers?",
    value: "[Aa]ws|AWS|[Aa]zure|gce|GCE|[Oo]pen[Ss]tack|v[Ss]phere|o[Vv]irt|[Cc]loud[Ss]tack|[Pp]hoton",
    flag: /^--cloud-provider$/,
    example: ["The in-tree cloud provider for AWS has now been removed.", "kubelet --cloud-provider aws"],
  },
  {
    noun: "proxy mode",
    spelled: "proxy[ -]mode|proxier",
    value: "userspace|iptables|ipvs|kernelspace",
    flag: /^--proxy-mode$/,
    key: /^KubeProxyConfiguration mode$/,
    example: [
      'The "userspace" proxy mode is no longer supported.',
      "kind: KubeProxyConfiguration\nmode: userspace",
    ],
  },
  {
    noun: "auth plugin",
    spelled: "auth plugins?",
    value: "gcp|azure|oidc|openstack",
    key: /^auth-provider name$/,
    example: ["The `gcp` and `azure` auth plugins have been removed.", "auth-provider:\n  name: azure"],
  },
];

export function choiceName({ noun, keepsCase }: Choice, value: string): string {
  return `${noun} ${keepsCase ? value : value.toLowerCase()}`;
}

/** The names of what a flag or a key chooses, given its value: one name, or several with commas between them. */
export function choicesBy(place: "flag" | "key", name: string, value: string): string[] {
  const choice = CHOICES.find((one) => one[place]?.test(name));
  return choice ? (value.match(/[\w-]+/g) ?? []).map((one) => choiceName(choice, one)) : [];
}
