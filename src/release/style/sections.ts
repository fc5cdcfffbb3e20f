// Chooses the section for a new note: one that the changelog already uses, or a new one in the same style.
import type { ParsedEntry } from "../../model/index.js";
import { UNCATEGORIZED } from "../../model/kinds.js";
import type { ParseOptions } from "../../parse/index.js";
import { type Layout, linesIn, type ReleaseRange, type TitleRange } from "../../parse/layout.js";
import { meaningNamed } from "../../parse/sections/meanings.js";
import { normalizeTitle } from "../../parse/sections/names.js";
import { groupBy } from "../../util/collections.js";
import { CONVENTIONS, type Convention, GENERAL, KEEP_A_CHANGELOG } from "./conventions.js";

/** A note from a fragment. */
export interface PendingNote extends ParsedEntry {
  /** The settings of the tool that owns the fragment's folder. */
  folder?: { tool?: string; types?: Record<string, string>; issueFormat?: string | undefined } | undefined;
  /** Those numbers in `prs` that are known to be issues. */
  issueNumbers?: readonly number[];
}

/** A section's title, and the lines that write it. */
export interface SectionHeading {
  text: string;
  lines: string[];
  /** The names of the titles in the order that a tool's settings give them. */
  order?: string[];
}

/** Where a note goes, and which of its fields the titles there show. */
export interface Placement {
  /** The titles above the note, outermost first. */
  path: SectionHeading[];
  showsKind?: boolean;
  showsActionRequired?: boolean;
}

export interface Sections {
  /** `hasKindMark` is whether the note could show its kind by itself, as with `fix: `. */
  place(note: PendingNote, hasKindMark: boolean): Placement;
  /** Whether the first title stands before the second. */
  precedes(first: SectionHeading, second: string): boolean;
}

/** A section that the file has used for notes. */
interface UsedSection {
  title: TitleRange;
  path: SectionHeading[];
  uses: number;
}

/** Titles that say more than their kind. Only a note that names such a title goes under it. */
const TOO_NARROW =
  /\b(?:closed issues|test(?:s|ing)?|styl(?:e|ing)|revert|refactor|build|ci|internal|development|alpha|experimental|metrics|resources?|data sources?)\b/i;

/** A longer title that only one release has, or one with a version or a name in code, tells of that release. */
const MAX_TITLE_WORDS = 4;

/** `depth` is the heading level for a section where the file has none to copy. */
export function learnSections(recent: readonly ReleaseRange[], layout: Layout, depth: number): Sections {
  const current = atUsualLevel(usedSections(recent, layout), depth);
  const isBlank = recent.every(({ entries }) => entries.length === 0);
  const model =
    current.find(({ title }) => title.context.kind && !title.context.actionRequired) ?? current[0];
  const isFollowed = ({ pattern }: Convention): boolean =>
    current.some(({ title }) => pattern.test(title.text));
  const convention = CONVENTIONS.find(isFollowed) ?? (isBlank ? KEEP_A_CHANGELOG : GENERAL);
  const isInStyle = ({ title }: UsedSection): boolean =>
    title.context.actionRequired || title.depth === model?.title.depth;
  const used = model ? [...current, ...usedSections(layout.releases, layout).filter(isInStyle)] : [];
  const isByKind =
    isBlank || convention.fallback !== undefined || current.some(({ title }) => title.context.kind);

  function pathFor(text: string): SectionHeading[] {
    const same = used.find(({ title }) => sameName(title.text, text));
    return same?.path ?? (model ? titledLike(model.path, text) : [newHeading(text, depth)]);
  }

  /** towncrier prints the title of a note's type, below the name of its section if it has one. */
  function towncrierPlacement({ section, folder }: PendingNote, title: string): Placement {
    const key = (titles: string[]): string => titles.map(normalizeTitle).join("\n");
    const same = used.find(({ path }) => key(path.map(({ text }) => text)) === key(section));
    const isCopied = model?.path.length === 1 && section.length === 1;
    const path =
      same?.path ??
      (isCopied
        ? titledLike(model.path, title)
        : section.map((text, index) => newHeading(text, depth + index)));
    return {
      path: path.map((heading) => ({
        ...heading,
        order: Object.values(folder?.types ?? {}).map(normalizeTitle),
      })),
      showsKind: true,
      showsActionRequired: meaningNamed(normalizeTitle(title))?.actionRequired === true,
    };
  }

  function place(note: PendingNote, hasKindMark: boolean): Placement {
    const label = note.section.at(-1);
    if (label && note.folder?.tool === "towncrier") return towncrierPlacement(note, label);
    const found = findSection(note, used, convention);
    if (found) {
      const { kind, actionRequired } = found.title.context;
      return { path: found.path, showsKind: kind === note.kind, showsActionRequired: actionRequired };
    }
    if (note.actionRequired && convention.actionRequired)
      return { path: pathFor(convention.actionRequired), showsActionRequired: true };
    // A tool that gave the note a label would print a section for it, even in a file that has none yet.
    const needsSection = isByKind || (label !== undefined && !hasKindMark);
    const text = needsSection ? titleFor(note, convention, layout.options) : undefined;
    if (text) return { path: pathFor(text), showsKind: convention.fallback === undefined };
    return { path: current.find((section) => isForKind(section, undefined))?.path ?? [] };
  }

  return { place, precedes: learnOrder(layout.releases, convention) };
}

function newHeading(text: string, depth: number): SectionHeading {
  return { text, lines: [`${"#".repeat(depth)} ${text}`] };
}

function sameName(a: string, b: string): boolean {
  const singular = (title: string): string => normalizeTitle(title).replace(/e?s$/, "");
  return singular(a) === singular(b);
}

