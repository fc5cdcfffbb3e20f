import { BEFORE_END, type Part, partsOf, type Scheme, type SortKey, splitVersion } from "../sort-key.js";

const AFTER_RELEASE = /^(?:post|p|pl|patch|r|rev|sp|sr|hotfix)$/;
export const SAME_AS_RELEASE = /^(?:final|release|ga|stable|lts)$/;
const SYNONYMS = new Map<Part, Part>([
  ["dev", BEFORE_END],
  ["a", "alpha"],
  ["b", "beta"],
  ["m", "milestone"],
  ["c", "rc"],
  ["cr", "rc"],
]);

function phaseOf(label: Part | undefined): SortKey["phase"] {
  if (label === undefined || SAME_AS_RELEASE.test(String(label))) return 0;
  return AFTER_RELEASE.test(String(label)) ? 1 : -1;
}

/** Reads any version by what its words usually mean. Other schemes leave to it what they do not allow. */
export const general = {
  example: "1.0-dev 1.0a1 1.0-beta 1.0-M2 1.0-rc9 1.0-rc10 1.0 1.0-hotfix.1 1.0p2 1.0.0.1 2024.01.15",
  read(version: string): SortKey {
    const { plain, rest } = splitVersion(version);
    const suffix = partsOf(rest).map((part) => SYNONYMS.get(part) ?? part);
    return { ...plain, phase: phaseOf(suffix[0]), suffix };
  },
} satisfies Scheme;
