import type { Entry, Prose, Release } from "../../../model/index.js";
import { UNCATEGORIZED } from "../../../model/kinds.js";
import { compareText, groupBy } from "../../../util/collections.js";
import { proseAnchor } from "../../../view/addresses.js";
import type { Labels } from "../../../view/labels.js";
import { withEmoji } from "../../markdown/emoji.js";
import { type Anchored, createIds, idsBySourceSlug, kindAnchor, standardAnchors } from "./anchors.js";
import { endsInColon, headingsOf, type IsUrgent, isEntry, type OutlineBlock } from "./blocks.js";
import { byKind, type Role, type Section, sectionsOf } from "./sections.js";

export { endsInColon, isAlarm, isEntry, type OutlineBlock } from "./blocks.js";

/** A run of blocks under one inner heading. */
export interface Part extends Anchored {
  /** Null for the blocks that stand right under the group's title. */
  title: string | null;
  /** The kind that its title names, where the notes were sorted by kind. */
  kind: string | null;
  blocks: OutlineBlock[];
}

export interface Group extends Anchored {
  /** The authors' heading, or ours where they gave none. Null for the words that open a release. */
  title: string | null;
  role: Role;
  /** The kind of all its notes, if they have one. */
  kind: string | null;
  entryCount: number;
  parts: Part[];
}

/** A release's text as its authors arranged it, but with what is urgent first. */
export interface Outline {
  groups: Group[];
  /** Prose that belongs with the folded dependencies and downloads. */
  asides: Map<string, Prose[]>;
  /** The prose among the asides that carries an anchor. */
  asideIds: Map<Prose, string>;
  /** The page's anchors by the slug that a heading has in the source. */
  anchors: Map<string, string>;
}

interface OutlineOptions {
  labels: Labels;
  /** Advisories are shown in the security group, so that group must exist even if it has no entries. */
  hasAdvisories: boolean;
  isUrgent: IsUrgent;
}

type Run = Pick<Part, "title" | "kind" | "blocks">;

