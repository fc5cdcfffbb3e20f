import { spawnSync } from "node:child_process";
import { compare as comparePep440 } from "@renovatebot/pep440";
import fc from "fast-check";
import semver from "semver";
import { describe, expect, it } from "vitest";
import { loadCatalog, parseChangelog } from "../../src/index.js";
import { linkCatalog } from "../../src/link/index.js";
import { parseFile } from "../../src/parse/index.js";
import { diffReleases } from "../../src/query/index.js";
import { judgeVersion } from "../../src/versions/affected.js";
import { createAncestry } from "../../src/versions/ancestry.js";
import { SCHEMES } from "../../src/versions/schemes/index.js";
import { compareVersions } from "../../src/versions/version.js";
import { tempFolder } from "../support/cli.js";
import { describeIf } from "../support/shared.js";

const joined = (...parts) => fc.tuple(...parts).map((values) => values.join(""));
const oneOf = fc.constantFrom;
const small = oneOf("1", "2", "10");

function agreesWith(scheme, version, oracle, numRuns = 3000) {
  const property = fc.property(version, version, (a, b) => {
    expect(Math.sign(compareVersions(a, b, scheme)) || 0).toBe(Math.sign(oracle(a, b)) || 0);
  });
  fc.assert(property, { seed: 1, numRuns });
}