/** The sections that hold notes, the most used first. */
function usedSections(releases: readonly ReleaseRange[], layout: Layout): UsedSection[] {
  const used = releases.flatMap(({ titles, entries }) => {
    const paths = new Set(entries.map(({ section }) => section.join("\n")));
    return titles.filter(({ context }) => paths.has(context.section.join("\n")) && !context.narrative);
  });
  const pathOf = (title: TitleRange | undefined): SectionHeading[] =>
    title ? [...pathOf(title.parent), { text: title.text, lines: linesIn(layout, title) }] : [];
  return [...groupBy(used, ({ context }) => context.section.join("\n")).values()]
    .flatMap(([title, ...others]) => (title ? [{ title, path: pathOf(title), uses: others.length + 1 }] : []))
    .sort((a, b) => b.uses - a.uses);
}

function isNarrow({ title: { text, context }, path, uses }: UsedSection, kind?: string): boolean {
  const isSpecific = /\bv\d|\d\.\d|\b\d+\b(?! \w)|`/.test(path.at(-1)?.lines[0] ?? "");
  const isLong = !context.kind && !context.actionRequired && text.split(" ").length > MAX_TITLE_WORDS;
  return (
    (uses === 1 && (isSpecific || isLong)) ||
    (kind !== "failing-test" && path.some((own) => TOO_NARROW.test(own.text)))
  );
}

/** Leaves out a title that was once set at the releases' own level by mistake. */
function atUsualLevel(sections: readonly UsedSection[], depth: number): UsedSection[] {
  const hasDeeper = sections.some(({ title }) => title.depth === depth && title.context.kind);
  return sections.filter(
    ({ title, uses, path }) => !(hasDeeper && uses === 1 && title.depth < depth && path.length === 1),
  );
}

/** Whether a section is for any note of a kind, and not for one component or group. */
function isForKind(section: UsedSection, kind: string | undefined): boolean {
  const { context } = section.title;
  const isGeneral = context.scope === null && context.sigs.length === 0 && context.role !== "themes";
  return isGeneral && !isNarrow(section, kind) && !context.actionRequired && context.kind === kind;
}

function findSection(
  note: ParsedEntry,
  used: readonly UsedSection[],
  convention: Convention,
): UsedSection | undefined {
  const urgent = used
    .filter(({ title: { context } }) => context.actionRequired && context.scope === null)
    .filter((section) => !isNarrow(section));
  if (note.actionRequired && urgent.length > 0)
    return urgent.find(({ title }) => !title.context.kind) ?? urgent[0];
  const label = note.section.at(-1);
  const named = label === undefined ? undefined : used.find(({ title }) => sameName(title.text, label));
  if (named || convention.fallback) return named;
  const fitting = used.filter((section) => isForKind(section, note.kind));
  return (
    fitting.find(({ title }) => sameName(title.text, convention.titles.get(note.kind) ?? "")) ?? fitting[0]
  );
}

function titleFor(
  { kind, section }: ParsedEntry,
  convention: Convention,
  { sections = {} }: ParseOptions,
): string | undefined {
  const [label = ""] = section;
  if (convention.fallback)
    return convention.pattern.test(label) ? label : (convention.titles.get(kind) ?? convention.fallback);
  const configured = Object.keys(sections).find((title) => sections[title] === kind);
  const title = configured ?? convention.titles.get(kind) ?? GENERAL.titles.get(kind);
  if (title || kind === UNCATEGORIZED) return title;
  return kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll("-", " ");
}

/** Writes a new title like the last one of `path`: `**Fixed:**` gives `**Added:**`, and `FIXES:` gives `FEATURES:`. */
function titledLike(path: readonly SectionHeading[], title: string): SectionHeading[] {
  const { text: old = "", lines: [line = "", ...underline] = [] } = path.at(-1) ?? {};
  const text = /[A-Z]{3}/.test(old) && !/[a-z]/.test(old) ? title.toUpperCase() : title;
  const [opening] = /^[#*_ ]*/.exec(line) ?? [];
  const [closing] = /[*_:]{0,9}$/.exec(line.trimEnd()) ?? [];
  const lines = [
    `${opening}${text}${closing}`,
    ...underline.map((marks) => marks.charAt(0).repeat(text.length)),
  ];
  return [...path.slice(0, -1), { text, lines }];
}

/** Two titles take the order of the tool's settings, or else of most releases, or else of the convention. */
function learnOrder(releases: readonly ReleaseRange[], convention: Convention): Sections["precedes"] {
  const sequences = releases.map(({ titles }) => titles.map(({ text }) => text));
  const contexts = new Map(
    releases.flatMap(({ titles }) => titles.map(({ text, context }) => [text, context] as const)),
  );
  const rows = [...convention.titles, ...GENERAL.titles];
  const rank = (title: string): number => {
    const context = contexts.get(title);
    if (context?.actionRequired || title === convention.actionRequired) return -1;
    const index = rows.findIndex(([kind, text]) => sameName(text, title) || kind === context?.kind);
    return index < 0 ? rows.length : index;
  };
  return ({ text: a, order = [] }, b) => {
    if (order.includes(normalizeTitle(a)))
      return order.indexOf(normalizeTitle(a)) < order.indexOf(normalizeTitle(b));
    const both = sequences.filter((titles) => titles.includes(a) && titles.includes(b));
    const votes = both.reduce((sum, titles) => sum + Math.sign(titles.indexOf(b) - titles.indexOf(a)), 0);
    return (votes || rank(b) - rank(a)) > 0;
  };
}
