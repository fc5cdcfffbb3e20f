import { homedir } from "node:os";
import { basename, dirname } from "node:path";
import { FOREIGN_FOLDER } from "../../formats/names.js";
import { ifPossible } from "../../io/disk.js";
import { isRepositoryRoot, remoteAddress } from "../../io/git.js";
import { memoize } from "../../util/memoize.js";
import { readPackageJson } from "./manifest.js";

const HOSTS = new Map([
  ["github", "github.com"],
  ["gitlab", "gitlab.com"],
  ["bitbucket", "bitbucket.org"],
]);
const SHORTHAND = /^(?:(github|gitlab|bitbucket):)?(\w[\w.-]*\/[\w.-]+)$/;
const SCP_ADDRESS = /^(?:[^@/]+@)?([^:/@]+):(?!\/\/)\/?(.+)$/;
const PROTOCOLS = new Set(["http:", "https:", "ssh:", "git:"]);

/** A repository's web address from any form that git or npm takes. Only its host and path are kept. */
export function webAddress(written: string): string | undefined {
  const address = written.trim().replace(/^git\+/, "");
  const [, service = "github", name] = SHORTHAND.exec(address) ?? [];
  const full = name ? `https://${HOSTS.get(service)}/${name}` : address.replace(SCP_ADDRESS, "ssh://$1/$2");
  const url = ifPossible(() => new URL(full));
  if (!url || !PROTOCOLS.has(url.protocol)) return undefined;
  // An `@` after the host ends a password that was not escaped, so the "host" is a part of the credential.
  if (`${url.pathname}${url.search}${url.hash}`.includes("@")) return undefined;
  const isWeb = url.protocol.startsWith("http");
  // Such a host is an alias in someone's SSH config.
  if (!isWeb && !url.hostname.includes(".")) return undefined;
  const path = url.pathname.replace(/\/(?:-\/)?tree\/.*/, "").replace(/(?:\.git)?\/?$/, "");
  if (path === "") return undefined;
  return isWeb ? `${url.origin}${path}` : `https://${url.hostname}${path}`;
}

/**
 * Finds the repository of a folder from the nearest `package.json` that names one, else from its git remote.
 * Only the file's own surroundings count, so another project's changelog never gets the working folder's.
 */
export function createRepositoryFinder(): (folder: string) => string | undefined {
  const find = memoize(findUncached);

  function findUncached(folder: string): string | undefined {
    if (FOREIGN_FOLDER.test(basename(folder))) return undefined;
    const declared = webAddress(readPackageJson(folder).repository ?? "");
    if (declared) return declared;
    if (isRepositoryRoot(folder)) return webAddress(remoteAddress(folder) ?? "");
    // A home folder may be a repository of settings, which says nothing of a download below it.
    const above = dirname(folder);
    return above === folder || above === homedir() ? undefined : find(above);
  }

  return find;
}
