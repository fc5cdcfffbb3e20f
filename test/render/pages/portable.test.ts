import { createProcessor } from "@mdx-js/mdx";
import fc from "fast-check";
import rehypeRaw from "rehype-raw";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { describe, expect, it } from "vitest";
import { textIn } from "../../../src/render/pages/inline.js";
import { toPortableMarkdown } from "../../../src/render/pages/portable.js";
import { HOSTILE_CHANGELOG, HOSTILE_CODE, HOSTILE_TEXTS } from "../../support/hostile.js";

const portable = (markdown) => toPortableMarkdown(markdown, (url) => (url.startsWith("https:") ? url : null));
const mdx = createProcessor({ remarkPlugins: [remarkGfm] });
const toHtml = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeRaw);
const htmlOf = (markdown) => toHtml.runSync(toHtml.parse(markdown));

/** The expressions, imports and components that MDX would run. */
function codeForMdx(markdown) {
  const found = [];
  visit(mdx.parse(markdown), (node) => {
    const isPlainTag = /^(?:span|pre|code|br|em|strong|del|kbd|su[bp])$/.test(node.name ?? "");
    if (node.type.startsWith("mdx") && !isPlainTag) found.push(node.name ?? node.value);
  });
  return found;
}

/** The texts in which Vue would find an interpolation. VitePress gives `v-pre` to each fenced block itself. */
function codeForVue(node) {
  if (node.type === "text") return node.value.includes("{{") ? [node.value] : [];
  return node.tagName === "pre" || "v-pre" in (node.properties ?? {})
    ? []
    : (node.children ?? []).flatMap(codeForVue);
}

describe("portable Markdown", () => {
  it("shows hostile text as it is, and runs none of it", () => {
    const page = portable(HOSTILE_CHANGELOG);
    const shown = htmlOf(page).children.map(textIn).join("");
    for (const text of [...HOSTILE_TEXTS, ...HOSTILE_CODE]) expect(shown).toContain(text);
    expect(codeForMdx(page)).toEqual([]);
    expect(codeForVue(htmlOf(page))).toEqual([]);
    expect(page).not.toMatch(/@include|mdx-code-block|js-vue|javascript:|missing\.|^(?::::|<<<|!!!)/m);
  });

  it("runs nothing in any mix of markup", () => {
    const pieces =
      "{|}|{{|<|>|<b>|</b>|<br>|`|``|*|**|_|\\|[|]|](x)|](https://a.b)|!|#|- |1. |> |\n|\n\n|    |```\n|import |a| |&lt;|&#123;|~~|<!-- c -->|<div>|</div>";
    const texts = fc.array(fc.constantFrom(...pieces.split("|"), "|"), { maxLength: 14, size: "max" });
    fc.assert(
      fc.property(texts, (parts) => {
        const page = portable(parts.join(""));
        expect([...codeForMdx(page), ...codeForVue(htmlOf(page))]).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });

  it.each([
    ["sections start at the second level", "#### A\n\n##### B", "## A\n\n### B"],
    ["lists are indented by four", "* a\n  + b\n* c", "- a\n    - b\n- c"],
    ["a numbered list keeps its start", "3) a\n4) b", "3. a\n4. b"],
    [
      "references are resolved",
      "[a] and <https://a.b>\n\n[a]: https://c.d",
      "[a](https://c.d) and [https://a.b](https://a.b)",
    ],
    ["indented code gets a fence", "    a {b}", "```\na {b}\n```"],
    ["a fence keeps its language", "~~~yaml title=x\na: b\n~~~", "```yaml\na: b\n```"],
    ["emphasis stays readable", "__A:__ *b*, c**d**", "**A:** *b*, c<strong>d</strong>"],
    ["an alert keeps its word", "> [!WARNING]\n> Hot", "> **WARNING:** Hot"],
  ])("%s", (_, markdown, expected) => {
    expect(portable(markdown)).toBe(expected);
  });
});
