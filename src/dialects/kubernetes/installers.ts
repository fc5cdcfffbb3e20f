/** Programs that pass flags to the other components. A note that names one with a flag does not show whose flag it is. */
export const INSTALLERS: ReadonlySet<string> = new Set(["kubeadm"]);
