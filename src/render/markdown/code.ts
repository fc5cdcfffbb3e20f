import { createRequire } from "node:module";
import type { Element, ElementContent } from "hast";
import { memoize, once } from "../../util/memoize.js";

interface Token {
  type: string;
  alias?: string | string[];
  content: Tokens;
}
type Tokens = string | Token | Tokens[];

interface Prism {
  languages: Record<string, object | undefined>;
  tokenize(code: string, grammar: object): Tokens;
}

/** A grammar's regular expressions are not all linear, so a block past these sizes stays plain. */
const MAX_LENGTH = 10_000;
const MAX_LINE_LENGTH = 500;

/** Names that GitHub knows and Prism does not. */
const OTHER_NAMES = new Map([
  ["c++", "cpp"],
  ["console", "shell-session"],
  ["golang", "go"],
  ["jsonc", "json"],
  ["patch", "diff"],
  ["python3", "python"],
  ["rs", "rust"],
  ["terraform", "hcl"],
  ["zsh", "bash"],
]);

/** Each colour of styles/code.css, and Prism's types of token that get it. */
const COLOURS = {
  comment: "comment prolog doctype",
  keyword: "keyword important atrule shell-symbol",
  string: "string char attr-value regex",
  number: "number boolean constant symbol null",
  name: "function class-name builtin",
  key: "key property tag attr-name selector table",
  inserted: "inserted",
  deleted: "deleted",
};
const COLOUR_OF_TYPE = new Map(
  Object.entries(COLOURS).flatMap(([colour, types]) => types.split(" ").map((type) => [type, colour])),
);

/** Prism and each of its grammars are loaded only when a block asks for them. */
const loadPrism = once(() => {
  const require = createRequire(import.meta.url);
  const prism: Prism = require("prismjs");
  const loadLanguage: (name: string) => void = require("prismjs/components/index.js");
  const languages: Record<string, { alias?: string | string[] }> = require("prismjs/components.js").languages;
  const names = new Set(Object.entries(languages).flatMap(([name, { alias = [] }]) => [name, alias].flat()));
  names.delete("meta");
  return { prism, loadLanguage, names };
});

const grammarOf = memoize((language: string): object | undefined => {
  const { prism, loadLanguage, names } = loadPrism();
  const name = OTHER_NAMES.get(language) ?? language;
  if (!names.has(name)) return undefined;
  loadLanguage(name);
  return prism.languages[name];
});

function nodesOf(tokens: Tokens): ElementContent[] {
  if (typeof tokens === "string") return [{ type: "text", value: tokens }];
  if (Array.isArray(tokens)) return tokens.flatMap(nodesOf);
  const children = nodesOf(tokens.content);
  const colour = [tokens.type, tokens.alias ?? []]
    .flat()
    .map((type) => COLOUR_OF_TYPE.get(type))
    .find(Boolean);
  if (!colour) return children;
  return [{ type: "element", tagName: "span", properties: { className: [`cl-t-${colour}`] }, children }];
}

/** Colours a `<code class="language-…">` element with classes. A block with no known language stays as it is. */
export function highlight(code: Element): void {
  const language = /^language-([\w+#-]+)/.exec(String(code.properties.className ?? ""))?.[1];
  const [text, rest] = code.children;
  if (!language || text?.type !== "text" || rest || text.value.length > MAX_LENGTH) return;
  if (text.value.split("\n").some((line) => line.length > MAX_LINE_LENGTH)) return;
  const grammar = grammarOf(language.toLowerCase());
  if (grammar) code.children = nodesOf(loadPrism().prism.tokenize(text.value, grammar));
}
