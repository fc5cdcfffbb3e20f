import type { ResolvedConfig } from "../model/index.js";
import { ChangeloreError } from "../util/errors.js";
import { suggestion } from "../util/suggest.js";
import type { Vocabulary } from "./labels.js";
import { KIND_TRANSLATIONS } from "./strings/common.js";
import { STRINGS } from "./strings/index.js";

type Settings = Partial<Pick<ResolvedConfig, "kinds" | "groups" | "lang" | "strings">>;

/** A mistyped key or value name would leave the page as it was, with nothing to show why. */
function checkStrings(own: Record<string, string>, english: Record<string, string>): void {
  for (const [key, text] of Object.entries(own)) {
    if (!Object.hasOwn(english, key)) {
      throw new ChangeloreError(
        `strings: Found the unknown key "${key}".${suggestion(key, Object.keys(english))}`,
      );
    }
    const unknown = text.match(/\{\w+\}/g)?.find((name) => !english[key]?.includes(name));
    if (unknown)
      throw new ChangeloreError(`strings: Found ${unknown} in "${key}", which stands for "${english[key]}".`);
  }
}

function stringsIn(language: string): Record<string, string> {
  const rows: [string, { en: string } & Record<string, string>][] = Object.entries(STRINGS);
  return Object.fromEntries(rows.map(([key, row]) => [key, row[language] ?? row.en]));
}

/** The words that a config asks for. A language that changelore does not ship starts from English. */
export function vocabularyOf({ kinds = {}, groups, lang = "en", strings = {} }: Settings): Vocabulary {
  const [language = lang] = lang.toLowerCase().split("-");
  checkStrings(strings, stringsIn("en"));
  return {
    lang,
    strings: { ...stringsIn(language), ...strings },
    kinds: [
      ...Object.entries(KIND_TRANSLATIONS[language] ?? {}),
      ...Object.entries(kinds).flatMap(([id, { label }]): [string, string][] => (label ? [[id, label]] : [])),
    ],
    groupLabel: groups?.label ?? "SIG",
    groupNames: groups?.names ?? [],
  };
}
