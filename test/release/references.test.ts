import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { describe, expect, it } from "vitest";
import { changelogAfter, fragment } from "./support.js";

const processor = unified().use(remarkParse).use(remarkGfm).use(remarkRehype);
const textOf = (node) => node.value ?? node.children.map(textOf).join("");

/** Each bullet as remark renders it, with the addresses and footnotes that it leads to. */
function bulletsIn(markdown) {
  const tree = processor.runSync(processor.parse(markdown));
  const footnotes = new Map();
  const bullets = [];
  visit(tree, { tagName: "li" }, (item) => {
    if (item.properties.id) footnotes.set(`#${item.properties.id}`, textOf(item).split("↩")[0].trim());
    else bullets.push(item);
  });
  return bullets.map((item) => {
    const targets = [];
    visit(item, "element", ({ properties: { href, src } }) => {
      if (href ?? src) targets.push(footnotes.get(href) ?? href ?? src);
    });
    return [textOf(item).trim().split("\n")[0].replace(/\d$/, ""), ...targets].join(" -> ");
  });
}

async function releaseOnto(old, ...notes) {
  const fragments = Object.fromEntries(
    notes.map((note, index) => [`changelog.d/n${index}.md`, fragment(note)]),
  );
  return changelogAfter(`## 1.1.0\n\n### Fixed\n\n- ${old}\n`, "1.2.0", fragments);
}

describe("reference links in a release", () => {
  it.each([
    ["the same label", "Old [docs]\n\n[docs]: /old", ["New [docs]\n\n[docs]: /new"]],
    ["another letter case", "Old [Docs]\n\n[DOCS]: /old", ["New [docs][]\n\n[dOcs]: /new"]],
    ["other spacing", "Old [the docs]\n\n[the docs]: /old", ["New [a][The  docs]\n\n[the docs]: /new"]],
    ["an image", "Old [logo]\n\n[logo]: /old", ["New ![logo] and [![a][logo]][b]\n\n[logo]: /new\n[b]: /b"]],
    ["old plain brackets", "Old [docs]", ["New [docs]\n\n[docs]: /new"]],
    ["new plain brackets", "Old [docs]\n\n[docs]: /old", ["New [docs], [a][docs] and `[docs]`"]],
    ["new plain brackets around code", "Old [`A`]\n\n[`A`]: /old", ["New [`A`]"]],
    ["two fragments", "Old", ["A [docs]\n\n[docs]: /a", "B [docs]\n\n[docs]: /b", "C [docs]"]],
    ["a plain fragment first", "Old", ["A [docs]", "B [docs]\n\n[docs]: /b"]],
    ["a numbered label in use", "Old [a] [a-2]\n\n[a]: /old", ["A [a]\n\n[a]: /a", "B [a-3]\n\n[a-3]: /b"]],
    ["a definition on two lines", "Old [a]\n\n[a]: /old", ['New [a]\n\n[a]:\n  /new\n  "Title"']],
    ["a definition in mid-note", "Old [a]\n\n[a]: /old", ["New [a]\n\n[a]: /new\n\nMore"]],
    ["a definition in a quote", "Old [a]\n\n[a]: /old", ["New [a]\n\n> [a]: /new\n> Quoted"]],
    ["footnotes", "Old[^1]\n\n[^1]: Of old", ["A[^1]\n\n[^1]: Of a", "B[^1]\n\n[^1]: Of b"]],
    ["a footnote with no definition", "Old[^n]\n\n[^n]: Of old", ["New [^N] here"]],
    ["an old footnote with no definition", "Old [^n] here", ["New[^n]\n\n[^n]: Of new"]],
  ])("lead where they did, with %s", async (_, old, notes) => {
    const alone = [...notes.map((note) => note.replaceAll("\n", "\n  ")), old].flatMap((text) =>
      bulletsIn(`- ${text}`),
    );
    expect(bulletsIn(await releaseOnto(old, ...notes))).toEqual(alone);
  });

  it("share a definition that is the same", async () => {
    const note = "New [docs]\n\n[docs]: /docs";
    expect(await releaseOnto("Old [docs]\n\n[docs]: /docs", note, `Also ${note}`)).toMatch(
      /^## 1\.2\.0\n\n### Fixed\n\n- New \[docs\]\n- Also New \[docs\]\n\n## 1\.1\.0/,
    );
  });

  it("leave the new heading its own link", async () => {
    const old = "## [1.1.0]\n\n### Fixed\n\n- Old\n\n[1.1.0]: /tag/1.1.0\n";
    const text = await changelogAfter(old, "1.2.0", {
      "changelog.d/a.md": fragment("Use [1.2.0]\n\n[1.2.0]: /other"),
    });
    expect(bulletsIn(text)).toEqual(["Use 1.2. -> /other", "Old"]);
    expect(text.match(/^\[1\.2\.0\]: .*/gm)).toEqual(["[1.2.0]: /tag/1.2.0"]);
  });

  it("in a trailer take no label that is in use", async () => {
    const pull = "https://github.com/a/b/pull";
    const old = `## 1.1.0\n\n### Fixed\n\n- Not [#12] yet\n- Old [#7]\n\n[#7]: ${pull}/7\n`;
    const text = await changelogAfter(old, "1.2.0", {
      "changelog.d/a.md": fragment("New", "kind: bug\npr: [12, 13]"),
    });
    expect(text).toContain(`- New [#12](${pull}/12) [#13]\n\n[#13]: ${pull}/13\n`);
  });
});
