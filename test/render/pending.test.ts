import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { changelogLoader } from "../../src/astro/index.js";
import { loadCatalog } from "../../src/index.js";
import { holdBack } from "../../src/render/site/pending.js";
import { readFiles, runCli, tempFolder } from "../support/cli.js";

const RELEASED = "## 1.0.0\n\n### Security\n\n- Mend CVE-2020-0001 <!-- hush -->\n";
const FILES = {
  "CHANGELOG.md": `## Unreleased

Hush, this mends CVE-2099-0001.

### Added

- A public note
- Hush [link](https://github.com/a/b/security/advisories/GHSA-aaaa-bbbb-cccc) (#7, @hush)

### Security

- Hush by kind [SIG Hush]

### Important Security Information

#### CVE-2099-0002: Hush

Hush body.

**Affected Versions**:
- hush

${RELEASED}`,
  ".changeset/a-hush.md": '---\n"a": patch\n---\nHush CVE-2099-0003',
  "changelog.d/hush-draft.md": "---\nkind: bug\ndraft: true\n---\nHush draft",
  "changelog.d/hush-empty.md": "---\nhush: 1\n---\n",
  "changelog.d/hush-error.md": "---\nkind: bug\npr: hush\n---\nHush error",
  "changelog.d/hush-typo.md": "---\nkind: secruity\n---\nHush typo",
};
const PRIVATE = /hush|CVE-2099|GHSA-aaaa/i;

async function published(files, pendingNotes) {
  const catalog = await loadCatalog({ cwd: tempFolder(files) });
  return holdBack(catalog, { pendingNotes, kinds: {}, sections: {} });
}

describe("a built site", () => {
  test("has no private note and no comment in any file, and says how many notes it held back", () => {
    const cwd = tempFolder(FILES);
    const { status, stderr } = runCli(["build", "--out", "site", "--site", "https://example.com"], { cwd });
    expect(status, stderr).toBe(0);
    expect(stderr).toContain("Held back 9 pending notes");
    const site = readFiles(join(cwd, "site"));
    expect(Object.keys(site).filter((name) => PRIVATE.test(name + site[name]))).toEqual([]);
    expect(site["releases/unreleased/index.html"]).toContain("A public note");
    expect(site["releases/1.0.0.md"]).toContain("CVE-2020-0001");
  });

  test("is built even if every note is held back", () => {
    const cwd = tempFolder({ "changelog.d/a.md": "---\nkind: security\n---\nHush" });
    const { status, stderr } = runCli(["build", "--out", "site"], { cwd });
    expect(status, stderr).toBe(0);
    expect(JSON.stringify(readFiles(join(cwd, "site")))).not.toMatch(PRIVATE);
  });

  test('has the security notes with "all", but no draft and no fragment with an error', async () => {
    const { catalog } = await published(FILES, "all");
    expect(catalog.advisories.map(({ id }) => id)).toEqual(["CVE-2099-0002"]);
    expect(JSON.stringify(catalog)).toContain("Hush by kind");
    expect(JSON.stringify(catalog)).not.toMatch(/hush.(?:draft|empty|error|typo)/i);
  });

  test('has no pending release with "none"', async () => {
    const { catalog } = await published(FILES, "none");
    expect(catalog.releases.map(({ id }) => id)).toEqual(["1.0.0"]);
    expect(JSON.stringify(catalog)).not.toMatch(/hush|unreleased|public/i);
  });

  test("keeps an advisory that a release has printed too, without its pending words", async () => {
    const block = (words) => `### Important Security Information\n#### CVE-2020-0002: ${words}\n${words}.\n`;
    const { catalog } = await published({
      "CHANGELOG.md": `## Unreleased\n${block("Hush")}## 1.0.0\n${block("Known")}`,
    });
    expect(catalog.advisories).toMatchObject([{ title: "Known", releases: ["1.0.0"], fixedIn: ["1.0.0"] }]);
    expect(JSON.stringify(catalog)).not.toMatch(PRIVATE);
  });

  test("does not name an unread file that is named after an advisory", async () => {
    const { catalog } = await published({
      "CHANGELOG.md": RELEASED,
      "changelog.d/CVE-2099-0004.docx": "Hush",
    });
    expect(JSON.stringify(catalog)).not.toMatch(PRIVATE);
  });

  test("shows a note of a type that towncrier's settings define", async () => {
    const files = {
      "towncrier.toml":
        '[tool.towncrier]\ndirectory = "news"\n[[tool.towncrier.type]]\ndirectory = "zoom"\nname = "Zooming"\n',
      "news/15.zoom": "Faster",
    };
    expect((await loadCatalog({ cwd: tempFolder(files) })).entries).toHaveLength(1);
    expect(await published(files)).toBeUndefined();
  });

  test("holds back a note that names its advisory only in a comment", async () => {
    const note = "- Check the hush length <!-- CVE-2099-0009 -->";
    const { catalog } = await published({ "CHANGELOG.md": `## Unreleased\n### Fixed\n${note}\n${RELEASED}` });
    expect(JSON.stringify(catalog)).not.toMatch(PRIVATE);
  });

  test("holds back a note whose wording tells of a vulnerability", async () => {
    const note = "- Fixed a hush vulnerability that let an attacker read files.";
    const { catalog } = await published({ "CHANGELOG.md": `## Unreleased\n### Fixed\n${note}\n${RELEASED}` });
    expect(JSON.stringify(catalog)).not.toMatch(PRIVATE);
  });

  test.each([
    ["a paragraph's wording", "This closes a remote code execution hole in hush."],
    ["a scope", "### Fixed\n- **Security:** hush"],
    ["Chinese wording", "### Fixed\n- 修复 hush 的安全漏洞"],
    ["a known issue's wording", "### Known Issues\n- There is an XSS in hush."],
  ])("holds back what is on security by %s", async (_, text) => {
    const { catalog } = await published({ "CHANGELOG.md": `## Unreleased\n${text}\n${RELEASED}` });
    expect(JSON.stringify(catalog)).not.toMatch(PRIVATE);
  });

  test("holds back a note by its footnote, and that footnote with it", async () => {
    const footnotes = "[^A]: CVE-2099-0005\n\n[^b]: Hush detail\n\n[^c]: Public detail\n";
    const pending = "- Hush[^a]\n- Hush an XSS[^b][^c]\n- Public[^c]";
    const { catalog } = await published({
      "CHANGELOG.md": `## Unreleased\n${pending}\n${RELEASED}\n${footnotes}`,
    });
    expect(JSON.stringify(catalog)).not.toMatch(PRIVATE);
    expect(catalog.releases.at(-1).prose).toMatchObject([{ markdown: "[^c]: Public detail" }]);
  });

  test("holds back a fragment whose front matter is TOML", async () => {
    const { catalog, message } = await published({
      "CHANGELOG.md": RELEASED,
      "changelog.d/a.md": "+++\ndraft = true\n+++\nHush\n",
    });
    expect(message).toContain("1 with an error");
    expect(JSON.stringify(catalog)).not.toMatch(PRIVATE);
  });

  test("is left whole if nothing is private", async () => {
    expect(await published({ "CHANGELOG.md": `## Unreleased\n- New\n${RELEASED}` })).toBeUndefined();
  });
});

