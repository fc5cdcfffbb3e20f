// What every markup is read into, and how that is written as Markdown.
import { backticksAround } from "../../markdown/inline.js";
import type { VersionScheme } from "../../model/release.js";
import type { RuleName } from "../../model/rules.js";
import type { ReleaseTitle } from "../../parse/releases/heading.js";

/** Each block has the line of the file on which it starts. Its `text` is Markdown already, except in `code`. */
export type Block = Heading | Paragraph | Code | Item;

export interface Heading {
  type: "heading";
  line: number;
  depth: number;
  text: string;
  /** Set where the markup itself says that this is a release. */
  release?: ReleaseTitle;
}

export interface Paragraph {
  type: "paragraph";
  line: number;
  text: string;
}

interface Code {
  type: "code";
  line: number;
  text: string;
  language?: string;
}

export interface Item {
  type: "item";
  line: number;
  children: Block[];
  /** Its number in a numbered list. */
  number?: number | undefined;
}

export interface MarkupProblem {
  rule: RuleName;
  message: string;
  line: number;
}

export interface Translation {
  blocks: Block[];
  problems: MarkupProblem[];
  /** Set where the markup says how its versions are ordered. */
  versionScheme?: VersionScheme | undefined;
}

export interface WrittenMarkdown {
  text: string;
  /** For each line of `text`, the line of the file that it came from. */
  origins: number[];
}

/** Lists and directives that are nested deeper than this are read as text. */
export const MAX_DEPTH = 12;
const MAX_HEADING_DEPTH = 6;

/** What would open a block at the start of a line. The last character is the one to escape. */
const BLOCK_START = /^(?:[-+=>•◦▪‣●·–—]|#(?=[#\s]|\d+\.\d|[a-z]|$)|\d{1,9}[.)](?!\d))/i;

function escapeBlockStart(line: string): string {
  return line.replace(BLOCK_START, (start) => {
    const code = start.charCodeAt(start.length - 1);
    return start.slice(0, -1) + (code < 0x80 ? `\\${start.slice(-1)}` : `&#${code};`);
  });
}

function linesOf(block: Exclude<Block, Item>): string[] {
  if (block.type === "heading")
    return [`${"#".repeat(Math.min(block.depth, MAX_HEADING_DEPTH))} ${block.text.replaceAll("\n", " ")}`];
  if (block.type === "paragraph") return block.text.split("\n").map((line) => escapeBlockStart(line.trim()));
  const fence = backticksAround(block.text, 3);
  return [fence + (block.language ?? ""), ...block.text.split("\n"), fence];
}

/** Each top-level block stays on its own line number, unless the blocks above have grown. */
export function writeMarkdown(blocks: readonly Block[]): WrittenMarkdown {
  const lines: string[] = [];
  const origins: number[] = [];

  function add(text: string, origin: number): void {
    lines.push(text.trimEnd());
    origins.push(origin);
  }

  /** `opening` stands before the first line, and holds the bullets of the items that start there. */
  function write(siblings: readonly Block[], opening: string): void {
    const indent = " ".repeat(opening.length);
    for (const [index, block] of siblings.entries()) {
      const last = origins.at(-1) ?? 0;
      const isTight = block.type === "item" && (block.number ?? 1) === 1 && block.line <= last + 1;
      if (index > 0 && !isTight) add("", last);
      while (indent === "" && lines.length < block.line - 1) add("", last || 1);
      const first = index === 0 ? opening : indent;
      if (block.type === "item") {
        const bullet = block.number === undefined ? "- " : `${block.number}. `;
        if (block.children.length === 0) add(first + bullet, block.line);
        write(block.children, first + bullet);
      } else {
        for (const [offset, text] of linesOf(block).entries())
          add((offset === 0 ? first : indent) + text, block.line + offset);
      }
    }
  }

  write(blocks, "");
  return { text: `${lines.join("\n")}\n`, origins };
}
