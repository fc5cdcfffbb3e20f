import type { ParsedEntry } from "../../model/index.js";
import { UNCATEGORIZED } from "../../model/kinds.js";
import type { ParseOptions } from "../../parse/index.js";
import { nameOf } from "../../parse/sections/names.js";
import { groupBy } from "../../util/collections.js";
import { type Layout, type Part, type Title, textsIn } from "../plan/layout.js";
import { FAMILIES, type Family, GENERAL, KEEP_A_CHANGELOG } from "./families.js";

/** A section's title, and the lines that write it. */
export interface Heading {
  text: string;
  lines: string[];
}

export interface Place {
  /** The titles above a note, outermost first. */
  path: Heading[];
  saysKind: boolean;
  saysUrgent: boolean;
}

export interface Sections {
  placeOf(note: ParsedEntry): Place;
  /** Whether the first title stands before the second. */
  precedes(a: string, b: string): boolean;
}

/** A section that the file has used for notes. */
interface Known {
  title: Title;
  path: Heading[];
  uses: number;
}

const NO_SECTION: Place = { path: [], saysKind: false, saysUrgent: false };
/** Titles that say more than their kind, and so take only a note that names them. */
const TOO_NARROW =
  /\b(?:closed issues|test(?:s|ing)?|styl(?:e|ing)|revert|refactor|build|ci|alpha|experimental|metrics|resources?|data sources?)\b/i;

interface Setting {
  layout: Layout;
  recent: readonly Part[];
  options: ParseOptions;
  /** The depth of a section in a file that has no note yet. */
  depth: number;
}

export function sectionsOf({ layout, recent, options, depth }: Setting): Sections {
  const current = knownSections(recent, layout);
  const isBlank = recent.every(({ entries }) => entries.length === 0);
  const model =
    current.find(({ title }) => title.context.kind && !title.context.actionRequired) ?? current[0];
  const hasSign = ({ sign }: Family): boolean => current.some(({ title }) => sign.test(title.text));
  const family = FAMILIES.find(hasSign) ?? (isBlank ? KEEP_A_CHANGELOG : GENERAL);
  const isInStyle = ({ title }: Known): boolean =>
    title.context.actionRequired || title.depth === model?.title.depth;
  const known = model ? [...current, ...knownSections(layout.parts, layout).filter(isInStyle)] : [];
  const isByKind = isBlank || family.rest !== undefined || current.some(({ title }) => title.context.kind);

  function create(text: string): Heading[] {
    const same = known.find(({ title }) => sameName(title.text, text));
    if (same) return same.path;
    return model ? titledLike(model.path, text) : [{ text, lines: [`${"#".repeat(depth)} ${text}`] }];
  }

  function placeOf(note: ParsedEntry): Place {
    const found = findSection(note, known, family);
    if (found) {
      const { kind, actionRequired } = found.title.context;
      return { path: found.path, saysKind: kind === note.kind, saysUrgent: actionRequired };
    }
    if (note.actionRequired && family.urgent)
      return { ...NO_SECTION, path: create(family.urgent), saysUrgent: true };
    const text = isByKind ? titleFor(note, family, options) : undefined;
    if (text) return { ...NO_SECTION, path: create(text), saysKind: true };
    return { ...NO_SECTION, path: current.find((section) => takes(section, undefined))?.path ?? [] };
  }

  return { placeOf, precedes: orderOf(layout.parts, family) };
}

function sameName(a: string, b: string): boolean {
  const singular = (title: string): string => nameOf(title).replace(/e?s$/, "");
  return singular(a) === singular(b);
}

/** The sections that hold notes, the most used first. */
function knownSections(parts: readonly Part[], layout: Layout): Known[] {
  const used = parts.flatMap(({ titles, entries }) => {
    const paths = new Set(entries.map(({ section }) => section.join("\n")));
    return titles.filter(({ context }) => paths.has(context.section.join("\n")) && !context.narrative);
  });
  const pathOf = (title: Title | undefined): Heading[] =>
    title ? [...pathOf(title.parent), { text: title.text, lines: textsIn(layout, title) }] : [];
  return [...groupBy(used, ({ context }) => context.section.join("\n")).values()]
    .flatMap(([title, ...others]) => (title ? [{ title, path: pathOf(title), uses: others.length + 1 }] : []))
    .sort((a, b) => b.uses - a.uses);
}

/** Whether a section is for any note of a kind, and not for one component or group. */
function takes({ title: { text, context } }: Known, kind: string | undefined): boolean {
  const isGeneral = context.scope === null && context.sigs.length === 0 && context.role !== "themes";
  const isNarrow = kind !== "failing-test" && TOO_NARROW.test(text);
  return isGeneral && !isNarrow && !context.actionRequired && context.kind === kind;
}

function findSection(note: ParsedEntry, known: readonly Known[], family: Family): Known | undefined {
  const urgent = known.filter(({ title: { context } }) => context.actionRequired && context.scope === null);
  if (note.actionRequired && urgent.length > 0)
    return urgent.find(({ title }) => !title.context.kind) ?? urgent[0];
  const label = note.section.at(-1);
  const named = label === undefined ? undefined : known.find(({ title }) => sameName(title.text, label));
  if (named || family.rest) return named;
  const fitting = known.filter((section) => takes(section, note.kind));
  return fitting.find(({ title }) => sameName(title.text, family.titles.get(note.kind) ?? "")) ?? fitting[0];
}

function titleFor(
  { kind, section }: ParsedEntry,
  family: Family,
  { sections = {} }: ParseOptions,
): string | undefined {
  const [label = ""] = section;
  if (family.rest) return family.sign.test(label) ? label : (family.titles.get(kind) ?? family.rest);
  const configured = Object.keys(sections).find((title) => sections[title] === kind);
  const title = configured ?? family.titles.get(kind) ?? GENERAL.titles.get(kind);
  if (title || kind === UNCATEGORIZED) return title;
  return kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll("-", " ");
}

/** A new title in the markup, and the capitals, of one that the file has. */
function titledLike(path: readonly Heading[], title: string): Heading[] {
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

/** The order that most releases with both titles have; failing that, the family's. */
function orderOf(parts: readonly Part[], family: Family): Sections["precedes"] {
  const sequences = parts.map(({ titles }) => titles.map(({ text }) => text));
  const contexts = new Map(
    parts.flatMap(({ titles }) => titles.map(({ text, context }) => [text, context] as const)),
  );
  const rows = [...family.titles, ...GENERAL.titles];
  const rank = (title: string): number => {
    const context = contexts.get(title);
    if (context?.actionRequired || title === family.urgent) return -1;
    const index = rows.findIndex(([kind, text]) => sameName(text, title) || kind === context?.kind);
    return index < 0 ? rows.length : index;
  };
  return (a, b) => {
    const both = sequences.filter((titles) => titles.includes(a) && titles.includes(b));
    const votes = both.reduce((sum, titles) => sum + Math.sign(titles.indexOf(b) - titles.indexOf(a)), 0);
    return (votes || rank(b) - rank(a)) > 0;
  };
}
