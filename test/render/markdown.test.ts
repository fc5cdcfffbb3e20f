import { expect, test } from "vitest";
import { createMarkdownParser } from "../../src/markdown/parser.js";
import { createMarkdownRenderer } from "../../src/render/markdown/index.js";

const render = (markdown, names = [], resolve = () => null) =>
  createMarkdownRenderer(createMarkdownParser({}))(markdown, resolve, names).markup.replaceAll(
    "&#x3C;",
    "<·",
  );

test.each([
  ["run `a` in <podname>", "<p>run <code>a</code> in <·podname></p>"],
  ["wrap it in a <details> element", "<p>wrap it in a <·details> element</p>"],
  ["<details>\n<summary>All commits</summary>", "<summary>All commits</summary>"],
  ["<details><summary>a</summary>b</details>", "<details><summary>a</summary>b</details>"],
  ["a <b>bold</b> <kbd>key</kbd><br>below", "<p>a <b>bold</b> <kbd>key</kbd><br>below</p>"],
  ["a </p></article> b", "<p>a <·/p><·/article> b</p>"],
  ["<script>alert(1)</script>", "<·script>alert(1)<·/script>"],
  ['x <b onclick="go()">y</b>', '<p>x <·b onclick="go()">y<·/b></p>'],
  ["x <img src=x onerror=go()>", "<p>x <·img src=x onerror=go()></p>"],
  ["a <!-- hint --> b", "<p>a  b</p>"],
  ["<!-- never closed\nbut still read", "<·!-- never closed\nbut still read"],
  ['x <a id="cl-main" href="https://example.com/">y</a>', '<p>x <a href="https://example.com/">y</a></p>'],
  ["[x](javascript:alert(1)) [y](data:text/html,z)", "<p><span>x</span> <span>y</span></p>"],
  ["![chart](https://example.com/c.png)", '<p><a href="https://example.com/c.png">Image: chart</a></p>'],
  [
    "[![ci](https://example.com/c.png)](https://example.com/)",
    '<p><a href="https://example.com/"><span>ci</span></a></p>',
  ],
  ["## Inside a note", '<p class="cl-note-heading">Inside a note</p>'],
])("renders %j", (markdown, expected) => {
  expect(render(markdown)).toBe(expected);
});

test("links the first whole mention of a name, outside links", () => {
  const names = [{ name: "--dry", href: "/t" }];
  expect(render("[--dry](https://a.example) --dry-run `--dry` --dry", names)).toBe(
    '<p><a href="https://a.example">--dry</a> --dry-run <code><a class="cl-name" href="/t">--dry</a></code> --dry</p>',
  );
});

test("a relative link is resolved anew for each place", () => {
  const markdown = createMarkdownRenderer(createMarkdownParser({}));
  expect(markdown("[a](#b)", () => "/one/").markup).toContain('href="/one/"');
  expect(markdown("[a](#b)", () => "/two/").markup).toContain('href="/two/"');
});

test.each([
  ["Done :tada::+1: `:tada:`", "<p>Done 🎉👍 <code>:tada:</code></p>"],
  ["system:watch:pods :no_such_code: :constructor:", "<p>system:watch:pods :no_such_code: :constructor:</p>"],
  [
    "> [!WARNING]\n> Hot.",
    '<div class="cl-notice cl-urgent"><p class="cl-alert-title">Warning</p>\n<p>Hot.</p>\n</div>',
  ],
  [
    "> [!tip]\n>\n> Cool.",
    '<div class="cl-notice cl-good"><p class="cl-alert-title">Tip</p>\n\n<p>Cool.</p>\n</div>',
  ],
  ["> [!OTHER]\n> Plain.", "<blockquote>\n<p>[!OTHER]\nPlain.</p>\n</blockquote>"],
])("renders GitHub's %j", (markdown, expected) => {
  expect(render(markdown)).toBe(expected);
});

test("colours code with classes, and keeps its text", () => {
  expect(render('```yml\nname: "<b>" # hot\n```')).toBe(
    '<pre><code class="language-yml"><span class="cl-t-key">name</span>: <span class="cl-t-string">"<·b>"</span> <span class="cl-t-comment"># hot</span>\n</code></pre>',
  );
});

test.each([
  ["no language", "", "let a = 1"],
  ["an unknown language", "constructor", "let a = 1"],
  ["a language that names a path", "../../package", "let a = 1"],
  ["a very long line", "js", "let a = 1;".repeat(100)],
])("leaves a block with %s plain", (_, language, code) => {
  expect(render(`\`\`\`${language}\n${code}\n\`\`\``)).toContain(`>${code}\n</code>`);
});
