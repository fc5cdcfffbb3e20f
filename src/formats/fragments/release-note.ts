import type { ParsedFile } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { emptyFile } from "../../parse/empty.js";
import { UNRELEASED } from "../../versions/version.js";
import type { Format } from "../format.js";
import type { FormatInput } from "../input-file.js";
import { hasReleaseHeading, mayBePlainFragment, stemOf } from "./detect.js";
import type { FragmentContent } from "./parse.js";

interface NoteBlock {
  type: string | undefined;
  lines: string[];
  /** The line of the file on which `lines` start. */
  line: number;
  /** Whether a code block inside the note is open. */
  inCode: boolean;
  isClosed: boolean;
}

const FENCE = /^ {0,3}`{3,}[ \t]*release-?notes?\b/im;
const OPENING = new RegExp(String.raw`${FENCE.source}(?::[ \t]*([\w-]+))?(.*)$`, "is");
const CODE_OPENING = /^\s*`{3,}[ \t]*\w[^`]*$/;
/** Kubernetes' pull requests are labelled by such lines. */
const COMMAND = /^\/(kind|sig) +([\w-]+)[ \t]*$/gim;
const BEFORE_WORDS = /^\s*(?:[-*+] +)?(?=[`[]{0,2}\w)/;
const NO_NOTE = /^\W{0,3}(?:none|n\/a|no)?\W{0,3}$/i;

/** Each ```` ```release-note:bug ```` block is a note, as in HashiCorp's files or a pull request's description. */
export const releaseNote: Format = {
  name: "release-note",
  type: "fragment",
  folders: [".changelog"],
  detect: (file) =>
    FENCE.test(file.text) &&
    mayBePlainFragment(file) &&
    (file.folder !== undefined || !hasReleaseHeading(file.text)),
  read: (input, { parseNotes }) => [parseNotes(readContent(input), input)],
  amend: withoutReleased,
};

function readContent(input: FormatInput): FragmentContent {
  const { blocks, outside } = findBlocks(input.text);
  // A template lists the possible commands in a comment.
  const commands = [...input.text.replace(/<!--[\s\S]*?(?:-->|$)/g, "").matchAll(COMMAND)];
  const values = (wanted: string): string[] =>
    commands.flatMap(([, command = "", value = ""]) => (command.toLowerCase() === wanted ? [value] : []));
  const number = /^(?:pr-?)?(\d{1,9})$/i.exec(stemOf(input))?.[1];
  const shared = { prs: number ? [Number(number)] : [], sigs: values("sig") };
  const [kind] = values("kind");
  const leftovers = outside.filter(({ text }) => /[\p{L}\p{N}]/u.test(text.replace(COMMAND, "")));
  const notes = blocks.flatMap(({ type, lines, line }) => {
    const [markdown, label] = [lines.join("\n"), type ?? kind];
    if (NO_NOTE.test(markdown.trim())) return [];
    if (label?.toLowerCase() !== "none")
      return { markdown: withNewPrefix(markdown, type), line, label, ...shared };
    leftovers.push({ line, text: markdown.trim() });
    return [];
  });
  const message = "Found a release-note block that is never closed; expected ``` where it ends.";
  const errors = blocks.flatMap(({ isClosed, line }) => (isClosed ? [] : { line, message }));
  return { notes, errors, leftovers };
}

/** A `new-resource` block holds only a name. HashiCorp's templates print the type before it, and so does this. */
function withNewPrefix(markdown: string, type = ""): string {
  if (!/^new-(?!feature)/i.test(type) || /\bnew\s/i.test(markdown)) return markdown;
  const title = type.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  return markdown.replace(BEFORE_WORDS, `$&**${title}:** `);
}

/** People close a block with any number of backticks, and at the end of the note's last line. */
function findBlocks(whole: string): { blocks: NoteBlock[]; outside: { line: number; text: string }[] } {
  const found: ReturnType<typeof findBlocks> = { blocks: [], outside: [] };
  for (const [index, text] of whole.split(/\r\n?|\n/).entries()) {
    const [opening, type, rest = ""] = OPENING.exec(text) ?? [];
    if (opening) found.blocks.push({ type, lines: [], line: index + 1, inCode: false, isClosed: false });
    const block = found.blocks.at(-1);
    if (block && !block.isClosed) addLine(block, opening ? rest.trimStart() : text);
    else found.outside.push({ line: index + 1, text });
  }
  return found;
}

function addLine(block: NoteBlock, line: string): void {
  const fence = line.indexOf("```");
  const endsInFence = fence >= 0 && /^`+\s*$/.test(line.slice(fence));
  block.isClosed = endsInFence && !block.inCode;
  block.inCode = block.inCode ? !endsInFence : CODE_OPENING.test(line);
  block.lines.push(block.isClosed ? line.slice(0, fence) : line);
}

/** HashiCorp's projects never delete a fragment, so one whose pull request a release lists is no longer pending. */
function withoutReleased(files: ParsedFile[], fragments: readonly FormatInput[]): ParsedFile[] {
  const names = new Set(fragments.map(({ name }) => name));
  const pullRequests = ({ entries, releases }: ParsedFile, pending: boolean): string[] =>
    entries.flatMap(({ prs, release }) => {
      const own = releases[release ?? -1];
      if (!own || (own.version === UNRELEASED) !== pending) return [];
      return prs.map(({ number }) => `${own.package}#${number}`);
    });
  const released = new Set(files.flatMap((file) => pullRequests(file, false)));
  const old = new Set(
    files.filter((file) => names.has(file.file) && pullRequests(file, true).some((pr) => released.has(pr))),
  );
  const [first] = old;
  if (!first) return files;
  const message = `Left out the fragments whose pull requests a release lists already: ${old.size}, starting with this one.`;
  const diagnostics = [diagnostic("released-fragment", message, { file: first.file, line: 1 })];
  return [...files.filter((file) => !old.has(file)), { ...emptyFile(first.file), diagnostics }];
}
