import { createRequire } from "node:module";
import type { Root } from "mdast";
import type { PluggableList, Processor } from "unified";
import { type LineLocator, refuseSlowBrackets } from "./brackets.js";
import { pruneTree } from "./prune.js";
import { limitMarkup } from "./repair/nesting.js";

export interface MarkdownOptions {
  remarkPlugins?: PluggableList | undefined;
  /** `remark` forces remark-parse; `auto` takes the native parser where it can. */
  parser?: "auto" | "remark" | undefined;
}

export type Parse = (text: string) => Root;

type Satteri = typeof import("satteri");

// Parsing is synchronous, yet a run should pay only for the parser that it uses.
const require = createRequire(import.meta.url);

/** A text with fewer characters than this is never slow to parse. */
const LONG_NOTE = 4000;

let satteri: Satteri | null | undefined;

/** Null on a platform that has no binary. */
export function loadSatteri(): Satteri | null {
  if (satteri !== undefined) return satteri;
  try {
    satteri = require("satteri") as Satteri;
  } catch {
    satteri = null;
  }
  return satteri;
}

function nativeParser({ parser }: MarkdownOptions): Parse | undefined {
  const native = parser === "remark" ? null : loadSatteri();
  if (!native) return undefined;
  return (text) => native.markdownToMdast(text, { features: { gfm: true, frontmatter: false } });
}

/** Comes after the user's plugins, so that it sees whether they need micromark or bring a parser. */
function chooseParser(this: Processor, native: Parse | undefined): void {
  if (this.parser) return;
  if (native && !Object.hasOwn(this.data(), "micromarkExtensions")) {
    this.parser = native;
    return;
  }
  (require("remark-parse") as typeof import("remark-parse")).default.call(this);
  (require("remark-gfm") as typeof import("remark-gfm")).default.call(this);
}

interface Parser {
  parse: Parse;
  isNative: boolean;
}

function createParser(options: MarkdownOptions): Parser {
  const native = nativeParser(options);
  const plugins = options.remarkPlugins ?? [];
  if (native && plugins.length === 0)
    return { parse: (text) => pruneTree(native(text), text), isNative: true };
  const { unified } = require("unified") as typeof import("unified");
  const processor = unified().use(plugins).use(chooseParser, native).freeze();
  return {
    parse: (text) => processor.runSync(pruneTree(processor.parse(text) as Root, text), text) as Root,
    isNative: processor.parser === native,
  };
}

/**
 * A parser for the Markdown in a catalog. It limits nesting itself, since an imported catalog may not have been
 * repaired.
 */
export function createMarkdownParser(options: MarkdownOptions): Parse {
  const { parse, isNative } = createParser(options);
  return (markdown) => {
    const text = markdown.length > LONG_NOTE ? limitMarkup(markdown) : markdown;
    if (!isNative) refuseSlowBrackets(text);
    return parse(text);
  };
}

/** A parser for a text that has been repaired, or for parts of it. Throws if the text would take too long. */
export function parserFor(text: string, options: MarkdownOptions, locateLine?: LineLocator): Parse {
  const { parse, isNative } = createParser(options);
  if (!isNative) refuseSlowBrackets(text, locateLine);
  return parse;
}

export function parseMarkdown(text: string, options: MarkdownOptions): Root {
  return parserFor(text, options)(text);
}
