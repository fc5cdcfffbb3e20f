import type { Html } from "mdast";
import type { State } from "../state.js";
import { FOLD_DEPTH, type Outline } from "./outline.js";

const TAGS = /<[^<>]*>/g;
/** An opening `<details>` and its summary, perhaps right after the end of the previous one. */
const OPENING = /^(?:<\/details>\s*)?<details(?: open)?>\s*<summary>(.{1,200})<\/summary>$/is;

/** A `<details>` whose summary names a kind is a section. Returns whether this block opened one. */
export function readFold({ value }: Html, outline: Outline, state: State): boolean {
  if (value.includes("</details>")) outline.close(FOLD_DEPTH);
  const title = OPENING.exec(value.trim())?.[1]?.replace(TAGS, "").trim();
  const meaning = title ? state.vocabulary.meaningOf(title) : undefined;
  if (!title || !(meaning?.kind || meaning?.actionRequired || meaning?.noNotes)) return false;
  outline.open(title, FOLD_DEPTH);
  return true;
}
