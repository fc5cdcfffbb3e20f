import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { compareVersions } from "../../src/versions/version.js";

const CLASS_PATH = "/usr/share/maven/lib/*";
const QUALIFIERS = [
  ...["", "-alpha-1", "-alpha-2", "-a10", "-beta-1", "-b2", "-M1", "-M10", "-milestone-2", "-RC1", "-CR2"],
  ...["-RC2-SNAPSHOT", "-SNAPSHOT", ".Final", ".RELEASE", "-GA", "-SP1", "-SP10", "-SR1", "-1", "-10"],
];
const VERSIONS = ["1.2.1", "1.10.1"].flatMap((numbers) => QUALIFIERS.map((qualifier) => numbers + qualifier));
const PAIRS = VERSIONS.flatMap((a) => VERSIONS.map((b) => [a, b]));

/** Maven's own class prints how each argument compares with the next. */
const { status, stdout } = spawnSync(
  "java",
  ["-cp", CLASS_PATH, "org.apache.maven.artifact.versioning.ComparableVersion", ...PAIRS.flat()],
  { encoding: "utf8" },
);
// Java is too large a need for CI, so this skips there too.
if (status !== 0)
  process.stderr.write(`Skipped "Maven's scheme": Java or Debian's maven package is absent\n`);

describe.skipIf(status !== 0)("Maven's scheme", () => {
  it("agrees with Maven", () => {
    const verdicts = [...stdout.matchAll(/^ +(\S+) (<|==|>) (\S+)$/gm)];
    const wrong = verdicts.filter(
      ([, a, sign, b]) => ["<", "==", ">"][Math.sign(compareVersions(a, b, "maven")) + 1] !== sign,
    );
    expect(verdicts.length).toBeGreaterThan(PAIRS.length);
    expect([...new Set(wrong.map(([line]) => line.trim()))]).toEqual([]);
  });
});
