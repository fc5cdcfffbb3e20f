import { describe, expect, it } from "vitest";
import { parseFile } from "../../src/parse/index.js";
import { by, entryOf, inRelease, KUBERNETES, logins, numbers, PULLS, pr, rules, trailer } from "./support.js";

describe("trailers", () => {
  it.each([
    [`Glaze dries ${trailer(7)}`, [7], ["ada"]],
    ["Glaze dries (#7, @ada) [SIG Node]", [7], ["ada"]],
    [`Glaze dries (${pr(7)}, ${by("ada")}; ${pr(8)}, ${by("bo")})`, [7, 8], ["ada", "bo"]],
    [`Glaze dries (${pr(7)},\n  ${by("ada")})`, [7], ["ada"]],
    [`Glaze ${trailer(7)} dries`, [7], ["ada"]],
    [`Glaze dries (${pr(7)}, [ada](https://github.com/ada))`, [7], ["ada"]],
    [`Glaze dries by @ada[bot] in ${PULLS}/7`, [7], ["ada[bot]"]],
    [`Glaze dries [\\#7](${PULLS}/7) ([ada](https://github.com/ada))`, [7], ["ada"]],
    [`${pr(7)} Thanks ${by("ada")}! - Glaze dries`, [7], ["ada"]],
    ["Glaze dries [[GH-7]](https://github.com/acme/kiln/issues/7)", [7], []],
    ["Glaze dries #7, #8", [7, 8], []],
    ["Glaze dries (#7) (abc1234), closes #9", [7], []],
    ["Glaze dries (issue #9)", [], []],
    ["Glaze dries (other/repo#9)", [], []],
  ])("reads %j", (note, prs, authors) => {
    const entry = entryOf(`- ${note}`);
    expect([entry.text, entry.markdown, numbers(entry.prs), logins(entry)]).toEqual([
      "Glaze dries",
      "Glaze dries",
      prs,
      authors,
    ]);
  });

  it.each([`(${pr(7)}, ${by("ada")}`, `(${pr(7)}), ${by("ada")})`, `([#7],(${PULLS}/7), ${by("ada")})`])(
    "reads and reports %j",
    (broken) => {
      const parsed = inRelease(`- Glaze dries ${broken}\n- Other ${trailer(8)}`, KUBERNETES);
      expect(parsed.entries[0]).toMatchObject({
        markdown: "Glaze dries",
        prs: [{ number: 7 }],
        authors: [{ login: "ada" }],
      });
      expect(rules(parsed)).toEqual(["broken-trailer:3"]);
    },
  );

  it("takes a number before a full trailer, or in code, for a mention", () => {
    expect(entryOf(`- Undo (#5) ${trailer(7)}`)).toMatchObject({ text: "Undo (#5)", prs: [{ number: 7 }] });
    expect(entryOf("- Paint it `#123`").prs).toEqual([]);
  });

  it.each([
    [512, 5123],
    [5123, 512],
    [51233, 5123],
    [5124, 5123],
  ])("settles the label #%i on a link to %i", (label, address) => {
    const others = [5001, 5002, 5003].map((number) => `- Other ${trailer(number)}`).join("\n");
    const parsed = inRelease(`- Glaze ([#${label}](${PULLS}/${address}), @ada)\n${others}`);
    expect(parsed.entries[0].prs).toEqual([{ number: 5123, repository: "acme/kiln", url: `${PULLS}/5123` }]);
    expect(rules(parsed)).toEqual(["label-url-mismatch:3"]);
  });

  it.each([
    ["https://github.com/acme/kiln", "#7", `${PULLS}/7`],
    ["https://gitlab.com/acme/shed/kiln", "!7", "https://gitlab.com/acme/shed/kiln/-/merge_requests/7"],
    ["https://codeberg.org/acme/kiln", "#7", "https://codeberg.org/acme/kiln/pulls/7"],
  ])("links a bare number in %s", (repository, number, url) => {
    expect(entryOf(`- Glaze (${number})`, { repository }).prs[0].url).toBe(url);
  });

  it("learns the repository from the file's own links", () => {
    const { entries, releases } = parseFile(
      "## [1.1.0](https://github.com/acme/kiln/compare/v1.0.0...v1.1.0)\n- Glaze (#7)",
    );
    expect([entries[0].prs[0].url, releases[0].base]).toEqual([`${PULLS}/7`, "1.0.0"]);
  });
});

