import { sigSlug } from "../../dialects/kubernetes/sigs.js";
import type { Entry, ParsedFile } from "../../model/index.js";
import { UNCATEGORIZED } from "../../model/kinds.js";
import type { KrelNote } from "../../model/krel.js";
import { diagnostic } from "../../model/rules.js";
import { targetOf } from "../../parse/credits/forge.js";
import type { ParseOptions } from "../../parse/options.js";
import { normalizeTitle } from "../../parse/sections/names.js";
import { unique } from "../../util/collections.js";
import { readNote } from "../fragments/note.js";

/** krel's labels and their kinds. Of several, it prints a note under the first. */
const KINDS = new Map([
  ["deprecation", "deprecation"],
  ["api-change", "api-change"],
  ["feature", "feature"],
  ["design", "design"],
  ["documentation", "documentation"],
  ["failing-test", "failing-test"],
  ["bug", "bug"],
  ["regression", "bug"],
  ["cleanup", "other"],
  ["flake", "other"],
]);

const PLACEHOLDER_TRAILER = "(#1, @anyone)";

/** Adds a note to the file's release, worded as it would be when read from krel's Markdown. */
export function addEntry(note: KrelNote, line: number, parsed: ParsedFile, options: ParseOptions): void {
  const source = { file: parsed.file, line };
  const url = note.pr_url ?? null;
  const repository = url?.replace(/\/pull\/.*/, "");
  const { entry, diagnostics } = readText(note.text, {
    ...options,
    dialect: "kubernetes",
    repository: repository ?? options.repository,
  });
  parsed.diagnostics.push(...diagnostics.map((found) => ({ ...found, source })));
  if (!entry) {
    parsed.diagnostics.push(diagnostic("empty-note", "Found a note with no text.", source));
    return;
  }
  parsed.entries.push({
    ...entry,
    source,
    kind: kindOf(note.kinds ?? []),
    prs: [{ number: note.pr_number, repository: targetOf(url ?? "")?.repository ?? null, url }],
    authors: note.author ? [{ login: note.author, url: note.author_url ?? null }] : [],
    sigs: unique((note.sigs ?? []).map(sigSlug)).sort(),
    actionRequired: entry.actionRequired || note.action_required === true,
    commits: note.commit
      ? [{ sha: note.commit, url: repository ? `${repository}/commit/${note.commit}` : null }]
      : [],
    areas: unique(note.areas ?? []).sort(),
    links: unique((note.documentation ?? []).map(linkOf), (link) => link.url),
  });
}

/** With a trailer after it, a closing "(#123)" or an opening "fix:" stays in the text, as in a changelog. */
function readText(text: string, options: ParseOptions): ReturnType<typeof readNote> {
  const read = readNote({ markdown: `${text}\n\n${PLACEHOLDER_TRAILER}`, line: 1 }, options);
  // A code block that is never closed swallows the trailer.
  return read.entry?.markdown.includes(PLACEHOLDER_TRAILER)
    ? readNote({ markdown: text, line: 1 }, options)
    : read;
}

function kindOf(labels: readonly string[]): string {
  const names = labels.map((label) => normalizeTitle(label.normalize("NFKC")));
  const [, kind] = [...KINDS].find(([label]) => names.includes(normalizeTitle(label))) ?? [];
  return kind ?? (labels.length > 0 ? "other" : UNCATEGORIZED);
}

/** A description is whatever stood before the address in the pull request: `- [KEP]:`, or nothing. */
function linkOf({
  type,
  description,
  url,
}: NonNullable<KrelNote["documentation"]>[number]): Entry["links"][number] {
  const words = (description ?? "")
    .replace(/[[\]<>*]|\($/g, "")
    .trim()
    .replace(/^- ?/, "")
    .replace(/ ?[:-]$/, "");
  return { type: type ?? "external", label: words || (type === "KEP" ? "KEP" : "Documentation"), url };
}
