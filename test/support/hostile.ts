/** Words that some docs tool would run, swallow or fail on. Each must be shown as it stands here. */
export const HOSTILE_TEXTS = [
  "Run kubectl logs <podname> now",
  "Set {{ name }} in a template",
  "Compute {{ 6 * 7 }} and {6 * 7} and {x}",
  "An unclosed { and a <3 and a <b",
  "<script>window.hacked = 1</script>",
  "A tag <img src=x onerror=window.hacked=1> in a note",
  "A class at the end {.red onclick=alert(1)}",
  'import Evil from "./evil.js"',
  "export const hacked = 1",
  ":::danger and a key:value pair",
  "<<< @/secret.txt",
  "[[toc]]",
  "!!! note",
  "A {% raw %} block and a $variable",
  "a | b and snake_case and 2 * 3 and AT&T",
];

export const HOSTILE_CODE = ["{{ .Values.name }}", "<Pod a={1}>", "<!--@include: ../secret.txt-->"];

const fenced = (language, code, indent = "") =>
  `${indent}\`\`\`${language}\n${code.replace(/^(?=.)/gm, indent)}\n${indent}\`\`\``;

export const HOSTILE_CHANGELOG = `# Changelog

## Unreleased

### Security

- An embargoed hole

## 1.10.0 - 2024-06-01

${HOSTILE_TEXTS.filter((text) => /^(?:import|export|:::|<<<|\[\[|!!!)/.test(text)).join("\n\n")}

### ⚠ BREAKING CHANGES

${HOSTILE_TEXTS.map((text) => `- ${text}`).join("\n")}

### Fixes for {{ name }} and <podname>

${HOSTILE_CODE.map((code) => `- In code: \`${code}\``).join("\n")}
- A volume with parts <!-- a private remark -->
  - An inner part
    - The innermost part
- A block in a note:

${fenced("html", "<script>window.hacked = 1</script>\n\n<b>{{ 6 * 7 }}</b>", "  ")}

- Links: [a guide](docs/missing.md), [an anchor](#nowhere), [the last release](#190), ![a picture](missing.png),
  <https://example.com/a_(b)>, http://localhost:8080/metrics, [a script](javascript:alert(1)) and [the docs]
- Tags: <kbd>Ctrl</kbd>, <b>bold </b>words, a break<br>here, ~~gone~~ and a footnote[^1]

${fenced("js-vue", "{{ 6 * 7 }}")}

${fenced("mdx-code-block", "{window.hacked = 1}")}

${fenced("", "<!--@include: ../secret.txt-->")}

    indented {code} <here>

| flag | meaning |
| --- | --- |
| \`a\\|b\` | {{ either }} |

<details><summary>More</summary>

Folded {words}

</details>

## 1.9.0 - 2024-05-01

- A volume is mounted

## 1.2.0 - 2024-01-01

- The first volume

[the docs]: https://example.com/docs
[^1]: A remark on {x}
`;
