import { stripComments } from "../markdown/comments.js";
import { collapseWhitespace } from "../markdown/plain.js";
import type { Catalog, Diagnostic, Entry, Release } from "../model/index.js";
import { MAX_INFERRED_KINDS, UNCATEGORIZED } from "../model/kinds.js";
import { findAdvisoryIds } from "../util/advisory-ids.js";
import { unique } from "../util/collections.js";
import { versionOfId } from "../versions/ancestry.js";
import { UNRELEASED } from "../versions/version.js";

const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
/** A long quotation in a message is cut short, as in `Found "a <!-- b…"; expected…`. */
const QUOTED_COMMENT = /<!--[\s\S]*?(?:-->|(?=…")|$)/g;

/** A fragment's front matter is not Markdown, so its fields come with any comment that was typed in them. */
function cleanFields(entry: Entry): Entry {
  if (!`${entry.kind}${entry.scope}`.includes("<!--")) return entry;
  const clean = (value: string): string => collapseWhitespace(value.replace(COMMENT, ""));
  return {
    ...entry,
    kind: clean(entry.kind) || UNCATEGORIZED,
    scope: (entry.scope && clean(entry.scope)) || null,
  };
}

function cleanEntry(entry: Entry): Entry {
  const markdown = stripComments(entry.markdown);
  if (markdown === entry.markdown) return entry;
  // The plain text may have the comment too, as from an image's description. One that is shown in code stays.
  const text = markdown.includes("!--") ? entry.text : collapseWhitespace(entry.text.replace(COMMENT, ""));
  const [before, after] = [entry.markdown.toUpperCase(), markdown.toUpperCase()];
  const cves = entry.cves.filter(
    (id) => after.includes(id.toUpperCase()) || !before.includes(id.toUpperCase()),
  );
  // A site must still hold back a pending note whose advisory is named only in the comment.
  const isEmbargoed =
    versionOfId(entry.release ?? "") === UNRELEASED &&
    entry.kind !== "security" &&
    findAdvisoryIds(entry.markdown).length > findAdvisoryIds(markdown).length;
  const inferredKinds = isEmbargoed
    ? unique(["security", ...entry.inferredKinds]).slice(0, MAX_INFERRED_KINDS)
    : entry.inferredKinds;
  return { ...entry, text, markdown, cves, inferredKinds };
}

function cleanMarkdown<T extends { markdown: string }>(block: T): T {
  return { ...block, markdown: stripComments(block.markdown) };
}

function cleanRelease(release: Release): Release {
  return { ...release, prose: release.prose.map(cleanMarkdown).filter(({ markdown }) => markdown !== "") };
}

function cleanDiagnostic(diagnostic: Diagnostic): Diagnostic {
  return { ...diagnostic, message: diagnostic.message.replace(QUOTED_COMMENT, "") };
}

/**
 * Takes the changelog's HTML comments out of a catalog, since their authors do not expect anyone to see them.
 * Every site and export is made from the result. Ids were given before, and stay as they are.
 */
export function withoutComments(catalog: Catalog): Catalog {
  return {
    ...catalog,
    releases: catalog.releases.map(cleanRelease),
    entries: catalog.entries.map((entry) => cleanFields(cleanEntry(entry))),
    advisories: catalog.advisories.map(cleanMarkdown),
    diagnostics: catalog.diagnostics.map(cleanDiagnostic),
  };
}
