// Chooses the dialect that a file is read in. To add a dialect, define it and add it to DIALECTS.
import type { Dialect, DialectName, DialectSetting } from "../model/index.js";
import { ChangeloreError } from "../util/errors.js";
import { quote } from "../util/quote.js";
import type { DialectDefinition } from "./definition.js";
import { KUBERNETES } from "./kubernetes/dialect.js";
import { CHANGESETS, STANDARD } from "./standard.js";

/** Where a file shows signs of several, the first wins. */
export const DIALECTS: ReadonlyMap<DialectName, DialectDefinition> = new Map([
  ["kubernetes", KUBERNETES],
  ["changesets", CHANGESETS],
  ["standard", STANDARD],
]);

/** The parts of a file that may decide its dialect. */
export interface FileStructure {
  headings: readonly string[];
  /** The whole text if it has no release heading, and otherwise undefined: in a changelog, no note has a say. */
  excerpt: string | undefined;
}

export interface DialectChoice {
  name: DialectName;
  /** Completes the sentence "It is read in this dialect, because …". */
  reason: string;
  switches: Dialect;
}

function detect({ headings, excerpt = "" }: FileStructure): Omit<DialectChoice, "switches"> {
  for (const [name, definition] of DIALECTS) {
    const heading = headings.find((title) => definition.headings.some(({ pattern }) => pattern.test(title)));
    if (heading) return { name, reason: `it has the heading ${quote(heading)}` };
    for (const { pattern, examples } of definition.noteEndings) {
      if (excerpt.split("\n").filter((line) => pattern.test(line)).length < 2) continue;
      return { name, reason: `it has no release heading, and several notes end like "${examples[0]}"` };
    }
  }
  return { name: "standard", reason: "it has no heading that marks another dialect" };
}

/** A config is checked when it is loaded, but a caller of `parseChangelog` may pass anything. */
function refuse(what: string, found: unknown, known: Iterable<string>): never {
  throw new ChangeloreError(
    `Unknown ${what} ${quote(String(found))}. Expected one of: ${[...known].join(", ")}.`,
  );
}

/** The dialect that the setting names, or else the one that the file shows, with the setting's switches laid over it. */
export function chooseDialect(setting: DialectSetting | undefined, file: FileStructure): DialectChoice {
  const { extends: named, ...overrides } =
    typeof setting === "string" ? { extends: setting } : { ...setting };
  const { name, reason } =
    named === undefined ? detect(file) : { name: named, reason: "the config names it" };
  const switches = { ...(DIALECTS.get(name) ?? refuse("dialect", name, DIALECTS.keys())).switches };
  for (const [key, value] of Object.entries(overrides)) {
    if (!Object.hasOwn(switches, key)) refuse("dialect switch", key, Object.keys(switches));
    if (value !== undefined) switches[key as keyof Dialect] = value;
  }
  const set = Object.keys(overrides).join(", ");
  return { name, reason: set ? `${reason}; the config sets ${set}` : reason, switches };
}