describe.each(Object.entries(SCHEMES))("the scheme %s", (name, { example }) => {
  it("sorts its example", () => {
    const versions = example.split(" ");
    expect(versions.toReversed().sort((a, b) => compareVersions(a, b, name))).toEqual(versions);
  });

  it("orders any three texts consistently", () => {
    const piece = oneOf(
      "0",
      "1",
      "10",
      ".",
      "-",
      "+",
      "~",
      "_",
      "!",
      ":",
      "a",
      "rc",
      "dev",
      "post",
      "snapshot",
    );
    const text = fc.array(piece, { maxLength: 7 }).map((pieces) => `1${pieces.join("")}`);
    const compare = (a, b) => compareVersions(a, b, name);
    const property = fc.property(text, text, text, (a, b, c) => {
      expect(compare(a, b) + compare(b, a)).toBe(0);
      if (compare(a, b) <= 0 && compare(b, c) <= 0) expect(compare(a, c)).toBeLessThanOrEqual(0);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

it("agrees with npm's semver", () => {
  const label = oneOf("alpha", "beta", "dev", "hotfix", "next", "rc", "post", "0", "7");
  const suffix = fc.oneof(oneOf(""), joined(oneOf("-"), label, oneOf("", ".1", ".10", ".2", ".beta")));
  agreesWith("semver", joined(oneOf("1.0.0", "1.0.1", "1.10.0"), suffix), semver.compare);
});

it("agrees with a PEP 440 library", () => {
  const optional = (...labels) => fc.oneof(oneOf(""), joined(oneOf(...labels), small));
  const numbers = oneOf("1.0", "1.0.0", "1.1", "1!0.9");
  const version = joined(
    numbers,
    optional("a", "b", "rc", "-beta.", "c"),
    optional(".post", "-"),
    optional(".dev"),
  );
  agreesWith("pep440", version, comparePep440);
});

describeIf(spawnSync("dpkg", ["--version"]).status === 0, "dpkg is absent")("Debian's scheme", () => {
  it("agrees with dpkg", () => {
    const holds = (a, relation, b) => spawnSync("dpkg", ["--compare-versions", a, relation, b]).status === 0;
    const upstream = joined(
      oneOf("1.2", "1.10", "1:1.2"),
      oneOf("", "~rc1", "~beta2", "+dfsg", "+git20", "a"),
    );
    const version = joined(upstream, oneOf("", "-1", "-10", "-1~bpo1", "-1ubuntu2", "-1+deb12u1", "-1.1"));
    agreesWith("debian", version, (a, b) => (holds(a, "lt", b) ? -1 : Number(holds(a, "gt", b))), 150);
  });
});

describeIf(spawnSync("perl", ["-Mversion", "-e1"]).status === 0, "Perl is absent")("decimal versions", () => {
  it("agree with Perl's", () => {
    const code = "print version->parse($ARGV[0]) <=> version->parse($ARGV[1])";
    const version = joined(small, oneOf("", ".1", ".10", ".09", ".101", ".002003", ".2.3", ".10.1"));
    agreesWith(
      "decimal",
      version,
      (a, b) => Number(spawnSync("perl", ["-Mversion", "-e", code, a, b]).stdout),
      100,
    );
  });
});

const changelogOf = (titles) =>
  titles
    .split(", ")
    .map((title, index) => `## ${title}\n\n- A change of its own, number ${index} (#${index + 1})\n`)
    .join("\n");

describe("a package's scheme", () => {
  it.each([
    ["semver", "1.0.0, 1.0.0-hotfix.1, 1.0.0-dev.3, 1.0.0-beta.1"],
    ["semver", "0.8.4+10, 0.8.4+9, 0.8.4+2, 0.8.4"],
    ["semver", "1.10, 1.9, 1.8"],
    ["lettered", "1.1.1b, 1.1.1a, 1.1.1"],
    ["pep440", "1.0-1, 1.0, 1.0rc1, 1.0.dev2"],
    ["maven", "5.0.0.SR1, 5.0.0.RELEASE, 5.0.0.CR1, 5.0.0.M1"],
    ["decimal", "2.30 - 2024-06-10, 2.202 - 2024-04-03, 2.201 - 2024-03-12, 2.20 - 2024-02-01"],
    ["general", "1.0.0-hotfix.1 - 2024-02-01, 1.0.0 - 2024-01-20, 1.0.0-beta.1 - 2024-01-10"],
  ])("is %s for %s", async (scheme, titles) => {
    const catalog = parseChangelog(changelogOf(titles));
    const versions = titles.split(", ").map((title) => title.split(" ")[0]);
    expect(catalog.releases.map(({ id, versionScheme }) => [id, versionScheme])).toEqual(
      versions.map((id) => [id, scheme]),
    );
    const { changes } = await diffReleases(catalog, versions.at(-1), versions[0]);
    expect(changes).toHaveLength(versions.length - 1);
  });

  it.each(["1.9, 1.10", "1.0.0-rc.1, 1.0.0", "1.9.0, 1.10.0, 1.8.0"])(
    "is not bent to explain %s",
    (titles) => {
      expect(parseChangelog(changelogOf(titles)).releases[0].versionScheme).toBe("semver");
    },
  );

  it("is the manifest's where the releases leave it open", async () => {
    const files = { "CHANGELOG/v1.9.md": "- Oil the hinge\n", "CHANGELOG/v1.10.md": "- Seal the door\n" };
    const newestWith = async (manifest) =>
      (await loadCatalog({ cwd: tempFolder({ ...files, [manifest]: "" }) })).releases[0].id;
    expect([await newestWith("Makefile.PL"), await newestWith("go.mod")]).toEqual(["1.9", "1.10"]);
  });

  it("can be set, for all packages or for one", () => {
    const files = ["old", "new"].map((name) =>
      parseFile(changelogOf("1.10, 1.9"), { package: name, file: name }),
    );
    const idsWith = (versionScheme) => linkCatalog(files, { versionScheme }).releases.map(({ id }) => id);
    expect(idsWith({ old: "decimal" })).toEqual(["new@1.10", "old@1.9", "new@1.9", "old@1.10"]);
    expect(idsWith("decimal")).toEqual(["new@1.9", "old@1.9", "new@1.10", "old@1.10"]);
  });

  it("decides whether a version has a fix", () => {
    const ranges = [{ from: null, to: "1.1.1a", text: "<= 1.1.1a" }];
    const verdicts = ["1.1.1", "1.1.1a", "1.1.1b"].map(
      (version) => judgeVersion(["1.1.1b"], ranges, version, "lettered").affected,
    );
    expect(verdicts).toEqual([true, true, false]);
  });
});

describe("a release that is dated after a newer line", () => {
  const baseOf = (id, titles) =>
    parseChangelog(changelogOf(titles)).releases.find((release) => release.id === id).previous;

  it.each([
    ["4.2.0", "4.1.2", "4.1.3 - 2024-05-20, 4.2.0 - 2024-05-06, 4.1.2 - 2024-04-11"],
    ["5.0.0", "4.8.1", "4.9.0 - 2024-06-01, 5.0.0 - 2024-05-06, 4.8.1 - 2024-04-11"],
  ])("is not in %s, which builds on %s", (id, base, titles) => {
    expect(baseOf(id, titles)).toBe(base);
  });

  it("is in it where the line's own date is a typo", () => {
    expect(
      baseOf("1.3.0", "1.3.0 - 2019-01-05, 1.2.1 - 2020-01-02, 1.2.0 - 2019-12-01, 1.1.0 - 2018-01-01"),
    ).toBe("1.2.1");
  });

  it("is in the final release that it came out before, and not in an earlier pre-release", () => {
    const titles = "2.0.0 - 2024-03-01, 1.9.1 - 2024-02-01, 2.0.0-rc.1 - 2024-01-10, 1.9.0 - 2024-01-01";
    const { contains } = createAncestry(parseChangelog(changelogOf(titles)).releases);
    expect([
      contains("2.0.0", "1.9.1"),
      contains("2.0.0", "2.0.0-rc.1"),
      contains("2.0.0-rc.1", "1.9.1"),
    ]).toEqual([true, true, false]);
  });

  it("is not in it where the file has nothing else of the older line", () => {
    expect(
      baseOf("4.0.0", "4.2.0 - 2024-11-01, 4.1.0 - 2024-10-01, 3.29.5 - 2024-09-21, 4.0.0 - 2023-10-05"),
    ).toBeNull();
  });
});
