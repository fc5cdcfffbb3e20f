import { visit } from "unist-util-visit";
import { describe, expect, it } from "vitest";
import { loadSatteri } from "../../src/markdown/parser.js";
import { corpusFiles, entryOf, expected, parseCorpus } from "../parse/support.js";
import { describeWithCorpus } from "../support/shared.js";

it("loads the native parser, without which the tests below would compare remark with itself", () => {
  expect(loadSatteri()).not.toBeNull();
});

describeWithCorpus("both parsers", () => {
  const differences = (paths) => {
    for (const path of paths)
      expect(parseCorpus(path, { parser: "remark" }), path).toEqual(parseCorpus(path));
  };

  it("give the same result for Kubernetes", () => differences(corpusFiles("kubernetes")));

  it("give the same result for drafts, scraps and dialects", () => {
    const drafts = corpusFiles("krel").filter((path) => path.endsWith(".md"));
    differences([
      ...drafts,
      ...corpusFiles("scraps"),
      ...Object.keys(expected("dialects")).map((path) => `dialects/${path}`),
    ]);
  });
});

describe("remark plugins", () => {
  it("may rewrite the text, and the trailer still goes", () => {
    const emoji = () => (tree) =>
      visit(tree, "text", (node) => {
        node.value = node.value.replace(":fire:", "🔥");
      });
    const entry = entryOf("- Hotter :fire: glaze (#7, @ada)", { remarkPlugins: [emoji] });
    expect(entry).toMatchObject({
      text: "Hotter 🔥 glaze",
      markdown: "Hotter :fire: glaze",
      prs: [{ number: 7 }],
    });
  });

  it("may add syntax", () => {
    function withoutCodeSpans() {
      this.data("micromarkExtensions", [{ disable: { null: ["codeText"] } }]);
    }
    expect(entryOf("- Keep `ticks`", { remarkPlugins: [withoutCodeSpans] }).text).toBe("Keep `ticks`");
  });
});
