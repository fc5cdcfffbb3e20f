import { ChangeloreError } from "../../util/errors.js";
import { type LocatedVersion, locateVersion } from "../../versions/locate.js";
import type { History, KnownRelease } from "../history.js";
import { type Message, message } from "./messages.js";

export type End = LocatedVersion<KnownRelease>;

/** Among several packages, a bare version at one end is of the package that the other end names. */
export function locateEnds({ releases }: History, from: string, to: string): [End, End] {
  const qualified = [from, to].find((typed) => typed.includes("@"));
  const name = qualified === undefined ? undefined : locateVersion(releases, qualified).release.package;
  const locate = (typed: string): End =>
    locateVersion(releases, name && !typed.includes("@") ? `${name}@${typed}` : typed);
  const ends: [End, End] = [locate(from), locate(to)];
  const [first, second] = [ends[0].release, ends[1].release];
  if (first.package === second.package) return ends;
  throw new ChangeloreError(`${first.id} and ${second.id} are releases of different packages.`);
}

/** Says which release was taken for a version, unless it is the very one that was typed. */
export function versionMessages({ typed, release, how }: End, blocks?: Message["blocks"]): Message[] {
  if (how === "exact") return [];
  return [message(`version-${how}`, { typed: typed.trim(), release: release.id }, blocks)];
}
