// The changelogs that are not Markdown. Each is translated to Markdown, which is then read like any other.
import { diagnostic } from "../../model/rules.js";
import type { Format } from "../format.js";
import { type Translation, writeMarkdown } from "./blocks.js";
import { translateCpan } from "./cpan.js";
import { translateDebian } from "./debian.js";
import { type Markup, markupOf } from "./detect.js";
import { translatePlainText } from "./plain/index.js";
import { translateRst } from "./rst/index.js";

function markupFormat(
  name: Markup,
  markup: string,
  translate: (text: string, name: string) => Translation,
): Format {
  return {
    name,
    type: "changelog",
    markup,
    detect: (file) => markupOf(file) === name,
    read({ name: file, text, options }, { parseTree }) {
      const { blocks, problems, versionScheme } = translate(text, file);
      const { text: markdown, origins } = writeMarkdown(blocks);
      const titles = new Map(
        blocks.flatMap((block) =>
          block.type === "heading" && block.release ? [[block.line, block.release]] : [],
        ),
      );
      const originOf = (line: number): number => origins[line - 1] ?? origins.at(-1) ?? 1;
      const { parsed } = parseTree(markdown, options, { originOf, titles }).state;
      for (const { rule, message, line } of problems)
        parsed.diagnostics.push(diagnostic(rule, message, { file: parsed.file, line }));
      if (versionScheme) for (const release of parsed.releases) release.versionScheme = versionScheme;
      return [parsed];
    },
  };
}

export const rst = markupFormat("rst", "reStructuredText", translateRst);
export const debian = markupFormat("debian", "a Debian changelog", translateDebian);
export const cpan = markupFormat("cpan", "a CPAN Changes file", translateCpan);
export const plainText = markupFormat("plain-text", "plain text", translatePlainText);
