import { gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decodeText } from "../../src/io/decode.js";

const TEXT = "## 1.0.0\n\n- “Café” costs 5 € – José\n";
const utf16 = (text) => Buffer.from(text, "utf16le");
const latin1 = (text) => Buffer.from(text, "latin1");

it.each([
  ["UTF-8", Buffer.from(TEXT), undefined],
  ["UTF-8 with a mark, whatever the setting", Buffer.from(`\ufeff${TEXT}`), "gbk"],
  ["UTF-16 LE with a mark", utf16(`\ufeff${TEXT}`), undefined],
  ["UTF-16 BE with a mark", utf16(`\ufeff${TEXT}`).swap16(), "latin1"],
  ["UTF-16 LE by the setting", utf16(TEXT), "utf-16le"],
  ["Windows-1252", latin1("## 1.0.0\n\n- \x93Caf\xe9\x94 costs 5 \x80 \x96 Jos\xe9\n"), "cp1252"],
])("reads %s", (_, bytes, setting) => {
  expect(decodeText(bytes, "a.md", setting)).toBe(TEXT);
});

it("reads JSON as UTF-8 whatever the setting", () => {
  expect(decodeText(Buffer.from('"é"'), "catalog.json", "windows-1252")).toBe('"é"');
});

it.each([
  [
    "one damaged byte after a real U+FFFD",
    Buffer.concat([Buffer.from(`\ufffd${TEXT}`), latin1("\xe9\n")]),
    4,
  ],
  ["a file that is cut within a character", Buffer.from("a\r\nb\r\n€").subarray(0, -1), 3],
  ["GBK with CR line ends", iconv.encode("a\r\r- 修复\r", "gbk"), 3],
  ["half of a surrogate pair in UTF-16", utf16("\ufeffa\r\nb\n\ud800c\n"), 3],
  ["bytes that the named encoding lacks", latin1("a\n\x81\x20\n"), 2, "shift_jis"],
])("refuses %s with the file, the line and the flag", (_, bytes, line, setting = undefined) => {
  expect(() => decodeText(bytes, "a.md", setting)).toThrow(new RegExp(`^a\\.md:${line}: .*--encoding`));
});

it("tells a binary file from text with control codes in it", () => {
  for (const bytes of [gzipSync(TEXT), Buffer.alloc(100), utf16(TEXT)]) {
    expect(() => decodeText(bytes, "a.md")).toThrow(/^a\.md is a binary file.*--encoding/);
  }
  const pasted = `${TEXT}- \x1b[31mred\x1b[0m \x1b]0;title\x07 \x00\x08\n`;
  expect(decodeText(Buffer.from(pasted), "a.md")).toBe(pasted);
});
