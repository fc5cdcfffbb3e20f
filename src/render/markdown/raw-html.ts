import type { Root } from "mdast";
import { withDescendants } from "../../markdown/nodes.js";

const PAIRED = new Set(
  (
    "a b blockquote code dd del details div dl dt em i ins kbd li ol p pre s small span strong sub summary " +
    "sup table tbody td th thead tr tt u ul"
  ).split(" "),
);
const LAYOUT_NAME = "align|alt|class|colspan|height|id|name|open|rel|rowspan|target|title|width";
const VALUE = String.raw`(?:"[^"]*"|'[^']*'|[^\s"'=]+)`;
const WEB_ADDRESS = `(?:href|src)(?==["']?(?:https?://|#))`;
const PICTURE_PATH = String.raw`src(?==["']?[\w./%-]{1,300}\.(?:png|jpe?g|gif|webp|avif|svg)\b)`;
const TEXT_STYLE = String.raw`style(?=="(?:color|text-align|text-decoration): ?[\w#-]+;?")`;
const HARMLESS_ATTRIBUTES = new RegExp(
  String.raw`^(?:\s+(?:${LAYOUT_NAME}|${WEB_ADDRESS}|${PICTURE_PATH}|${TEXT_STYLE})(?:=${VALUE})?)*\s*/?$`,
  "i",
);
const TAG_OR_BRACKET = /<(\/?)([a-z][a-z0-9]*)(\s[^<>]*|\/)?>|</gi;
/** A `<details>` that ends outside the text, as around a list of notes, is shown as just its summary. */
const DETAILS_START = /<details(?: open)?>\s{0,20}(?=<summary>)/g;
/** A loaded catalog has none, but a component may be given any note. One that never ends is shown. */
const COMMENT = /<!--[\s\S]*?(-->|$)/g;
/** In one text. They might all be nested, and HTML parsers recurse. */
const MAX_ELEMENTS = 600;

/**
 * In release notes `<podname>` and `a <details> element` are words, which a browser would swallow. The function that
 * this returns escapes every tag that is not plainly formatting: known, closed and with harmless attributes.
 * `allHtml` is all the HTML of one text, whose pieces must then be passed in order.
 */
export function createTagEscaper(allHtml: string): (piece: string) => string {
  const closed = new Set(Array.from(allHtml.matchAll(/<\/([a-z]+)>/gi), (match) => match[1]?.toLowerCase()));
  const open = new Map<string, number>();
  let opened = 0;

  function isFormatting(closing: boolean, name: string, attributes: string): boolean {
    const depth = open.get(name) ?? 0;
    if (!HARMLESS_ATTRIBUTES.test(attributes)) return false;
    if (closing) {
      open.set(name, Math.max(0, depth - 1));
      return depth > 0;
    }
    if (name === "br" || (name === "img" && attributes.includes("src="))) return true;
    if (!PAIRED.has(name) || !closed.has(name) || ++opened > MAX_ELEMENTS) return false;
    open.set(name, depth + 1);
    return true;
  }

  return (piece) =>
    (closed.has("details") ? piece : piece.replace(DETAILS_START, "")).replace(
      TAG_OR_BRACKET,
      (tag, slash, name, attributes = "") =>
        name && isFormatting(slash === "/", name.toLowerCase(), attributes) ? tag : `&lt;${tag.slice(1)}`,
    );
}

/** Escapes the tags in a tree that are not plainly formatting, and returns whether it has any HTML. */
export function showUnknownTags(tree: Root): boolean {
  const nodes = withDescendants(tree).filter((node) => node.type === "html");
  if (nodes.length === 0) return false;
  const escapeTags = createTagEscaper(nodes.map(({ value }) => value).join(""));
  for (const node of nodes)
    node.value = escapeTags(node.value.replace(COMMENT, (all, end) => (end ? "" : all)));
  return true;
}
