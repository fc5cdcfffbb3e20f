import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { decode } from "../../src/io/decode.js";

const TEXT = "## 1.0.0\n\n- “Café” costs 5 € – José\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 LE", utf16(`\ufeff${TEXT}`)],
  ["UTF-16 BE", utf16(`\ufeff${TEXT}`).swap16()],
  ["UTF-16 LE with no mark", utf16(TEXT)],
  ["UTF-16 BE with no mark", utf16(TEXT).swap16()],
  ["Windows-1252", Buffer.from("## 1.0.0\n\n- \x93Caf\xe9\x94 costs 5 \x80 \x96 Jos\xe9\n", "latin1")],
])("reads %s", (_, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
});

it("keeps UTF-8 in which one byte is damaged", () => {
  expect(decode(Buffer.concat([Buffer.from(TEXT), Buffer.from([0xe9, 10])]))).toBe(`${TEXT}\ufffd\n`);
});

it("tells a binary file from text with control codes in it", () => {
  expect(decode(gzipSync(TEXT))).toBeNull();
  expect(decode(Buffer.alloc(100))).toBeNull();
  const pasted = `${TEXT}- \x1b[31mred\x1b[0m \x1b]0;title\x07 \x00\x08\n`;
  expect(decode(Buffer.from(pasted))).toBe(pasted);
});
