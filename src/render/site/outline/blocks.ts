import type { Entry, Prose } from "../../../model/index.js";
import { KNOWN_ISSUE } from "../../../model/kinds.js";

export type OutlineBlock = Entry | Prose;

/** The parts of a release that go before all else, in this order. */
export const ALARMS = ["security", "action-required", "known-issues"] as const;
export type Alarm = (typeof ALARMS)[number];

export type IsUrgent = (entry: Entry) => boolean;

/** Outer headings that only say that the changes follow. The sections are the headings below them. */
const WRAPPER = /^(?:changes by kind|what['’]s changed|change ?log(?: since .*)?|(?:.* )?release notes)$/i;

export function isEntry(block: OutlineBlock): block is Entry {
  return "id" in block;
}

export function isAlarm(role: string | null): role is Alarm {
  return ALARMS.some((alarm) => alarm === role);
}

/** The headings above a block that a page shows, outermost first. */
export function headingsOf({ section }: OutlineBlock): string[] {
  const first = section.findIndex((heading, depth) => depth === section.length - 1 || !WRAPPER.test(heading));
  return first > 0 ? section.slice(first) : section;
}

/** The same for all blocks under the same headings. */
export function pathOf({ section }: OutlineBlock): string {
  return section.join("\n");
}

export function alarmOf(block: OutlineBlock, isUrgent: IsUrgent): Alarm | null {
  if (!isEntry(block)) return isAlarm(block.role) ? block.role : null;
  if (block.kind === KNOWN_ISSUE) return "known-issues";
  if (block.kind === "security") return "security";
  return isUrgent(block) ? "action-required" : null;
}

/** Whether a block ends in a colon, as "the following changes:" and a label such as "**Plugins:**" do. */
export function endsInColon({ markdown }: OutlineBlock): boolean {
  const end = markdown.lastIndexOf("\n\n[");
  // The definitions of its reference links follow the text.
  const text = end >= 0 && /^\[[^\]]+\]:/.test(markdown.slice(end + 2)) ? markdown.slice(0, end) : markdown;
  return /[:：][*_]{0,3}$/.test(text.trimEnd());
}

/** The notes that the block at an index introduces: those that follow its colon, under the same heading or deeper ones. */
export function introducedBy(blocks: readonly OutlineBlock[], index: number): Entry[] {
  const opening = blocks[index];
  if (!opening || !endsInColon(opening)) return [];
  const notes: Entry[] = [];
  for (let next = index + 1; next < blocks.length; next++) {
    const block = blocks[next];
    if (!block || !isEntry(block) || endsInColon(block)) break;
    if (opening.section.some((title, depth) => block.section[depth] !== title)) break;
    notes.push(block);
  }
  return notes;
}
