// Tells whether a note or paragraph is about a security fault. In doubt it is, since a leak cannot be taken back.
import { footnoteLabelsIn, footnotesIn } from "../../markdown/footnotes.js";
import { tidy } from "../../meaning/sentences.js";
import { WEIGHTY_RULES } from "../../meaning/wording/kind-rules.js";
import type { Catalog, Entry, Prose } from "../../model/index.js";
import { findAdvisoryIds } from "../../util/advisory-ids.js";
import { groupBy } from "../../util/collections.js";

const SECURITY_TITLE = /secur|vulnerab|安全/i;
/** The last is Chinese for "vulnerability" or "security issue". */
const SECURITY_WORDING = [
  ...WEIGHTY_RULES.filter(({ kind }) => kind === "security").map(({ pattern }) => pattern),
  /漏洞|安全(?:问题|修复|风险)/,
];

function isFiledAsSecurity(note: Entry | Prose): boolean {
  const [kinds, scope] =
    "kind" in note ? [[note.kind, ...note.inferredKinds], note.scope] : [[note.role], null];
  return (
    kinds.includes("security") || [...note.section, scope ?? ""].some((title) => SECURITY_TITLE.test(title))
  );
}

/** An advisory's id counts wherever it stands: in a link, a heading, a footnote or the name of the fragment's file. */
export function createSecurityTest({ releases }: Catalog): (note: Entry | Prose) => boolean {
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
