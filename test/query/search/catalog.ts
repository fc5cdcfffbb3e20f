import { isPrerelease, lineOf } from "../../../src/versions/version.js";

export function release(id) {
  const at = id.lastIndexOf("@");
  const version = id.slice(at + 1);
  const name = at > 0 ? id.slice(0, at) : null;
  return {
    id,
    package: name,
    version,
    line: lineOf(version),
    prerelease: isPrerelease(version),
    date: null,
    prose: [],
  };
}

/** As much of a catalog as search reads. Releases stand newest first; an entry may be just its text. */
export function catalogOf(entries, { releases = ["1.0.0"], advisories = [] } = {}) {
  return {
    releases: releases.map(release),
    advisories,
    entries: entries.map((given, index) => {
      const { prs = [], authors = [], ...rest } = typeof given === "string" ? { text: given } : given;
      return {
        id: `e${index}`,
        change: `c${index}`,
        release: releases[0],
        kind: "uncategorized",
        prs: prs.map((number) => ({ number, repository: null })),
        authors: authors.map((login) => ({ login })),
        sigs: [],
        actionRequired: false,
        inferredKinds: [],
        inferredActionRequired: false,
        scope: null,
        issues: [],
        cves: [],
        markdown: "",
        section: [],
        areas: [],
        ...rest,
      };
    }),
  };
}
