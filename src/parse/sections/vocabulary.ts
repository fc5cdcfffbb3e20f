import type { SectionMeaning } from "../../dialects/definition.js";
import { memoize } from "../../util/memoize.js";
import type { ParseOptions } from "../options.js";
import { DEPENDENCY_ACTIONS, meaningNamed } from "./meanings.js";
import { kindNamed, kindOfBilingualTitle, normalizeTitle } from "./names.js";

/** The built-in section names with the project's own laid over them. */
export interface SectionVocabulary {
  meaningOf(title: string): SectionMeaning | undefined;
  /** The kind that a tag or a commit prefix names. */
  kindOf(word: string): string | undefined;
  /** Whether a line of Markdown names a section without being a heading: `BUG FIXES:`, `**Fixed bugs:**`. */
  isLabel(line: string): boolean;
  /** Whether a line is only the name of a kind or of breaking changes, in any marks or none: `*Fixed*`, `[Bug fixes]`. */
  namesKind(line: string): boolean;
}

const MAX_TITLE_LENGTH = 200;
/** What may follow the name of a kind: "Features (experimental)", "Fixes since 1.1". */
const REMARK = / \([^()]*\)$|(?<!changes) since v?\d.*/;
const LABEL = /^(?:(\*\*|__)([^*_]{2,50})\1:?|(\p{L}[\p{L} /&-]{1,40}[:：])|([A-Z][A-Z ]{2,40}))\s*$/u;

const NAME_IN_MARKS =
  /^(?!\s)[^\p{L}\d(]{0,8}(\p{Lu}[\p{L}-]{1,20}(?: [\p{L}&-]{1,20}){0,2})[^\p{L}\d.,;)]{0,8}$/u;
const TAG = /<\/?(?:b|strong|em|i|u)>/g;

export function createVocabulary(sections: ParseOptions["sections"] = {}): SectionVocabulary {
  const own = new Map(
    Object.entries(sections).map(([title, kind]) => [normalizeTitle(title) || title, kind]),
  );

  const meaningOf = memoize((title): SectionMeaning | undefined => {
    if (title.length > MAX_TITLE_LENGTH) return undefined;
    const name = normalizeTitle(title) || title;
    const meaning = meaningNamed(name);
    const ownKind = own.get(name);
    if (ownKind) return { kind: ownKind, ...(meaning?.actionRequired && { actionRequired: true }) };
    const kind =
      kindNamed(name) ??
      (meaning && !REMARK.test(name) ? undefined : kindOfBilingualTitle(name.replace(REMARK, "")));
    const action = DEPENDENCY_ACTIONS.get(name);
    return kind ? { ...meaning, kind, ...(action && { action }) } : meaning;
  });

  const kindOf = memoize((word: string) => own.get(normalizeTitle(word)) ?? kindNamed(normalizeTitle(word)));

  return {
    meaningOf,
    kindOf,
    isLabel(line): boolean {
      const [, , bold, withColon, capitals] = LABEL.exec(line) ?? [];
      const title = bold ?? withColon ?? capitals;
      // In lower case, "changes:" is the end of a wrapped sentence.
      if (title === undefined || (!bold && /^\p{Ll}/u.test(title))) return false;
      return meaningOf(title) !== undefined;
    },
    namesKind(line): boolean {
      const title = NAME_IN_MARKS.exec(line.replace(TAG, ""))?.[1];
      return (
        title !== undefined && (kindOf(title) !== undefined || meaningOf(title)?.actionRequired === true)
      );
    },
  };
}
