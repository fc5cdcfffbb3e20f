import rehypeRaw from "rehype-raw";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { describe, expect, test } from "vitest";
import { parseChangelog } from "../../src/index.js";
import { sanitizeMarkdown } from "../../src/render/changelog/sanitize.js";
import { markdownFiles } from "../../src/render/llms.js";
import { runCli, tempFolder } from "../support/cli.js";
import { siteOf } from "../support/site.js";

const lax = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeRaw);

/** What would run in a renderer that lets all HTML through. */
function scriptsIn(markdown) {
  const found = [];
  visit(lax.runSync(lax.parse(markdown)), "element", ({ tagName, properties }) => {
    if (/^(?:script|iframe|svg)$/.test(tagName)) found.push(tagName);
    for (const [name, value] of Object.entries(properties)) {
      if (/^on/.test(name) || /^javascript:/i.test(String(value))) found.push(`${name}=${value}`);
    }
  });
  return found;
}

const SCRIPTS = [
  "<script>a()</script>",
  "A <img src=x onerror=a()>",
  "[a](javascript:b())",
  "![a](JAVA&#83;CRIPT:b())",
  "<javascript:a()>",
  "[a][b]\n\n[b]: javascript:c()",
  '<a href="javascript:a()">b</a>',
  "<script>\n[a](javascript:b())\n</script>",
  '<b title="a>" onclick="b()">c</b>',
  '<div title= width="a onclick=b()">c</div>',
  "> <b\n> onclick=a()>b</b>",
  "[<svg onload=a()>](javascript:b())",
];

describe("Markdown that we write", () => {
  test.each(SCRIPTS)("runs nothing of %j", (markdown) => {
    expect(scriptsIn(markdown)).not.toEqual([]);
    expect(scriptsIn(sanitizeMarkdown(markdown))).toEqual([]);
  });

  test("gains no tag by losing a control code", () => {
    expect(scriptsIn(sanitizeMarkdown("<scr\x07ipt>a()</scr\x07ipt>"))).toEqual([]);
  });

  test("leaves no fence open, which would turn the next release's code into HTML", () => {
    expect(sanitizeMarkdown("````js\na")).toBe("````js\na\n````");
  });

  test.each([
    "`<script>` and <kbd>Ctrl</kbd>, <https://a.example> and [b](docs/b.md)",
    "```html\n<img src=x onerror=a()>\n```",
    "<details><summary>More</summary>\n\n- a < b \\<c>\n\n</details>",
  ])("keeps %j", (markdown) => expect(sanitizeMarkdown(markdown)).toBe(markdown));

  test("is safe in an export, a report and the site's files", () => {
    const notes = SCRIPTS.map((note) => `- ${note.replaceAll("\n", "\n  ")}\n`).join("");
    const text = `## 1.1.0\n\n${SCRIPTS[1]}\n\n### Fixed\n\n${notes}\n## 1.0.0\n\n- First\n`;
    const cwd = tempFolder({ "CHANGELOG.md": text });
    for (const markdown of [
      runCli(["export", "--format", "markdown"], { cwd }).stdout,
      runCli(["diff", "1.0.0", "1.1.0", "--markdown"], { cwd }).stdout,
      markdownFiles(siteOf(text), { sections: {} }).get("releases/1.1.0.md")(),
    ]) {
      expect(markdown).toContain("onerror");
      expect(scriptsIn(markdown)).toEqual([]);
    }
  });
});

describe("a credit", () => {
  const NOTES = [
    "<div>Hi</div> (#15, @ann)",
    "<script>a()</script> b ([#15](https://github.com/a/b/pull/15), [@ann](https://github.com/ann))",
    "Fix a (#15) and b (#16)",
  ];

  test.each(NOTES)("is printed once for %j", (note) => {
    const markdown = markdownFiles(siteOf(`## 1.0.0\n- ${note}`), { sections: {} }).get(
      "releases/1.0.0.md",
    )();
    expect(markdown.match(/#15/g)).toHaveLength(1);
  });

  test("is cut from a note that starts with HTML", () => {
    expect(parseChangelog(`## 1.0.0\n- ${NOTES[0]}`).entries[0].markdown).toBe("<div>Hi</div>");
  });
});
