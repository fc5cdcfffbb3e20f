import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { RULES } from "../../src/model/rules.js";
import { checkout } from "../support/cli.js";
import { findingsIn, placesOf } from "./support.js";

const faults = (...args) => placesOf(findingsIn(...args));
const headings = (list) =>
  list
    .split(", ")
    .map((title) => `## ${title}\n- A note`)
    .join("\n");

describe("version-order", () => {
  it.each([
    ["1.3.0, 1.1.0, 1.2.0, 1.0.0", 5],
    ["1.0.1, 1.0.2", 3],
    ["1.1.0, 0.9.0, 1.0.0", 5],
    ["1.0.0-rc.1, 1.0.0, 0.9.0", 3],
    ["1.1.0, Unreleased, 1.0.0", 3],
    ["1.0.0, 1.1.0, 1.3.0, 1.2.0, 1.4.0", 7],
    ["2.1.0, 1.0.1, 2.0.0, 1.0.2, 1.0.0", 7],
    ["1.4.2 - 2024-01-01, 2.0.0 - 2024-03-01, 1.4.1 - 2023-12-01", 3],
  ])("faults %s", (list, line) => {
    expect(faults(headings(list))).toEqual([`${line} version-order`]);
  });

  it.each([
    "Unreleased, 1.10.0, 1.9.0, 1.9.0-rc.1",
    "1.0.0, 1.1.0, 2.0.0, Unreleased",
    "1.4.2, 2.0.0, 1.4.1",
    "1.5.0, 2.0.0, 1.4.1",
    "1.5.0 - 2024-04-01, 2.0.0 - 2024-03-01, 1.4.1 - 2023-12-01",
    "0.7.0, 1.0.0-next.2, 0.6.0",
    "a@1.0.0, b@2.0.0, a@0.9.0",
  ])("passes %s", (list) => {
    expect(faults(headings(list))).toEqual([]);
  });
});

describe("unknown-kind", () => {
  it.each([
    ["### Fxied", "Fixed"],
    ["### Secuirty", "Security"],
    ["**Featurs**", "Features"],
    ["### Depreciated", "Deprecated"],
  ])("names the nearest to %s once, at the heading", (title, nearest) => {
    const found = findingsIn(`## 1.0.0\n\n${title}\n\n- One\n- Two`);
    expect(placesOf(found)).toEqual(["3 unknown-kind"]);
    expect(found[0].message).toContain(`nearest is "${nearest}"`);
  });

  it.each(["Files", "Fixtures", "Futures", "Docker", "Router", "Charges", "Uncategorized"])(
    "takes %s as meant",
    (title) => {
      expect(faults(`## 1.0.0\n### ${title}\n- One`)).toEqual([]);
    },
  );

  it("faults a tag, and any heading among krel's kinds", () => {
    expect(faults("## 1.0.0\n- [BUGFX] One\n- [CLI] Two")).toEqual(["2 unknown-kind"]);
    expect(faults("# v1.0.0\n## Changes by Kind\n### Stuff\n- One")).toEqual(["3 unknown-kind"]);
  });

  it("knows the config's sections", () => {
    const sections = { Translations: "i18n" };
    expect(faults("## 1.0.0\n### Translations\n- One\n### Translatoins\n- Two", { sections })).toEqual([
      "4 unknown-kind",
    ]);
  });
});

describe("the rules on notes", () => {
  it.each(["N/A (#1)", "`NONE`", "tbd.", "action required (#1, @ada)", "Node (#1)", "..."])(
    "take %s for a placeholder",
    (note) => {
      expect(faults(`## 1.0.0\n- ${note}`)).toEqual(["2 placeholder-note"]);
    },
  );

  it("find a placeholder that is no note, on its own line", () => {
    const text =
      "## 1.0.0\n### Added\nSoon.\n\n- N/A\n\n- _None_\n### Breaking\n- None\n### Fixed\n- Seal it";
    expect(faults(text)).toEqual(["5 placeholder-note", "7 placeholder-note"]);
  });

  it("pass a lone None under Unreleased", () => {
    expect(faults("## Unreleased\n- None.\n## 1.0.0\n- Seal it")).toEqual([]);
    expect(faults("## Unreleased\n- TBD\n## 1.0.0\n- Seal it")).toEqual(["2 placeholder-note"]);
  });

  it.each(["Node", "No more leaks", "fix typo", "修复", "action required\n  - Set the key"])(
    "pass %j",
    (note) => {
      expect(faults(`## 1.0.0\n- ${note}`)).toEqual([]);
    },
  );

  it("find a pasted template", () => {
    expect(faults("## 1.0.0\n- Cool slowly\n  Special notes for your reviewer:")).toEqual([
      "2 leftover-template",
    ]);
  });

  it("find a repeat only in one section, and for one pull request", () => {
    const text = "## 1.0.0\n### Fixed\n- Vent (#1)\n- Vent (#1)\n- Vent (#2)\n### Security\n- Vent (#1)";
    expect(faults(text)).toEqual(["4 duplicate-note"]);
  });

  it("find a version that is both fixed and affected", () => {
    const advisory = (last) =>
      `## 1.0.2\n### CVE-2031-0001: Hot\n**Affected Versions**:\n- v1.0.0 - v${last}\n\n**Fixed Versions**:\n- v1.0.2`;
    expect(faults(advisory("1.0.2"))).toEqual(["2 fixed-and-affected"]);
    expect(faults(advisory("1.0.1"))).toEqual([]);
  });
});

describe("the config's rules", () => {
  it("switch off and grade the catalog's findings and check's own", () => {
    const text = "## 1.0.0 - 2024-02-30\n- TBD";
    const graded = (rules) => findingsIn(text, { rules }).map(({ rule, severity }) => `${rule} ${severity}`);
    expect(graded({ "bad-date": "off", "placeholder-note": "error" })).toEqual(["placeholder-note error"]);
    expect(graded({ "bad-date": "info", "placeholder-note": "off" })).toEqual(["bad-date info"]);
  });

  it("are refused when mistyped", () => {
    expect(() => findingsIn("## 1.0.0", { rules: { "bad-dates": "off" } })).toThrow(
      'Did you mean "bad-date"?',
    );
  });

  it("can name every rule that the source reports under, and the docs list each", () => {
    const read = (path) => readFileSync(join(checkout, path), "utf8");
    const source = readdirSync(join(checkout, "src"), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => read(`src/${file}`));
    const reported = [...source.join("").matchAll(/\b(?:rule:|RULE =) "([a-z-]+)"/g)].map(([, name]) => name);
    expect(reported.filter((name) => !(name in RULES))).toEqual([]);
    const docs = read("docs/check.md") + read("docs/formats.md");
    const isListed = ([name, severity]) =>
      new RegExp(`^\\|[^|]*\`${name}\`[^|]*\\| ${severity} `, "m").test(docs);
    expect(Object.entries(RULES).filter((rule) => !isListed(rule))).toEqual([]);
  });
});
