import type { Fault, Reading } from "./reading.js";
import { type Candidate, withoutEnding } from "./recognise.js";

interface Block {
  type: string | undefined;
  lines: string[];
  /** The line of the file on which `lines` start. */
  line: number;
  /** Whether a code block inside the note is open. */
  inCode: boolean;
}

const OPENING = /^ {0,3}`{3,}[ \t]*release-notes?\b(?::[ \t]*([\w-]+))?(.*)$/is;
const CODE_OPENING = /^\s*`{3,}[ \t]*\w[^`]*$/;
/** Kubernetes' pull requests are labelled by such lines. */
const COMMAND = /^\/(kind|sig) +([\w-]+)[ \t]*$/gim;
const BEFORE_WORDS = /^\s*(?:[-*+] +)?(?=[`[]{0,2}\w)/;
const NO_NOTE = /^\W{0,3}(?:none|n\/a|no)?\W{0,3}$/i;

/** Each ```` ```release-note:bug ```` block is a note, as in HashiCorp's files or a pull request's description. */
export function readReleaseNotes({ name, text }: Candidate): Reading {
  const { blocks, faults } = findBlocks(text);
  const commands = [...withoutComments(text).matchAll(COMMAND)];
  const values = (wanted: string): string[] =>
    commands.flatMap(([, command = "", value = ""]) => (command.toLowerCase() === wanted ? [value] : []));
  const number = /^(?:pr-?)?(\d{1,9})$/i.exec(withoutEnding(name))?.[1];
  const shared = { prs: number ? [Number(number)] : [], sigs: values("sig") };
  const notes = blocks.flatMap(({ type, lines, line }) => {
    const [markdown, label] = [lines.join("\n"), type ?? values("kind")[0]];
    if (label?.toLowerCase() === "none" || NO_NOTE.test(markdown.trim())) return [];
    return { markdown: withNovelty(markdown, type), line, label, ...shared };
  });
  return { notes, faults };
}

/** A `new-resource` block holds only a name. HashiCorp's templates print the type before it, and so does this. */
function withNovelty(markdown: string, type = ""): string {
  if (!/^new-(?!feature)/i.test(type) || /\bnew\s/i.test(markdown)) return markdown;
  const title = type.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  return markdown.replace(BEFORE_WORDS, `$&**${title}:** `);
}

/** A template lists the possible commands in a comment. */
function withoutComments(text: string): string {
  return text.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
}

/** People close a block with any number of backticks, and at the end of the note's last line. */
function findBlocks(text: string): { blocks: Block[]; faults: Fault[] } {
  const blocks: Block[] = [];
  const unclosed = new Set<Block>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [opening, type, rest = ""] = OPENING.exec(line) ?? [];
    if (opening) blocks.push({ type, lines: [], line: index + 1, inCode: false });
    const block = blocks.at(-1);
    if (block && opening) unclosed.add(block);
    if (block && unclosed.has(block) && addLine(block, opening ? rest.trimStart() : line))
      unclosed.delete(block);
  }
  const message = "Found a release-note block that is never closed; expected ``` where it ends.";
  return { blocks, faults: [...unclosed].map(({ line }) => ({ line, message })) };
}

/** Adds a line to a block, and tells whether it closes the block. */
function addLine(block: Block, line: string): boolean {
  const fence = line.indexOf("```");
  const endsInFence = fence >= 0 && /^`+\s*$/.test(line.slice(fence));
  if (endsInFence && !block.inCode) {
    block.lines.push(line.slice(0, fence));
    return true;
  }
  block.inCode = block.inCode ? !endsInFence : CODE_OPENING.test(line);
  block.lines.push(line);
  return false;
}
