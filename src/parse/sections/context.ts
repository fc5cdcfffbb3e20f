import type { SectionMeaning } from "../../dialects/definition.js";

/** What the headings and labels above a note say about it. */
export interface SectionContext extends Omit<Required<SectionMeaning>, "kind" | "action"> {
  kind: string | undefined;
  action: SectionMeaning["action"];
  /** An index into the file's releases. */
  release: number | null;
  section: string[];
  sigs: string[];
  scope: string | null;
  /** Whether the innermost title is a label such as `BUG FIXES:`, not a heading. */
  isLabelled: boolean;
}

/**
 * Where a paragraph stands in a section that has no list of its own. One that is `aside` may well explain something
 * else: the lists of the subsections, or the code or table near it.
 */
export type Standing = "first" | "later" | "aside";

export function rootContext(release: number | null): SectionContext {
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

/** The kind that the sections give, unless it comes from a generic title such as "Changes". */
export function sectionKind({ kind, vague }: SectionContext): string | undefined {
  return vague ? undefined : kind;
}

/** The section of a list under a sentence such as "These are planned for 2.0:". */
export const PLANNED = "Planned";

/** An alert's flag, such as "Warning", is the title of its notes, and gives no kind or scope. */
export function underFlag(context: SectionContext, { flag }: { flag: string | undefined }): SectionContext {
  return flag ? { ...context, section: [...context.section, flag] } : context;
}
