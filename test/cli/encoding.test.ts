import { readFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { expectRefusal } from "../support/capped.js";
import { readFiles, runCli, tempFolder } from "../support/cli.js";

const release = (version, note) => `## ${version}\n\n### Fixed\n\n- ${note}\n`;
const fragment = (note) => `---\nkind: bug\n---\n\n${note}\n`;
const notesOf = (result) => result.json.entries.map(({ text }) => text);

describe.each([
  ["windows-1252", "Café for 2 €"],
  ["windows-1251", "Исправлена ошибка"],
  ["gbk", "修复了崩溃"],
  ["shift_jis", "表示を修正しました"],
])("a changelog in %s", (encoding, note) => {
  const bytes = iconv.encode(release("1.0.0", note), encoding);

  it("is refused until its encoding is named", () => {
    const cwd = tempFolder({ "CHANGELOG.md": bytes });
    expectRefusal(runCli(["export"], { cwd }), /CHANGELOG\.md:5: .*--encoding/);
    expect(notesOf(runCli(["export", "-", "--encoding", encoding], { cwd, input: bytes }))).toEqual([note]);
  });

  it("keeps its encoding in a release of what `add` and an editor wrote", () => {
    const cwd = tempFolder({
      "CHANGELOG.md": bytes,
      "changelore.config.json": { encoding },
      "changelog.d/0.md": iconv.encode(fragment(`A ${note}`), encoding),
    });
    expect(runCli(["add", "--kind", "bug", `B ${note}`], { cwd }).status).toBe(0);
    expect(runCli(["release", "1.1.0"], { cwd }).status).toBe(0);
    expect(iconv.decode(readFileSync(join(cwd, "CHANGELOG.md")), encoding)).toBe(
      `${release("1.1.0", `A ${note}\n- B ${note}`)}\n${release("1.0.0", note)}`,
    );
  });
});

it("opens a Windows-1252 changelog that version 0.1.0 wrote, once `encoding` is set", () => {
  const written = `${release("1.1.0", "\xe9 &#8594; \x80")}\n${release("1.0.0", "\x93Caf\xe9\x94")}`;
  const cwd = tempFolder({
    "CHANGELOG.md": Buffer.from(written, "latin1"),
    "changelore.config.json": { encoding: "windows-1252" },
  });
  expect(notesOf(runCli(["export"], { cwd }))).toEqual(["é → €", "“Café”"]);
});

it.each([
  ["a UTF-8 fragment that the setting would garble", fragment("Café"), /a\.md is valid UTF-8/],
  [
    "code with a character that the changelog cannot hold",
    `\ufeff${fragment("Use `→`")}`,
    /a\.md:5: .*UTF-8/,
  ],
])("releases nothing for %s", (_, text, message) => {
  const cwd = tempFolder({ "CHANGELOG.md": release("1.0.0", "Old"), "changelog.d/a.md": text });
  const before = readFiles(cwd);
  expectRefusal(runCli(["release", "1.1.0", "--encoding", "latin1"], { cwd }), message);
  expect(readFiles(cwd)).toEqual(before);
});

it("refuses an unknown encoding", () => {
  const cwd = tempFolder({ "CHANGELOG.md": release("1.0.0", "Old") });
  expectRefusal(runCli(["export", "--encoding", "klingon"], { cwd }), /for encoding; expected an encoding/);
});
