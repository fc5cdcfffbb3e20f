import GithubSlugger, { slug } from "github-slugger";
import type { Entry, Prose, Release } from "../../model/index.js";
import { compareKinds, UNCATEGORIZED } from "../../model/kinds.js";
import { compareText, groupBy } from "../../util/collections.js";
import type { Labels } from "../../view/labels.js";

export type OutlineBlock = Entry | Prose;

/** A run of blocks under one heading of the source. */
export interface Part {
  id: string;
  /** Null if it would only repeat the group's title. */
  title: string | null;
  blocks: OutlineBlock[];
}

export interface Group {
  id: string;
  title: string;
  /** The kind that it collects, where it is one of the changes by kind. */
  kind: string | null;
  entryCount: number;
  parts: Part[];
}

/** A release's text in the order that an operator needs it. */
export interface Outline {
  groups: Group[];
  /** Prose that belongs with the folded dependencies and downloads. */
  asides: Map<string, Prose[]>;
  /** The page's anchors by the slug that a heading has in the source. */
  anchors: Map<string, string>;
}

const KIND_PREFIX = "kind-";
const LEADING_GROUPS = new Map([
  ["security", "Security"],
  ["action-required", "Action required"],
  ["known-issues", "Known issues"],
  ["themes", "Themes"],
  ["overview", "Overview"],
]);
const LEADING_ORDER = [...LEADING_GROUPS.keys()];
/** Prose with no role that follows the last note, such as a list of contributors. */
const CLOSING_GROUP = "more";
const ASIDES = new Set(["dependencies", "downloads"]);

export function isEntry(block: OutlineBlock): block is Entry {
  return "id" in block;
}

function groupOfEntry(entry: Entry, isUrgent: OutlineOptions["isUrgent"]): string {
  if (entry.kind === "known-issue") return "known-issues";
  if (entry.kind === "security") return "security";
  return isUrgent(entry) ? "action-required" : KIND_PREFIX + entry.kind;
}

/** Prose with no role joins the entries of its section. If there are none, it goes before or after all entries, as in the file. */
function groupOfProse(
  prose: Prose,
  bySection: ReadonlyMap<string, Entry[]>,
  last: Entry | undefined,
  isUrgent: OutlineOptions["isUrgent"],
): string {
  if (prose.role !== "other") return prose.role;
  const neighbours = prose.section.length > 0 ? (bySection.get(prose.section.join("\n")) ?? []) : [];
  const neighbour = neighbours.find((entry) => !isUrgent(entry)) ?? neighbours[0];
  if (neighbour) return groupOfEntry(neighbour, isUrgent);
  return last?.source.file === prose.source.file && last.source.line < prose.source.line
    ? CLOSING_GROUP
    : "overview";
}

function compareGroups(a: string, b: string): number {
  const rank = (id: string): number =>
    LEADING_GROUPS.has(id) ? LEADING_ORDER.indexOf(id) : LEADING_ORDER.length + Number(id === CLOSING_GROUP);
  return rank(a) - rank(b) || compareKinds(a.slice(KIND_PREFIX.length), b.slice(KIND_PREFIX.length));
}

/** How many of the outer headings all the blocks share. */
function sharedDepth(blocks: readonly OutlineBlock[]): number {
  const first = blocks[0]?.section ?? [];
  const differs = first.findIndex((heading, depth) =>
    blocks.some((block) => block.section[depth] !== heading),
  );
  return differs < 0 ? first.length : differs;
}

function splitIntoParts(id: string, blocks: readonly OutlineBlock[], slugger: GithubSlugger): Part[] {
  const shared = sharedDepth(blocks);
  const parts: Part[] = [];
  for (const block of blocks) {
    // A shared heading only restates the group's title, unless it is the name of a theme or of a text.
    const named =
      id === "overview" ||
      id === CLOSING_GROUP ||
      (!isEntry(block) && block.section.length > 1 && id === "themes");
    const title =
      block.section.slice(named ? Math.min(shared, block.section.length - 1) : shared).join(" › ") || null;
    const last = parts.at(-1);
    if (last && last.title === title) last.blocks.push(block);
    else parts.push({ id: title === null ? id : `s-${slugger.slug(title)}`, title, blocks: [block] });
  }
  return parts;
}

function listAnchors(groups: readonly Group[]): Map<string, string> {
  const anchors = new Map<string, string>();
  for (const part of groups.flatMap((group) => group.parts)) {
    for (const heading of new Set(part.blocks.flatMap((block) => block.section))) {
      if (!anchors.has(slug(heading))) anchors.set(slug(heading), part.id);
    }
  }
  return anchors;
}

function titleOfKind(kind: string, labels: Labels): string {
  return kind === UNCATEGORIZED ? "Changes" : labels.kind(kind);
}

interface OutlineOptions {
  labels: Labels;
  /** Advisories are shown in the security group, so that group must exist even if it has no entries. */
  hasAdvisories: boolean;
  isUrgent(entry: Entry): boolean;
}

export function outlineOf(
  release: Release | null,
  entries: readonly Entry[],
  { labels, hasAdvisories, isUrgent }: OutlineOptions,
): Outline {
  const prose = release?.prose ?? [];
  const bySection = groupBy(entries, (entry) => entry.section.join("\n"));
  const blocks = [...entries, ...prose.filter(({ role }) => !ASIDES.has(role))].sort(
    (a, b) => compareText(a.source.file, b.source.file) || a.source.line - b.source.line,
  );
  const grouped = groupBy(blocks, (block) =>
    isEntry(block) ? groupOfEntry(block, isUrgent) : groupOfProse(block, bySection, entries.at(-1), isUrgent),
  );
  if (hasAdvisories && !grouped.has("security")) grouped.set("security", []);
  const slugger = new GithubSlugger();
  const groups = [...grouped]
    .sort(([a], [b]) => compareGroups(a, b))
    .map(([key, members]): Group => {
      const kind = key.startsWith(KIND_PREFIX) ? key.slice(KIND_PREFIX.length) : null;
      const id = slugger.slug(key);
      const title = kind === null ? (LEADING_GROUPS.get(key) ?? "More") : titleOfKind(kind, labels);
      const parts = splitIntoParts(id, members, slugger);
      return { id, title, kind, entryCount: members.filter(isEntry).length, parts };
    });
  const asides = groupBy(
    prose.filter(({ role }) => ASIDES.has(role)),
    ({ role }): string => role,
  );
  return { groups, asides, anchors: listAnchors(groups) };
}
