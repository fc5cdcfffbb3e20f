import type { Html } from "mdast";
import type { ParseState } from "../state.js";
import { DETAILS_DEPTH, type OpenSections } from "./outline.js";

const TAGS = /<[^<>]*>/g;
/** An opening `<details>` and its summary, perhaps right after the end of the previous one. */
const OPENING = /^(?:<\/details>\s*)?<details(?: open)?>\s*<summary>(.{1,200})<\/summary>$/is;

/** A `<details>` whose summary names a kind is a section. Returns whether this block opened one. */
export function readDetails({ value }: Html, outline: OpenSections, state: ParseState): boolean {
  if (value.includes("</details>")) outline.close(DETAILS_DEPTH);
  const title = OPENING.exec(value.trim())?.[1]?.replace(TAGS, "").trim();
  const meaning = title ? state.vocabulary.meaningOf(title) : undefined;
  if (!title || !(meaning?.kind || meaning?.actionRequired || meaning?.noNotes)) return false;
  outline.open(title, DETAILS_DEPTH);
  return true;
}