const ASIDES = new Set(["dependencies", "downloads"]);
/** Headings that say nothing of their notes. A long list under one is sorted by kind. */
const CATCH_ALL = /^(?:what['’]s changed|(?:other )?(?:notable )?changes|change ?log(?: since .*)?)$/i;
const LONG_LIST = 8;

function kindTitle(kind: string, isOnlyOne: boolean, labels: Labels): string {
  if (kind !== UNCATEGORIZED) return labels.kind(kind);
  return labels.text(isOnlyOne ? "page.changes" : "page.otherChanges");
}

function titleOf(section: Section, all: readonly Section[], labels: Labels): string | null {
  const { heading, role, kind } = section;
  if (heading !== null) return withEmoji(heading);
  const isOnlyOne = !all.some((other) => other !== section && other.role === role);
  switch (role) {
    case "security":
      return labels.text("security");
    case "action-required":
      return labels.text(isOnlyOne ? "actionRequired" : "page.moreAction");
    case "known-issues":
      return labels.text("knownIssues");
    case "changes":
      return kindTitle(kind ?? UNCATEGORIZED, isOnlyOne, labels);
    default:
      return role === "more" ? labels.text("page.more") : null;
  }
}

function runsByKind({ heading, blocks }: Section, labels: Labels): Run[] | undefined {
  if (!CATCH_ALL.test(heading ?? "") || blocks.length < LONG_LIST) return undefined;
  if (!blocks.every(isEntry) || blocks.some((block) => headingsOf(block).length > 1 || endsInColon(block)))
    return undefined;
  const kinds = byKind(blocks);
  if (kinds.length < 2) return undefined;
  return kinds.map(([kind, entries]) => ({ title: kindTitle(kind, false, labels), kind, blocks: entries }));
}

/** How many of the outer headings all the blocks share. */
function sharedDepth(blocks: readonly OutlineBlock[]): number {
  const [first = [], ...others] = blocks.map(headingsOf);
  const differs = first.findIndex((heading, depth) => others.some((other) => other[depth] !== heading));
  return differs < 0 ? first.length : differs;
}

function runsByHeading({ heading, blocks }: Section, groupTitle: string | null): Run[] {
  const outer = heading === null ? 0 : 1;
  const shared = Math.max(outer, sharedDepth(blocks));
  const titleOfRun = (block: OutlineBlock, from: number): string =>
    withEmoji(
      headingsOf(block)
        .slice(from)
        .map((title) => title.replace(/[:：]$/, ""))
        .join(" › "),
    );
  const runs: Run[] = [];
  let current: string | undefined;
  for (const block of blocks) {
    const path = headingsOf(block).join("\n");
    if (path !== current) {
      // A heading that all share is printed once. Blocks that return from an inner heading would seem to stand
      // under that, so they get the outer one again.
      const title =
        runs.length === 0
          ? titleOfRun(block, outer)
          : titleOfRun(block, shared) || titleOfRun(block, outer) || groupTitle;
      runs.push({ title: title || null, kind: null, blocks: [] });
    }
    runs.at(-1)?.blocks.push(block);
    current = path;
  }
  return runs;
}

/** The ids that suit a section, the best first. */
function wishesOf({ heading, role, kind }: Section): string[] {
  const named = heading === null ? [] : [proseAnchor({ section: [heading] })];
  if (role !== "changes") return [role, ...named];
  return heading !== null && (kind ?? UNCATEGORIZED) === UNCATEGORIZED
    ? named
    : [kindAnchor(kind ?? UNCATEGORIZED), ...named];
}

export function outlineOf(
  release: Release | null,
  entries: readonly Entry[],
  { labels, hasAdvisories, isUrgent }: OutlineOptions,
): Outline {
  const prose = release?.prose ?? [];
  const aside = prose.filter(({ role }) => ASIDES.has(role));
  const blocks = [...entries, ...prose.filter(({ role }) => !ASIDES.has(role))].sort(
    (a, b) =>
      Number("fromGuide" in a) - Number("fromGuide" in b) ||
      compareText(a.source.file, b.source.file) ||
      a.source.line - b.source.line,
  );
  const sections = sectionsOf(blocks, isUrgent);
  if (hasAdvisories && !sections.some(({ role }) => role === "security"))
    sections.unshift({ heading: null, role: "security", kind: null, blocks: [] });

  const standard = standardAnchors([...sections.flatMap((section) => section.blocks), ...aside], isUrgent);
  // The anchor of a text is kept for the heading that has that text.
  const ids = createIds((id, own) => {
    const block = standard.get(id);
    return (
      id.startsWith("s-") &&
      block !== undefined &&
      !isEntry(block) &&
      proseAnchor(block) === id &&
      !own.includes(block)
    );
  });
  const groups = sections.map((section): Group => {
    const { role } = section;
    const kind = section.kind === UNCATEGORIZED ? null : section.kind;
    const title = titleOf(section, sections, labels);
    const id = ids.take(wishesOf(section), section.blocks);
    const parts = (runsByKind(section, labels) ?? runsByHeading(section, title)).map((run): Part => {
      if (run.title === null) return { ...run, id, aliases: [] };
      const wish =
        run.kind === null ? proseAnchor({ section: run.title.split(" › ") }) : kindAnchor(run.kind);
      return { ...run, id: ids.take([wish], run.blocks), aliases: [] };
    });
    return { id, aliases: [], title, role, kind, entryCount: section.blocks.filter(isEntry).length, parts };
  });

  // A link to the first part of a group leads to the group's title.
  const headingOf = new Map<OutlineBlock, Anchored>(
    groups.flatMap((group) =>
      group.parts.flatMap((part, index) =>
        part.blocks.map((block) => [block, index > 0 ? part : group] as const),
      ),
    ),
  );
  const asideIds = new Map<Prose, string>();
  for (const [id, block] of standard) {
    if (ids.taken.has(id) || ASIDES.has(id)) continue;
    if (headingOf.has(block) || isEntry(block)) headingOf.get(block)?.aliases.push(id);
    else asideIds.set(block, id);
  }
  const asides = groupBy(aside, ({ role }): string => role);
  return { groups, asides, asideIds, anchors: idsBySourceSlug(groups.flatMap((group) => group.parts)) };
}
