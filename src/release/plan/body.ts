// The sections of a new release, as its notes are added to them.
import { kindNamed, normalizeTitle } from "../../parse/sections/names.js";
import type { Style } from "../style/index.js";
import type { SectionHeading } from "../style/sections.js";
import { blankLines, type Line, newLines } from "./lines.js";

/** A section of the new release, or the release's whole body. It is written in the order of these fields. */
export interface DraftSection {
  text: string;
  title: Line[];
  /** Up to the end of its last list, which is where new notes go. */
  lines: Line[];
  endsInList: boolean;
  /** The link definitions and remarks below that list. */
  rest: Line[];
  children: DraftSection[];
}

export function emptySection(): DraftSection {
  return { text: "", title: [], lines: [], endsInList: false, rest: [], children: [] };
}

/** Adds a note's lines below these titles, and creates the sections that are missing. */
export function addNote(
  body: DraftSection,
  path: readonly SectionHeading[],
  note: readonly Line[],
  style: Style,
): void {
  const section = path.reduce((outer, heading) => childFor(outer, heading, style), body);
  const { betweenNotes, afterTitle } = style.spacing;
  const afterOpening = section.title.length > 0 ? afterTitle : 0;
  const gap = section.endsInList ? betweenNotes : section.lines.length > 0 ? 1 : afterOpening;
  section.lines.push(...blankLines(gap), ...note);
  section.endsInList = true;
}

function childFor({ children }: DraftSection, heading: SectionHeading, { sections }: Style): DraftSection {
  const { text } = heading;
  const kindOf = (title: string): string | undefined => kindNamed(normalizeTitle(title));
  // Unreleased may say "Bug Fixes" where the releases below it say "Fixed".
  const isSynonym = (child: DraftSection): boolean =>
    child.title[0]?.origin !== undefined && kindOf(child.text) === (kindOf(text) ?? text);
  const found =
    children.find((child) => normalizeTitle(child.text) === normalizeTitle(text)) ?? children.find(isSynonym);
  if (found) return found;
  const created = { ...emptySection(), text, title: newLines(heading.lines) };
  const next = children.findIndex((child) => sections.precedes(heading, child.text));
  children.splice(next < 0 ? children.length : next, 0, created);
  return created;
}

export function linesOf(section: DraftSection, style: Style): Line[] {
  const lines = [...section.title, ...section.lines, ...section.rest];
  const gap = Math.max(1, style.spacing.beforeTitle);
  for (const child of section.children)
    lines.push(...blankLines(lines.length > 0 ? gap : 0), ...linesOf(child, style));
  return lines;
}
