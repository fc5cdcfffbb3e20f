import { splitLines } from "../../util/lines.js";
import type { InputFile } from "../input-file.js";
import { type Block, writeMarkdown } from "../markups/blocks.js";
import { isRstNote } from "../markups/detect.js";
import { translateRst } from "../markups/rst/index.js";

const SECTION_DEPTH = 3;

/** A fragment's text as Markdown, with each block on its own line number. */
export function markdownOf(file: InputFile): string {
  if (!isRstNote(file)) return file.text;
  const { blocks, problems } = translateRst(file.text);
  const sections = blocks.map((block) =>
    block.type === "heading" ? { ...block, depth: SECTION_DEPTH } : block,
  );
  // `release` deletes a fragment, so a directive that was not read stays in sight.
  const lines = splitLines(file.text);
  const unread = problems.map(({ line }): Block => ({ type: "code", line, text: lines[line - 1] ?? "" }));
  return writeMarkdown([...sections, ...unread]).text.trimEnd();
}
