import type { Entry } from "../../../model/index.js";
import { compareKinds, UNCATEGORIZED } from "../../../model/kinds.js";
import { append, groupBy, unique } from "../../../util/collections.js";
import {
  ALARMS,
  type Alarm,
  alarmOf,
  endsInColon,
  headingsOf,
  type IsUrgent,
  introducedBy,
  isAlarm,
  isEntry,
  type OutlineBlock,
  pathOf,
} from "./blocks.js";

/** `overview` is text before the notes, and `more` is text after them, such as a list of contributors. */
export type Role = Alarm | "themes" | "overview" | "more" | "changes";

/** Blocks that a page shows under one heading. */
export interface Section {
  /** The authors' own heading. Null where they gave none, and for blocks that were moved to the top. */
  heading: string | null;
  role: Role;
  /** The kind of all its notes, if they have one. */
  kind: string | null;
  blocks: OutlineBlock[];
}

/** Only a text has a role in the catalog, so a list of highlights is known by its heading. */
const HIGHLIGHTS = /^\W*(?:(?:release )?highlights|(?:major )?themes|亮点)\W*$/i;

/** The value that all items share. */
function shared<T, V>(items: readonly T[], pick: (item: T) => V): V | null {
  const [first = null, ...others] = unique(items.map(pick));
  return others.length === 0 ? first : null;
}

/** The stated kind or, if there is none, the likeliest inferred one. */
export function likeliestKind({ kind, inferredKinds }: Entry): string {
  return kind === UNCATEGORIZED ? (inferredKinds[0] ?? kind) : kind;
}

/** Notes by their likeliest kind, in reading order. */
export function byKind(entries: readonly Entry[]): [kind: string, entries: Entry[]][] {
  return [...groupBy(entries, likeliestKind)].sort(([a], [b]) => compareKinds(a, b));
}

/** The role that the authors gave to a whole section. "Bug fixes" has none, even if its only fix is a breaking one. */
function statedRole(blocks: readonly OutlineBlock[], isUrgent: IsUrgent): Alarm | "themes" | null {
  const entries = blocks.filter(isEntry);
  const alarm = shared(entries, (entry) => alarmOf(entry, isUrgent));
  const isMarked =
    entries.every(({ actionRequired }) => actionRequired) &&
    entries.some(({ kind }) => kind === UNCATEGORIZED);
  if (alarm && (alarm !== "action-required" || isMarked)) return alarm;
  const [first] = blocks;
  if (first && HIGHLIGHTS.test(headingsOf(first)[0] ?? "")) return "themes";
  if (!first || isEntry(first)) return null;
  // An opening text speaks for the section, unless it stands under a heading of its own.
  const prose = blocks.flatMap((block) => (isEntry(block) ? [] : block));
  const isOwn = headingsOf(first).length === 1;
  const role = isOwn ? first.role : shared(prose, (text) => text.role);
  if (role === "themes") return role;
  return isAlarm(role) && (isOwn || entries.every((entry) => alarmOf(entry, isUrgent))) ? role : null;
}

/**
 * Takes the blocks that belong at the top out of a section. A text goes along if its whole list, or every note, goes, and a list
 * follows a note that introduces it.
 */
function moveAlarms(
  blocks: readonly OutlineBlock[],
  moved: Map<Alarm, OutlineBlock[]>,
  isUrgent: IsUrgent,
): OutlineBlock[] {
  const ofAll = shared(blocks.filter(isEntry), (entry) => alarmOf(entry, isUrgent));
  const staying = new Set(
    blocks.flatMap((block) => (isEntry(block) && !alarmOf(block, isUrgent) ? pathOf(block) : [])),
  );
  const alarmOfList = (index: number): Alarm | null =>
    shared(introducedBy(blocks, index), (entry) => alarmOf(entry, isUrgent));
  const following = new Map<OutlineBlock, Alarm>();
  return blocks.filter((block, index) => {
    const own = isEntry(block) || !staying.has(pathOf(block)) ? alarmOf(block, isUrgent) : null;
    const alarm =
      following.get(block) ?? own ?? (block.section.length > 0 ? ofAll : null) ?? alarmOfList(index);
    if (own && isEntry(block)) for (const entry of introducedBy(blocks, index)) following.set(entry, own);
    if (alarm) append(moved, alarm, block);
    return !alarm;
  });
}

/** Blocks under no heading. The notes are sorted by kind, unless text between them depends on their order. */
function sortLoose(blocks: readonly OutlineBlock[]): Section[] {
  const section = (role: Role, members: OutlineBlock[], kind: string | null = null): Section[] =>
    members.length > 0 ? [{ heading: null, role, kind, blocks: members }] : [];
  const start = blocks.findIndex((block, index) => isEntry(block) || introducedBy(blocks, index).length > 0);
  if (start < 0) return section("overview", [...blocks]);
  const end = blocks.findLastIndex(isEntry) + 1;
  const middle = blocks.slice(start, end);
  const opening = section("overview", blocks.slice(0, start));
  if (!middle.every(isEntry) || middle.some(endsInColon))
    return [...opening, ...section("changes", blocks.slice(start))];
  return [
    ...opening,
    ...byKind(middle).flatMap(([kind, entries]) => section("changes", entries, kind)),
    ...section("more", blocks.slice(end)),
  ];
}

/** Fragments have no heading, so they join the section that the changelog has for their kind. */
function joinFragments(sections: readonly Section[]): Section[] {
  return sections.filter(({ heading, kind, blocks }) => {
    if (heading !== null || kind === null || kind === UNCATEGORIZED) return true;
    const titled = sections.find((other) => other.heading !== null && other.kind === kind);
    if (!titled || !blocks.every((block) => isEntry(block) && block.kind === kind)) return true;
    titled.blocks = [...titled.blocks, ...blocks];
    return false;
  });
}

function rankOf({ heading, role }: Section): number {
  if (role === "overview" && heading === null) return -1;
  return isAlarm(role) ? ALARMS.indexOf(role) : ALARMS.length + Number(role === "more" && heading === null);
}

/** A release's blocks as sections: its opening words, then the alarms, then the rest in the authors' order. */
export function sectionsOf(inFileOrder: readonly OutlineBlock[], isUrgent: IsUrgent): Section[] {
  const moved = new Map<Alarm, OutlineBlock[]>();
  const sections: Section[] = [];
  let followsNotes = false;
  for (const [heading, all] of groupBy(inFileOrder, (block) => headingsOf(block)[0] ?? null)) {
    const stated = heading === null ? null : statedRole(all, isUrgent);
    const blocks = isAlarm(stated) ? all : moveAlarms(all, moved, isUrgent);
    const entries = blocks.filter(isEntry);
    if (heading === null) sections.push(...sortLoose(blocks));
    else if (blocks.length > 0) {
      const role = stated ?? (entries.length > 0 ? "changes" : followsNotes ? "more" : "overview");
      const kind = role === "changes" ? shared(entries, (entry) => entry.kind) : null;
      sections.push({ heading, role, kind, blocks });
    }
    followsNotes ||= all.some(isEntry);
  }
  for (const [role, blocks] of moved) sections.push({ heading: null, role, kind: null, blocks });
  return joinFragments(sections).sort((a, b) => rankOf(a) - rankOf(b));
}
