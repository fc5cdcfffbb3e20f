import { nameToEmoji } from "gemoji";
import type { Root } from "hast";
import { SKIP, visit } from "unist-util-visit";

/** One code or several in a row, but not the middle of `system:watch:pods` or `12:100:00`. */
const CODES = /(?<![\w:])(?::[\w+-]{1,40}:)+(?!\w)/g;

/** `:tada: Done` → `🎉 Done`. A code that GitHub does not know stays. */
export function withEmoji(text: string): string {
  return text.replace(CODES, (codes) =>
    codes.replace(/:([^:]+):/g, (code, name: string) =>
      Object.hasOwn(nameToEmoji, name) ? (nameToEmoji[name] ?? code) : code,
    ),
  );
}

export function hasEmojiCode(text: string): boolean {
  return text.search(CODES) >= 0;
}

/** Replaces the emoji codes of a note, outside code. */
export function showEmoji(tree: Root): void {
  visit(tree, (node) => {
    if (node.type === "element" && (node.tagName === "code" || node.tagName === "pre")) return SKIP;
    if (node.type === "text") node.value = withEmoji(node.value);
    return undefined;
  });
}
