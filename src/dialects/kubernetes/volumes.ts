/** Volume types by their key in a manifest, with the ways in which notes spell them. */
const VOLUME_TYPES: readonly [key: string, spellings: string][] = [
  ["awsElasticBlockStore", "(?:aws ?)?ebs|aws ?elastic ?block ?store"],
  ["azureDisk", "azure ?disk"],
  ["azureFile", "azure ?file"],
  ["cephfs", "ceph ?fs"],
  ["cinder", "(?:openstack )?cinder"],
  ["flexVolume", "flex ?volume"],
  ["flocker", "flocker"],
  ["gcePersistentDisk", "gce ?(?:pd|persistent ?disk)"],
  ["gitRepo", "gitrepo"],
  ["glusterfs", "gluster(?:fs)?"],
  ["photonPersistentDisk", "photon ?(?:pd|persistent ?disk)"],
  ["portworxVolume", "portworx(?:volume)?"],
  ["quobyte", "quobyte"],
  ["rbd", "(?:ceph )?rbd"],
  ["scaleIO", "scaleio"],
  ["storageos", "storageos"],
  ["vsphereVolume", "vsphere ?volume"],
];

const MATCHERS = VOLUME_TYPES.map(([key, spellings]) => ({
  key,
  whole: new RegExp(`^(?:${spellings})$`, "i"),
}));

/** The source of a pattern that finds any spelling. */
export const VOLUME_SPELLINGS = VOLUME_TYPES.map(([, spellings]) => spellings).join("|");

/** "Azure disk" gives `azureDisk`. */
export function volumeKey(spelling: string): string | undefined {
  return MATCHERS.find(({ whole }) => whole.test(spelling))?.key;
}
