import type { PatternRow } from "../definition.js";

/** Kubernetes' special interest groups, past and present, as they spell themselves. */
const SIG_NAMES = [
  "API Machinery",
  "Apps",
  "Architecture",
  "Auth",
  "Autoscaling",
  "AWS",
  "Azure",
  "Big Data",
  "CLI",
  "Cloud Provider",
  "Cluster Lifecycle",
  "Contributor Experience",
  "Docs",
  "Etcd",
  "GCP",
  "IBM Cloud",
  "Instrumentation",
  "K8s Infra",
  "Multicluster",
  "Network",
  "Node",
  "OpenStack",
  "Release",
  "Scalability",
  "Scheduling",
  "Security",
  "Service Catalog",
  "Storage",
  "Testing",
  "UI",
  "VMware",
  "vSphere",
  "Windows",
];

/** `API Machinery` → `api-machinery`. */
export function sigSlug(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, "-");
}

/** The known SIGs' names by slug. */
export const SIG_LABELS: ReadonlyMap<string, string> = new Map(
  SIG_NAMES.map((name) => [sigSlug(name), name]),
);

/** The ways a note names its groups. `word` is a pattern for "SIG" or the project's own word. One group captures the names. */
export function groupSuffixForms(word: string): PatternRow[] {
  const row = (source: string, ...examples: string[]): PatternRow => ({
    pattern: new RegExp(source),
    examples,
  });
  return [
    row(
      String.raw`\[${word}:? ([^[\]]{1,500})\](?=[.) ]*(?:\n|$))`,
      "[SIG Apps and Node]",
      "[SIG: Apps, Node]",
    ),
    row(String.raw`Courtesy of (${word} [\w ,-]{1,500})\.?$`, "Courtesy of SIG Apps, and SIG Node"),
    row(String.raw`(?<=\) )(${word}-[a-z-]+)$`, "(#1, @ada) SIG-node"),
  ];
}
