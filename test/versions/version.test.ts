import fc from "fast-check";
import { expect, test } from "vitest";
import { compareVersions, isPrerelease, lineOf, opensLine } from "../../src/versions/version.js";

test.each([
  [
    "semver",
    "1.9.0 1.10.0-alpha 1.10.0-alpha.1 1.10.0-alpha.beta 1.10.0-beta.2 1.10.0-beta.11 1.10.0-rc.0 1.10.0",
  ],
  ["PEP 440", "1.0.dev1 1.0a1.dev2 1.0a1 1.0b2 1.0rc9 1.0rc10 1.0 1.0.post1 1.0.1"],
  ["calendar versions", "18.3a0 21.9b0 21.12b0 22.1.0 2024.01.15"],
  ["any count of parts", "4 4.9 4.9.0.1 4.9.1 4.10 unreleased"],
])("orders %s", (_name, list) => {
  const versions = list.split(" ");
  expect(versions.toReversed().sort(compareVersions)).toEqual(versions);
});

test.each([
  ["v1.2.0", "1.2.0"],
  ["1.2", "1.2.0"],
  ["3.0.0+build.77", "3.0.0"],
])("%s equals %s", (a, b) => {
  expect(compareVersions(a, b)).toBe(0);
});

test("the order is total", () => {
  const piece = fc.constantFrom("0", "1", "10", ".", "-", "+", "v", "a", "rc", "dev", "post", "unreleased");
  const version = fc.array(piece, { maxLength: 7 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(version, version, version, (a, b, c) => {
      expect(compareVersions(a, b) + compareVersions(b, a)).toBe(0);
      if (compareVersions(a, b) <= 0 && compareVersions(b, c) <= 0) {
        expect(compareVersions(a, c)).toBeLessThanOrEqual(0);
      }
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test.each([
  ["1.26.0-rc.1", "1.26", true, false],
  ["1.26.0", "1.26", false, true],
  ["1.26.3", "1.26", false, false],
  ["4.10", "4.10", false, true],
  ["1.0.post1", "1.0", false, false],
  ["unreleased", null, false, false],
])("places %s", (version, line, prerelease, opens) => {
  expect([lineOf(version), isPrerelease(version), opensLine(version)]).toEqual([line, prerelease, opens]);
});
