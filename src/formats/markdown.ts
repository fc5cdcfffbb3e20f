import type { ChangelogParsers, Format } from "./format.js";
import type { InputFile } from "./input-file.js";
import { DATA_FILE, TEXT_FILE } from "./names.js";

/** A file's text, with any comments of MDX in the form that Markdown hides. */
export function markdownIn(
  { name, text }: InputFile,
  parsers: Pick<ChangelogParsers, "withHtmlComments">,
): string {
  return /\.mdx$/i.test(name) ? parsers.withHtmlComments(text) : text;
}

export const markdown: Format = {
  name: "markdown",
  type: "changelog",
  files: TEXT_FILE,
  detect: ({ name, named }) => named || !DATA_FILE.test(name),
  read: (input, parsers) => [parsers.parseFile(markdownIn(input, parsers), input.options)],
};
