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
