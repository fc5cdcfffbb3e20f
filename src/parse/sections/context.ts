import { versionNumbers } from "../../versions/version.js";
import { releaseOf, type State } from "../state.js";
import type { Meaning } from "./meanings.js";

/** All that the headings and labels above a place say of it. */
export interface Context extends Omit<Required<Meaning>, "kind" | "action"> {
  kind: string | undefined;
  action: Meaning["action"];
  /** An index into the file's releases. */
  release: number | null;
  section: string[];
  sigs: string[];
  scope: string | null;
  /** Whether the innermost title is a line of text that stands for a heading. */
  isLabelled: boolean;
}

const MAX_SCOPE_WORDS = 3;
/** Every entry below a title holds a copy of it. */
const LONGEST_TITLE = 500;
const NO_COMPONENT =
  /^$|\b(?:changes|notes|updates|general|various|alpha|beta|stable)$|^(?:other|graduated)\b/i;

export function contextOf(release: number | null): Context {
  return {
    release,
    section: [],
    sigs: [],
    scope: null,
    kind: undefined,
    action: undefined,
    role: "other",
    vague: false,
    actionRequired: false,
    narrative: false,
    noNotes: false,
    generated: false,
    isLabelled: false,
  };
}

/** The kind that the sections give, unless it is only that of a filler title. */
export function sectionKind({ kind, vague }: Context): string | undefined {
  return vague ? undefined : kind;
}

/** The part of a title's meaning that holds where it stands. */
function applicable(meaning: Meaning, outer: Context, state: State): Meaning {
  // A theme's title is free text: "Deprecation of PodSecurityPolicy" opens no list of deprecations.
  if (outer.role === "themes" && outer.narrative) return {};
  if (outer.role === "dependencies" && meaning.action) return { action: meaning.action };
  // In Kubernetes' notes, "Other" and "Changes" only divide a page.
  if (meaning.vague && (outer.kind !== undefined || state.hasFullTrailers)) return {};
  if (outer.generated && meaning.role === "dependencies") return { kind: "dependency" };
  return meaning.kind ? { vague: false, ...meaning } : meaning;
}

/** "Major Changes" break things in a major release, and wherever Changesets writes them. Elsewhere they are just large. */
function meansOnlyLarge(title: string, outer: Context, state: State): boolean {
  if (!/^major changes:?$/i.test(title) || state.hasFullTrailers) return false;
  const [, ...lower] = versionNumbers(releaseOf(outer, state)?.version ?? "");
  return lower.some((number) => number > 0) && !state.hasPatchSections();
}

function componentIn(title: string): string | undefined {
  const name = title.replace(/^(?:package|:[a-z_]+:) /i, "").replace(/[:：]$/, "");
  return !NO_COMPONENT.test(name) && name.split(" ").length <= MAX_SCOPE_WORDS ? name : undefined;
}

/** The context below one more title. */
export function enter(outer: Context, written: string, state: State): Context {
  const title = written.length > LONGEST_TITLE ? `${written.slice(0, LONGEST_TITLE)}…` : written;
  const inner = { ...outer };
  inner.section = [...outer.section, title];
  const meaning = state.vocabulary.meaningOf(title);
  const sig = state.groups.named(title);
  // "Testing" is a SIG where there are SIGs, but "Security" and "Docs" stay kinds.
  if (sig && (meaning?.kind ?? "other") === "other") Object.assign(inner, { sigs: [sig], scope: null });
  else if (meaning) Object.assign(inner, applicable(meaning, outer, state));
  else if (!outer.narrative) inner.scope = componentIn(title) ?? null;
  if (meansOnlyLarge(title, outer, state))
    return { ...inner, actionRequired: outer.actionRequired, role: outer.role };
  return inner;
}
