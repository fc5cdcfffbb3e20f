import type { SectionMeaning } from "../../dialects/definition.js";
import { versionNumbers } from "../../versions/version.js";
import { type ParseState, releaseOf } from "../state.js";
import type { SectionContext } from "./context.js";

const MAX_SCOPE_WORDS = 3;
/** Longer titles are shortened, because every entry below a title stores a copy of it. */
const MAX_TITLE_LENGTH = 500;
const NO_COMPONENT =
  /^$|\b(?:changes|notes|updates|general|various|alpha|beta|stable)$|^(?:other|graduated)\b/i;
const NAMES_NOTES = /\b(?:changes|features|fixes|added|changed|fixed|removed|deprecated)\W*$/i;

/** The part of a title's meaning that applies inside the outer section. */
function applicable(
  title: string,
  meaning: SectionMeaning,
  outer: SectionContext,
  state: ParseState,
): SectionMeaning {
  // A theme's title is free text: "Deprecation of PodSecurityPolicy" opens no list of deprecations.
  if (outer.role === "themes" && outer.narrative) return {};
  if (outer.role === "dependencies" && meaning.action) return { action: meaning.action };
  // In Kubernetes' notes, "Other" and "Changes" only divide a page.
  const endsFixes = (outer.kind === "bug" || outer.kind === "security") && /^other changes:?$/i.test(title);
  const isOfOuterKind = outer.kind !== undefined && !endsFixes;
  if (meaning.vague && (isOfOuterKind || !state.dialect.genericHeadingKinds)) return {};
  if (outer.generated && meaning.role === "dependencies") return { kind: "dependency" };
  return meaning.kind ? { vague: false, ...meaning } : meaning;
}

/** Whether "Major Changes" means large and not breaking, as it does outside x.0.0 unless the dialect says otherwise. */
function meansOnlyLarge(title: string, outer: SectionContext, state: ParseState): boolean {
  if (
    !/^major changes(?: \((?!.*(?:break|incompat))[^()]*\))?:?$/i.test(title) ||
    state.dialect.majorChangesBreak
  )
    return false;
  const [, ...lower] = versionNumbers(releaseOf(outer, state)?.version ?? "");
  return lower.some((number) => number > 0);
}

function componentIn(title: string): string | undefined {
  const name = title.replace(/^(?:package|:[a-z_]+:) /i, "").replace(/[:：]$/, "");
  return !NO_COMPONENT.test(name) && name.split(" ").length <= MAX_SCOPE_WORDS ? name : undefined;
}

/** The context inside a section with this title. */
export function enterSection(outer: SectionContext, written: string, state: ParseState): SectionContext {
  const title = written.length > MAX_TITLE_LENGTH ? `${written.slice(0, MAX_TITLE_LENGTH)}…` : written;
  const inner = { ...outer };
  inner.section = [...outer.section, title];
  const meaning = state.vocabulary.meaningOf(title);
  // Notes may follow the contributors one level too deep.
  if (outer.noNotes && meaning && !meaning.noNotes && NAMES_NOTES.test(title)) inner.noNotes = false;
  const sig = state.groups.named(title);
  // "Testing" is a SIG where there are SIGs, but "Security" and "Docs" stay kinds.
  if (sig && (meaning?.kind ?? "other") === "other") Object.assign(inner, { sigs: [sig], scope: null });
  else if (meaning) Object.assign(inner, applicable(title, meaning, outer, state));
  else if (!outer.narrative) inner.scope = componentIn(title) ?? null;
  if (meansOnlyLarge(title, outer, state))
    return { ...inner, actionRequired: outer.actionRequired, role: outer.role };
  return inner;
}
