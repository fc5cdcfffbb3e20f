// The short cuts for regular lines. Where one gives undefined or false, its caller reads the node in the usual way.

import type { ListItem, TableRow } from "mdast";
import { collapseWhitespace } from "../../markdown/plain.js";
import type { Download } from "../../model/index.js";
import { MAY_ASK_FOR_ACTION } from "../entries/action-signs.js";
import type { NoteContent } from "../entries/entry.js";
import { readPrefix } from "../entries/prefixes.js";
import type { SectionContext } from "../sections/context.js";
import type { ParseState } from "../state.js";
import { matchRegular } from "./node.js";
import { CONTENTS, DEPENDENCY, DOWNLOAD, NOTE } from "./patterns.js";

/** Texts and endings that need the general reader. */
const IRREGULAR = /GH-| ![1-9]|\/issues\/|www\.|(?:PR|request|issue)[ -]?\d|\{[{%]|^[\da-f]{7}/i;
const UNTIDY_END = ",(–—-";

/**
 * A short cut for four in five of Kubernetes' notes: one paragraph of words and code with a well-formed trailer.
 * It gives what `readDraft` gives, in a fraction of the time, and a test holds the two to that.
 */
export function readRegularNote(
  item: ListItem,
  context: SectionContext,
  state: ParseState,
): NoteContent | undefined {
  const match = matchRegular(item, NOTE, state);
  if (!match) return undefined;
  const [, words = "", number, url = null, repository = null, login = "", profile = null, groups] = match;
  const plain = words.replaceAll("`", "");
  const text = collapseWhitespace(plain);
  if (
    IRREGULAR.test(text) ||
    MAY_ASK_FOR_ACTION.test(text) ||
    /[}:]`/.test(words) ||
    UNTIDY_END.includes(text.slice(-1))
  )
    return undefined;
  if (groups && state.options.groups) return undefined;
  const style = words.startsWith("`") ? "inlineCode" : "text";
  const prefix = readPrefix(`${plain} `, 0, { styleAt: () => style, context, state });
  if (prefix.end > 0) return undefined;

  return {
    text,
    markdown: words.replaceAll("\n  ", "\n").trimEnd(),
    prefix,
    credits: {
      prs: [{ number: Number(number), repository, url }],
      authors: [{ login, url: profile }],
      issues: [],
      commits: [],
    },
    groups: groups ? [groups] : [],
    saysActionRequired: false,
  };
}

export function isRegularNote(item: ListItem, state: ParseState): boolean {
  return matchRegular(item, NOTE, state) !== undefined;
}

export function isRegularContents(item: ListItem, state: ParseState): boolean {
  return matchRegular(item, CONTENTS, state) !== undefined;
}

/** The plain text and the link of a bullet such as `name: old → new`. */
export function readRegularDependency(
  item: ListItem,
  state: ParseState,
): { text: string; url: string | null } | undefined {
  const [, name, bare, linked, url = null] = matchRegular(item, DEPENDENCY, state) ?? [];
  return name ? { text: `${name}: ${bare ?? linked}`, url } : undefined;
}

export function readRegularDownload(
  row: TableRow,
  algorithm: string,
  state: ParseState,
): Omit<Download, "group"> | undefined {
  const [, name, url = null, , value = ""] = matchRegular(row, DOWNLOAD, state) ?? [];
  return name ? { name, url, hashes: [{ algorithm, value }] } : undefined;
}
