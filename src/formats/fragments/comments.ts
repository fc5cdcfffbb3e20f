// A comment inside a note goes into the changelog with it. Any other would be lost when `release` deletes the file.
import { Lexer } from "yaml";
import { findComments } from "../../markdown/comments.js";
import { splitFrontMatter } from "../../markdown/repair/front-matter.js";
import type { ParsedFile } from "../../model/index.js";
import { splitLines } from "../../util/lines.js";
import type { Format } from "../format.js";
import type { InputFile } from "../input-file.js";
import { isRstNote } from "../markups/detect.js";
import { DATA_FILE } from "../names.js";
import { scriv } from "./scriv.js";

interface Comment {
  offset: number;
  text: string;
}

const HTML_MARKS = /^ ?<!--|-->$/g;
/** `<!-- changelore … -->` is no comment: it holds a note's fields. */
const HIDDEN_FIELDS = /^ changelore \w+=/;
/** Two dots that open no link target, footnote, substitution or directive. */
const RST_COMMENT = /^ *\.\.\n? +(?![ _[|]|[\w:.+-]{1,60} ?::)(.+)/gm;
/** What `scriv create` writes into comments: its instructions, and a title and a sample note for each category. */
const SCRIV_TEMPLATE = new RegExp(
  [
    /A new scriv changelog fragment\./,
    /Uncomment the \w+ that is right.*/,
    /For top level release notes, leave all.*/,
    /A bullet item for (?:this fragment|the .{1,60} category)\./,
    /^#{1,6} .*/,
    /^\.\. .*(?=\n\.\. \W{3,}$)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

function htmlComments(markdown: string): Comment[] {
  const { text, comments } = findComments(markdown);
  return comments
    .map(({ start, end }) => ({ offset: start, text: text.slice(start, end).replace(HTML_MARKS, "") }))
    .filter((comment) => !HIDDEN_FIELDS.test(comment.text));
}

function rstComments(text: string): Comment[] {
  return [...text.matchAll(RST_COMMENT)].map((match) => ({ offset: match.index, text: match[1] ?? "" }));
}

/** The library tells a comment from a `#` in a value. */
function yamlComments(text: string, yaml: string): Comment[] {
  const comments = [...new Lexer().lex(yaml)].filter((token) => token.startsWith("#"));
  return comments.map((comment) => ({ offset: text.indexOf(comment), text: comment }));
}

function wordsOf(text: string): string {
  return text.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? "";
}

/** The first comment of a fragment whose words are in none of its notes. */
export function findLostComment(
  file: InputFile,
  format: Format,
  { entries }: ParsedFile,
): { line: number; text: string } | undefined {
  const written = splitLines(file.text).join("\n");
  const text = format === scriv ? written.replace(SCRIV_TEMPLATE, "") : written;
  const comments = [
    ...yamlComments(text, DATA_FILE.test(file.name) ? text : (splitFrontMatter(text)?.yaml ?? "")),
    ...(isRstNote(file) ? rstComments(text) : htmlComments(text)),
  ];
  const carried = wordsOf(entries.map(({ markdown }) => markdown).join("\n"));
  const lost = comments.find((comment) => !carried.includes(wordsOf(comment.text)));
  return lost && { line: splitLines(text.slice(0, lost.offset)).length, text: lost.text };
}
