import { once } from "../../util/memoize.js";
import { type LocatedVersion, locateVersion, upstreamVersion } from "../../versions/locate.js";
import { inPackage, splitTyped } from "../../versions/resolve.js";
import { lineOf } from "../../versions/version.js";
import type { History, KnownRelease } from "../history.js";
import type { Question } from "./lookup.js";
import { type Sentence, say } from "./sentences.js";

const REMARKS = {
  line: "answer.tookNewest",
  vendor: "answer.tookUpstream",
  earlier: "answer.tookEarlier",
} as const;
const NUMBERED = /^\d+\.\d+(?:\.\d+(?:[.-][a-z\d.]+)?)?$/;

interface VersionAsked extends Pick<Question, "release" | "anyVersion" | "isSubstitute"> {
  /** How the version was read, once a look-up has asked for it. */
  remarks: Sentence[];
}

/** The id that a version would have, if it is well formed but the inputs have no such release, nor an earlier patch. */
function idOutsideInputs({ releases }: History, typed: string): string | undefined {
  const { name } = splitTyped(typed);
  const version = upstreamVersion(releases, typed);
  const ofPackage = releases.filter((release) => inPackage(release, name));
  const sibling = ofPackage.find((release) => name !== null || release.id === release.version);
  const isKnown = ofPackage.some((release) => release.line === version || release.version === version);
  if (!sibling || isKnown || !NUMBERED.test(version)) return undefined;
  return sibling.id.slice(0, -sibling.version.length) + version;
}

/** Reads the version of a question when a look-up asks for it, since an advisory takes versions that others refuse. */
export function versionAsked(history: History, typed: string | undefined): VersionAsked {
  const remarks: Sentence[] = [];
  if (typed === undefined)
    return { remarks, release: () => undefined, anyVersion: () => undefined, isSubstitute: () => false };
  const locate = once((): LocatedVersion<KnownRelease> => locateVersion(history.releases, typed));

  const release = once(() => {
    const { how, release: found } = locate();
    if (how !== "exact") remarks.push(say(REMARKS[how], { typed, release: found.id }));
    return found;
  });

  function anyVersion(asked: string): string {
    const outside = idOutsideInputs(history, asked);
    if (outside === undefined) return release().id;
    const version = upstreamVersion(history.releases, asked);
    if (version !== splitTyped(asked).version)
      remarks.push(say("answer.tookUpstream", { typed: asked, release: outside }));
    const hasPatches = history.releases.some((one) => one.version.split(".").length > 2);
    if (version !== lineOf(version) || !hasPatches) return outside;
    remarks.push(say("answer.tookFirst", { typed: asked, release: `${outside}.0` }));
    return `${outside}.0`;
  }

  return {
    remarks,
    release,
    anyVersion: () => anyVersion(typed),
    isSubstitute: () => locate().how === "earlier",
  };
}
