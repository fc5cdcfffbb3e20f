// Tells whether a note or paragraph is about a security fault. In doubt it is, since a leak cannot be taken back.
import { footnoteLabelsIn, footnotesIn } from "../../markdown/footnotes.js";
import { tidy } from "../../meaning/sentences.js";
import { WEIGHTY_RULES } from "../../meaning/wording/kind-rules.js";
import type { Catalog, Entry, Prose } from "../../model/index.js";
import { findAdvisoryIds } from "../../util/advisory-ids.js";
import { groupBy } from "../../util/collections.js";

const SECURITY_TITLE = /secur|sec[uri]{2,3}ty|vulnerab|安全/i;
const SECURITY_FILE = /(?:^|\/)(?:\d+[._-])?security[._-][^/]*$/i;
/** More than it takes to infer the kind. The last is Chinese for "vulnerability" or "security issue". */
const SECURITY_WORDING = [
  ...WEIGHTY_RULES.filter(({ kind }) => kind === "security").map(({ pattern }) => pattern),
  /\[security\]|^\W*security [-–—] |\bcwe-\d|\battackers?\b|\bmalicious|\bexploit(?:ed|able)\b/,
  /\b(?:unauthenticated|unauthori[sz]ed|unprivileged|anonymous) \w+ (?:could|w(?:as|ere) able to)\b/,
  /\b(?:buffer|heap) (?:over(?:flow|run|-?read)|underflow)|\buse[ -]after[ -]free\b|\bout[ -]of[ -]bounds (?:read|write)/,
  /漏洞|安全(?:问题|修复|风险)/,
];
/** A closing colon. Only the definitions of links may follow it. */
const LEADS_IN = /:[*_]{0,2}(?:$|\n\n\[[^\]]+\]: )/;

function isFiledAsSecurity(note: Entry | Prose): boolean {
  const [kinds, scope] =
    "kind" in note ? [[note.kind, ...note.inferredKinds], note.scope] : [[note.role], null];
  return (
    kinds.includes("security") ||
    SECURITY_FILE.test(note.source.file) ||
    [...note.section, scope ?? ""].some((title) => SECURITY_TITLE.test(title))
  );
}

/** An advisory's id counts wherever it stands: in a link, a heading, a footnote or the name of the fragment's file. */
function createSecurityTest({ releases }: Catalog): (note: Entry | Prose) => boolean {
  const footnotes = groupBy(
    releases.flatMap(({ prose }) => prose).flatMap(({ markdown }) => footnotesIn(markdown)),
    ({ label }) => label,
  );
  return (note) => {
    const own = [...new Set(footnoteLabelsIn(note.markdown))].flatMap((label) => footnotes.get(label) ?? []);
    const text = [note, ...own].map(({ markdown }) => markdown).join("\n");
    return (
      isFiledAsSecurity(note) ||
      SECURITY_WORDING.some((pattern) => pattern.test(tidy(text))) ||
      findAdvisoryIds(`${text}\n${JSON.stringify(note)}`).length > 0
    );
  };
}

/**
 * Those of some notes and paragraphs that are on security, with their details: the text after one, and the rest of its
 * section if it ends in a colon.
 */
export function blocksOnSecurity(blocks: readonly (Entry | Prose)[], catalog: Catalog): Set<Entry | Prose> {
  const isOnSecurity = createSecurityTest(catalog);
  const found = new Set<Entry | Prose>();
  const inOrder = blocks.toSorted((a, b) => a.source.line - b.source.line);
  for (const section of groupBy(inOrder, ({ source, section }) =>
    [source.file, ...section].join("\n"),
  ).values()) {
    let isIntroduced = false;
    let followsOne = false;
    for (const block of section) {
      followsOne = isIntroduced || (followsOne && !("kind" in block)) || isOnSecurity(block);
      isIntroduced ||= followsOne && LEADS_IN.test(block.markdown);
      if (followsOne) found.add(block);
    }
  }
  return found;
}
