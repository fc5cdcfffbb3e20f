// What becomes of each directive, such as `.. note::`.

import { escapeText } from "../../../markdown/inline.js";
import { quote } from "../../../util/quote.js";
import type { Block, MarkupProblem } from "../blocks.js";
import { type Line, verbatim, withoutOuterBlanks } from "../lines.js";

export interface Directive {
  name: string;
  /** The text after the two colons. */
  argument: string;
  line: number;
  /** The indented lines below it. */
  body: Line[];
}

/** What a directive needs from the reader of the whole file. */
export interface BodyReader {
  blocks(lines: readonly Line[]): Block[];
  inline(text: string): string;
  problems: MarkupProblem[];
}

type Handler = (directive: Directive & { options: Map<string, string> }, reader: BodyReader) => Block[];

const OPTION = /^:([\w -]{1,40}):(?: +(.*))?$/;

export function codeBlock(lines: readonly Line[], language = ""): Block[] {
  const code = withoutOuterBlanks(lines);
  const [first] = code;
  return first ? [{ type: "code", line: first.number - 1, text: verbatim(code), language }] : [];
}

/** The body, with the text after the colons as its first line. */
const wholeText: Handler = ({ argument, line, body }, reader) =>
  reader.blocks([
    { number: line, indent: body.find(({ text }) => text)?.indent ?? 0, text: argument },
    ...body,
  ]);

/** Puts a bold label such as "Warning:" before the text. */
const admonition: Handler = (directive, reader) => {
  const { name, line } = directive;
  const label = `**${name.charAt(0).toUpperCase()}${name.slice(1).replace(/^(ersion|ee)/, "$1 ")}:**`;
  const [first, ...rest] = wholeText(directive, reader);
  if (first?.type === "paragraph") return [{ ...first, line, text: `${label} ${first.text}` }, ...rest];
  return [{ type: "paragraph", line, text: label }, ...(first ? [first] : []), ...rest];
};

const titled: Handler = ({ argument, line, body }, reader) => [
  ...(argument ? [{ type: "paragraph", line, text: `**${reader.inline(argument)}**` } as const] : []),
  ...reader.blocks(body),
];

const include: Handler = ({ name, argument, line }, { problems }) => {
  // towncrier's draft holds only the pending fragments, which are read from their folder.
  if (/towncrier.draft/.test(argument)) return [];
  const message = `Found ${quote(`.. ${name}:: ${argument}`.trim())}, whose text is not read; expected the notes in this file. Name the included file as an input too.`;
  problems.push({ rule: "unread-include", message, line });
  return [];
};

/** A release in the `changelog` extension, which SQLAlchemy and Alembic use. */
const changelog: Handler = ({ options, line, body }, reader) => {
  const released = options.get("released");
  const text = escapeText(`${options.get("version")} (${released || "unreleased"})`);
  return [
    ...(options.has("version") ? [{ type: "heading", depth: 2, line, text } as const] : []),
    ...reader.blocks(body),
  ];
};

/** A note in the same extension. Its first tag is its kind. */
const change: Handler = ({ options, line, body }, reader) => {
  const children = reader.blocks(body);
  const [first] = children;
  const [tag] = options.get("tags")?.match(/\w+/) ?? [];
  const tickets = options.get("tickets")?.match(/\d+/g);
  if (first?.type === "paragraph")
    first.text = `${tag ? `${tag}: ` : ""}${first.text}${tickets ? ` (issue #${tickets.join(", #")})` : ""}`;
  return [{ type: "item", line, children }];
};

/** The text of any other directive is read as if it stood by itself. */
const HANDLERS: [names: string, handler: Handler][] = [
  ["code code-block sourcecode", ({ argument, body }) => codeBlock(body, /^[\w+-]*/.exec(argument)?.[0])],
  ["parsed-literal doctest testcode testoutput ipython math csv-table", ({ body }) => codeBlock(body)],
  ["attention caution danger error hint important note tip warning seealso", admonition],
  ["versionadded versionchanged versionremoved deprecated", admonition],
  ["admonition topic sidebar rubric dropdown tab tab-item table list-table", titled],
  ["only ifconfig container rst-class class compound figure", ({ body }, reader) => reader.blocks(body)],
  ["include literalinclude mdinclude toctree release-notes miscnews", include],
  ["changelog", changelog],
  ["change", change],
  // These show a reader no text.
  [
    "currentmodule module contents highlight index meta role default-role sectnum title image raw testsetup towncrier-draft-entries",
    () => [],
  ],
];

const BY_NAME = new Map(
  HANDLERS.flatMap(([names, handler]) => names.split(" ").map((name) => [name, handler])),
);

export function readDirective(directive: Directive, reader: BodyReader): Block[] {
  const options = new Map<string, string>();
  let count = 0;
  for (const { text } of directive.body) {
    const [, key, value = ""] = OPTION.exec(text) ?? [];
    if (key === undefined) break;
    options.set(key, value);
    count++;
  }
  const name = directive.name.slice(directive.name.lastIndexOf(":") + 1).toLowerCase();
  return (BY_NAME.get(name) ?? wholeText)(
    { ...directive, name, options, body: directive.body.slice(count) },
    reader,
  );
}
