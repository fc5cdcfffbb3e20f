import { partsOf, type Scheme, splitVersion } from "../sort-key.js";
import { SAME_AS_RELEASE } from "./general.js";

/**
 * Any suffix makes a pre-release, and suffixes sort by the alphabet. Unlike the specification, `rc10` follows
 * `rc9`, `-final` is no pre-release, and `+10` follows `+2` as in Dart's pub.
 */
export const semver: Scheme = {
  example:
    "1.0.0-1 1.0.0-alpha 1.0.0-beta.1 1.0.0-dev.3 1.0.0-hotfix.1 1.0.0-rc9 1.0.0-rc10 1.0.0 1.0.0+2 1.0.0+10",
  read(version) {
    const { plain, rest } = splitVersion(version);
    if (plain.epoch > 0) return undefined;
    if (rest === "") return plain;
    if (plain.numbers.length !== 3 || !/^-[\da-z.-]+$/.test(rest) || SAME_AS_RELEASE.test(rest.slice(1))) {
      return undefined;
    }
    return { ...plain, phase: -1, suffix: partsOf(rest) };
  },
};
