import { expect, it } from "vitest";
import { parseFile } from "../../src/parse/index.js";
import { inRelease } from "../parse/support.js";

it.each(["[".repeat(101), "[a]\n".repeat(2001), "a <!--".repeat(2001)])(
  "refuses paragraph %#, which only remark-parse would be slow to read",
  (body) => {
    expect(() => inRelease(`- a ${body}`, { parser: "remark", file: "A.md" })).toThrow(
      /^A.md:\d+: Found over \d+/,
    );
    expect(inRelease(`- a ${body}`).entries).toHaveLength(1);
  },
);

it("names the line of such a paragraph as it stands in the file", () => {
  const text = `##1.0.0\r\n**Fixed**\r\n- b\r\n- a ${"[".repeat(101)}`;
  expect(() => parseFile(text, { parser: "remark" })).toThrow(/^CHANGELOG.md:4: /);
});