describe("an entry's Markdown", () => {
  it.each([
    ["is dedented", `*   One.\n\n    - two ${trailer(1)}`, "One.\n\n- two"],
    ["keeps emphasis whole", `- **One ${trailer(1)}**`, "**One**"],
    ["loses a leading mark", "- **ACTION REQUIRED:** One", "One"],
    ["has its definitions", "- See [one] [#2]\n\n[one]: /a\n[#2]: /b", "See [one]\n\n[one]: /a"],
    ["has its fence closed", `- One\n  \`\`\`\n  two ${trailer(1)}\n- Three`, "One\n```\ntwo\n```"],
    ["keeps code that touches its fences", "- One\n  ```run a\n  b``` (#1, @ada)", "One\n```\nrun a\nb\n```"],
    ["loses a trailer after a fence", `- One\n  \`\`\`\n  two\n  \`\`\` ${trailer(1)}`, "One\n```\ntwo\n```"],
    ["loses a trailer after a comment", `- One\n  <!--\n  two\n  --> ${trailer(1)}`, "One\n<!--\ntwo\n-->"],
    [
      "runs on to its trailer",
      `- One:\n\n\`\`\`\na:\n  b\n\`\`\`\n\n${trailer(1)}`,
      "One:\n\n```\na:\n  b\n```",
    ],
    ["holds the body of a bullet indented by one", ` - One\n\n  Two ${trailer(1)}`, "One\n\nTwo"],
  ])("%s", (_, body, markdown) => {
    expect(entryOf(body, KUBERNETES).markdown).toBe(markdown);
  });
});

describe("nested bullets", () => {
  const texts = (body) =>
    inRelease(body, KUBERNETES).entries.map(({ section, text }) => [...section, text].join(" > "));

  it("are entries where they have trailers of their own", () => {
    expect(texts(`- One. ${trailer(1)}\n  - detail\n  - Two ${trailer(2)}`)).toEqual(["One.\ndetail", "Two"]);
  });

  it("are filed under a bullet that is only a label", () => {
    expect(texts(`- kubelet\n  - One\n  - Two ${trailer(2)}`)).toEqual(["kubelet > One", "kubelet > Two"]);
  });

  it("stay in a note whose trailer krel put on the last of them", () => {
    expect(texts(`- kubelet:\n  - One\n  - Two ${trailer(2)} [SIG Node]`)).toEqual(["kubelet:\nOne\nTwo"]);
  });
});

describe("kinds, scopes and marks", () => {
  it.each([
    ["- [BUFFIX] perf: One", { kind: "bug", scope: "perf", text: "perf: One" }],
    ["- ✨ feat(oven)!: One", { kind: "feature", scope: "oven", actionRequired: true, text: "One" }],
    ["### Fixed\n- docs: One", { kind: "bug", scope: "docs", text: "docs: One" }],
    ["- Fix one", { kind: "uncategorized" }],
    [`- fix: One ${trailer(1)}`, { kind: "bug", text: "One" }],
    [`## Changes by Kind\n- fix: One ${trailer(1)}`, { kind: "uncategorized", text: "fix: One" }],
    ["- [action required]", { actionRequired: true, text: "[action required]" }],
    ["- No user action required.", { actionRequired: false }],
    ["### Non-breaking changes\n- One", { actionRequired: false }],
    ["### Breaking\n#### Removed\n- One", { kind: "removal", actionRequired: true }],
    ["### Windows\n- One cve-2020-12345", { sigs: [], scope: "Windows", cves: ["CVE-2020-12345"] }],
    ["### Hinzugefügt\n- One", { kind: "feature" }],
    ["### constructor\n- __proto__: One", { kind: "uncategorized" }],
  ])("reads %j", (body, fields) => {
    expect(entryOf(body)).toMatchObject(fields);
  });

  it("reads commit prefixes despite one note in Kubernetes' style", () => {
    expect(entryOf(`${"- fix: One\n".repeat(10)}- Two (#1, @ada)`).kind).toBe("bug");
  });

  it("takes a project's own sections", () => {
    const { entries } = inRelease("### 💅 Polish\n- One\n### Added\n- Two", {
      sections: { polish: "ui", Added: "change" },
    });
    expect(entries.map(({ kind }) => kind)).toEqual(["ui", "change"]);
  });

  it("takes a project's own groups, and suggests the nearest", () => {
    const groups = { label: "Team", names: ["Search and Rescue", "Billing"] };
    const parsed = inRelease("### Billing\n- One (#1) [Team Search and Rescue]\n- Two [Team Biling]", {
      groups,
    });
    expect(parsed.entries[0]).toMatchObject({ text: "One", sigs: ["billing", "search-and-rescue"] });
    expect(parsed.diagnostics).toMatchObject([
      { rule: "unknown-sig", message: expect.stringContaining('"Billing"') },
    ]);
  });
});

it("ends each of krel's urgent notes at its trailer, when only the first bullet is indented by one space", () => {
  const { entries } = parseFile(`# v1.1.0
## Urgent Upgrade Notes

 - The kiln is gone. ${trailer(1)} [SIG Node]
  - Glaze changes:
  - it dries faster

  Stir it first. ${trailer(2)}
  - Clay is heavier. ${trailer(3)}
`);
  expect(entries.map(({ text, prs }) => [text, numbers(prs)])).toEqual([
    ["The kiln is gone.", [1]],
    ["Glaze changes:\nit dries faster\nStir it first.", [2]],
    ["Clay is heavier.", [3]],
  ]);
});

it("takes a broken link to another repository for one pull request", () => {
  const { entries } = parseFile(
    `- A ${trailer(1)}\n- B ${trailer(2)}\n- C ([#7],(https://github.com/else/where/pull/7), ${by("ada")})`,
  );
  expect(entries[2].prs.map(({ repository }) => repository)).toEqual(["else/where"]);
});