test.each([
  ["a build", undefined, false],
  ["dev", { add() {}, on() {} }, true],
])("the content loader in %s", async (_, watcher, showsPrivate) => {
  const items = [];
  await changelogLoader({ collection: "entries" }).load({
    config: { root: new URL(`file://${tempFolder(FILES)}/`) },
    store: { keys: () => [], set: (item) => items.push(item) },
    logger: { info() {}, error() {} },
    generateDigest: () => "",
    watcher,
  });
  expect(JSON.stringify(items)).toContain("A public note");
  expect(PRIVATE.test(JSON.stringify(items))).toBe(showsPrivate);
});

describe("what may give a pending fix away", () => {
  const shownOf = async (text, pendingNotes) =>
    JSON.stringify(
      (await published({ "CHANGELOG.md": `${text}\n\n## 1.0.0\n\n- First\n` }, pendingNotes)).catalog,
    );

  test.each([
    "# Changelog\n\n### Security\n\n- Hush\n\n### Added\n\n- A public note",
    "# Changelog\n\n- Hush CVE-2099-0001\n\n### Added\n\n- A public note",
    ...["Next release (planned for March 2099)", "2099-XX-XX", "Coming in 2099"].map(
      (title) => `## ${title}\n\n### Security\n\n- Hush\n\n### Added\n\n- A public note`,
    ),
    "## Unrelased\n\n- A public note\n- Hush CVE-2099-0001",
    "# Changelog\n\n- A public note (#1)\n\n### CVE-2099-0001: Hush\n\n**Affected Versions**:\n- kiln <= v1.0.0",
    "## Unreleased\n\nFixes for CVE-2099-0001:\n\n- Hush\n\n### Added\n\n- A public note",
    "## Unreleased\n\nThis release fixes CVE-2099-0001.\n\nA hush opens the door.\n\n- A public note",
    "## Unreleased\n\n### Secuirty\n\n- Hush\n\n### Added\n\n- A public note",
    ...[
      "Hush [security]",
      "SECURITY - Hush",
      "An attacker could hush the door.",
      "Unauthenticated users could hush the door.",
      "Hush a heap buffer overflow",
      "Hush CWE-79",
    ].map((note) => `## Unreleased\n\n- ${note}\n- A public note`),
  ])("is held back in %j", async (text) => {
    const shown = await shownOf(text);
    expect(shown).not.toMatch(PRIVATE);
    expect(shown).toContain("A public note");
  });

  test('is held back above the first release by "none"', async () => {
    expect(await shownOf("# Changelog\n\n- Hush", "none")).not.toMatch(PRIVATE);
  });

  test.each(["2024-03-01", "Spring release - March 2024"])(
    "is public under the heading %s",
    async (title) => {
      const text = `## ${title}\n\n- Fix CVE-2020-0001\n\n## 1.0.0 - 2023-01-01\n\n- First\n`;
      expect(await published({ "CHANGELOG.md": text })).toBeUndefined();
    },
  );

  test("is held back by the name of its fragment", async () => {
    const { catalog } = await published({ "CHANGELOG.md": RELEASED, "changelog.d/security-door.md": "Hush" });
    expect(catalog.entries.map(({ release }) => release)).toEqual(["1.0.0"]);
  });
});
