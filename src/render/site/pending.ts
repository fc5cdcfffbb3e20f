import { footnoteLabelsIn, withoutFootnotes } from "../../markdown/footnotes.js";
import type { Advisory, Catalog, Prose, Release, ResolvedConfig, Source } from "../../model/index.js";
import { kindsOf } from "../../model/kinds.js";
import { narrowChanges } from "../../query/narrow-changes.js";
import { findAdvisoryIds } from "../../util/advisory-ids.js";
import { groupBy, unique } from "../../util/collections.js";
import { isReleased } from "../../versions/resolve.js";
import { count } from "../../view/labels.js";
import { blocksOnSecurity } from "./security-notes.js";

type Settings = Pick<ResolvedConfig, "pendingNotes" | "kinds" | "sections">;

/** Why a note stays off a built site, in the words of the message that counts them. */
type Reason = "marked as draft" | "with an error" | "on security" | "by the setting";

type PendingTest = (note: { release: string | null; source: Source; section?: string[] }) => boolean;

const UNREAD_HEADINGS = ["doubtful-release", "unread-release"];
const YEAR = /(?<![\w-])(?:19|20)\d\d\b/;
const NOT_YET =
  /\b(?:next|plan|coming|upcoming|embargo|until|unreleased|pending|due|eta|draft|schedul|target|tb[acd]|xx|mm\b|q[1-4]|secur)|\?\?/i;

/** Whether a heading, or a message that quotes one, gives the time at which its notes came out. */
function isDated(text: string): boolean {
  return YEAR.test(text) && !NOT_YET.test(text);
}

/**
 * A note is pending if its release is, or if it has none and stands above the first release of its file. A dated heading
 * that was not read as a release counts as one here.
 */
function createNoteTest({ releases, diagnostics }: Catalog, pending: ReadonlySet<string>): PendingTest {
  const dated = diagnostics.filter(({ rule, message }) => UNREAD_HEADINGS.includes(rule) && isDated(message));
  const byFile = groupBy([...releases, ...dated], ({ source }) => source.file);
  return ({ release, source: { file, line }, section = [] }) => {
    if (release !== null) return pending.has(release);
    const isAbove = byFile.get(file)?.every(({ source }) => source.line > line) ?? false;
    return isAbove && !section.some(isDated);
  };
}

/** Makes a function that tells whether a line may be pending: no released heading or note is the nearest above it. */
function createLineTest(catalog: Catalog, isPending: PendingTest): (place: Source) => boolean {
  const marks = [
    ...catalog.releases.flatMap(({ id, source, prose }) =>
      [{ source }, ...prose].map((one) => ({ release: id, source: one.source })),
    ),
    ...catalog.entries,
  ].sort((a, b) => b.source.line - a.source.line);
  const byFile = groupBy(marks, ({ source }) => source.file);
  return ({ file, line }) => {
    const above = byFile.get(file)?.find(({ source }) => source.line <= line);
    return !above || isPending(above);
  };
}

/** The files that are drafts or have an error. */
function heldFilesOf({ diagnostics }: Catalog, isPendingAt: (place: Source) => boolean): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  for (const { rule, severity, source } of diagnostics) {
    if (rule === "draft-fragment") reasons.set(source.file, "marked as draft");
    else if (severity === "error" && isPendingAt(source)) reasons.set(source.file, "with an error");
  }
  return reasons;
}

/** The footnotes that a catalog refers to, each as its file and its label. */
function footnotesUsedIn({ entries, advisories, releases }: Catalog): Set<string> {
  const blocks = [...entries, ...advisories, ...releases.flatMap(({ prose }) => prose)];
  return new Set(
    blocks.flatMap(({ markdown, source }) =>
      footnoteLabelsIn(markdown).map((label) => `${source.file} ${label}`),
    ),
  );
}

/** Takes out the footnotes to which only held notes refer. At the end of a file, they are part of its oldest release. */
function withoutHeldFootnotes(shown: Catalog, whole: Catalog): Catalog {
  const [before, after] = [footnotesUsedIn(whole), footnotesUsedIn(shown)];
  if (before.size === after.size) return shown;
  const isHeld = (key: string): boolean => before.has(key) && !after.has(key);
  const releases = shown.releases.map((release) => ({
    ...release,
    prose: release.prose.flatMap((block) => {
      const markdown = withoutFootnotes(block.markdown, (label) => isHeld(`${block.source.file} ${label}`));
      return markdown === "" ? [] : { ...block, markdown };
    }),
  }));
  return { ...shown, releases };
}

/** `Held back 3 pending notes: 2 on security, 1 with an error. …` */
function describe(reasons: readonly Reason[]): string {
  const counts = [...groupBy(reasons, String)].map(([reason, { length }]) => `${length} ${reason}`);
  const hint = reasons.includes("on security")
    ? ' The setting pendingNotes: "all" publishes those on security.'
    : "";
  return `Held back ${count(reasons.length, "pending note")} (${counts.join(", ")}), which only dev shows.${hint}`;
}

/**
 * The catalog without what a built site must not give away: drafts, fragments with an error and, unless the settings
 * say otherwise, security notes that are not released yet. Undefined if there is nothing to hold back.
 */
export function holdBack(
  catalog: Catalog,
  settings: Settings,
): { catalog: Catalog; message: string } | undefined {
  const { pendingNotes = "except-security" } = settings;
  const pending = new Set(catalog.releases.filter((release) => !isReleased(release)).map(({ id }) => id));
  const isPending = createNoteTest(catalog, pending);
  const isPendingAt = createLineTest(catalog, isPending);
  const kinds = kindsOf(settings);
  const pendingProse = catalog.releases.flatMap(({ id, prose }) => (pending.has(id) ? prose : []));
  // The catalog has text above the first release only as the quote in a diagnostic.
  const strays = catalog.diagnostics
    .filter(({ rule, source }) => rule === "stray-text" && isPending({ release: null, source }))
    .map(({ message, source }): Prose => ({ role: "other", section: [], markdown: message, source }));
  const blocks = [...catalog.entries.filter(isPending), ...pendingProse, ...strays];
  const onSecurity = blocksOnSecurity(blocks, catalog);
  const fileReasons = heldFilesOf(catalog, isPendingAt);

  function reasonFor({ source }: { source: Source }, isOnSecurity: boolean): Reason | undefined {
    if (fileReasons.has(source.file)) return fileReasons.get(source.file);
    if (pendingNotes === "none") return "by the setting";
    return isOnSecurity && pendingNotes !== "all" ? "on security" : undefined;
  }

  const held: { file: string; reason: Reason }[] = [];
  function keeps({ source }: { source: Source }, reason: Reason | undefined): boolean {
    if (reason) held.push({ file: source.file, reason });
    return !reason;
  }

  const entries = catalog.entries.filter((entry) => {
    if (!isPending(entry)) return true;
    // `check` calls an unknown kind an error, and it may be a misspelt "security".
    return keeps(
      entry,
      kinds.includes(entry.kind) ? reasonFor(entry, onSecurity.has(entry)) : "with an error",
    );
  });
  const dependencies = catalog.dependencies.filter(
    (row) => !isPending(row) || keeps(row, reasonFor(row, false)),
  );
  const advisories = catalog.advisories.flatMap((advisory): Advisory[] => {
    const listedIn = advisory.releases.length > 0 ? advisory.releases : [null];
    const isEarly = listedIn.some((release) => isPending({ release, source: advisory.source }));
    if (!isEarly || keeps(advisory, reasonFor(advisory, true))) return [advisory];
    // A release has made it public. A catalog that changelore 0.1 exported may still have the pending block's words.
    const [releases = [], fixedIn = []] = [advisory.releases, advisory.fixedIn].map((ids) =>
      ids.filter((id) => !pending.has(id)),
    );
    const words = isPendingAt(advisory.source) && { title: "", markdown: "" };
    return releases.length > 0 ? [{ ...advisory, releases, fixedIn, ...words }] : [];
  });
  const releases = catalog.releases.flatMap((release): Release[] => {
    if (!pending.has(release.id)) return [release];
    const prose = release.prose.filter((block) => keeps(block, reasonFor(block, onSecurity.has(block))));
    const [first] = [
      ...[...entries, ...dependencies].filter((one) => one.release === release.id),
      ...advisories.filter((advisory) => advisory.releases.includes(release.id)),
      ...prose,
    ];
    // An announced release keeps its address, even with nothing to show.
    if (release.announced) return [{ ...release, prose }];
    if (!first) return [];
    // Even the name of a fragment's file may tell what it is about.
    const source = first.source.file === release.source.file ? release.source : first.source;
    return [{ ...release, prose, source }];
  });

  for (const stray of strays) keeps(stray, reasonFor(stray, onSecurity.has(stray)));
  // A fragment may be unreadable and give no note. Its diagnostic still names and quotes it.
  const released = catalog.releases.filter(({ id }) => !pending.has(id));
  const withNotes = new Set(
    [...[...catalog.entries, ...released].map(({ source }) => source), ...held].map(({ file }) => file),
  );
  for (const { source, message } of unique(catalog.diagnostics, ({ source }) => source.file)) {
    if (withNotes.has(source.file)) continue;
    keeps({ source }, reasonFor({ source }, findAdvisoryIds(`${source.file} ${message}`).length > 0));
  }
  if (held.length === 0) return undefined;

  const heldFiles = new Set(held.map(({ file }) => file));
  const diagnostics = catalog.diagnostics.filter(
    ({ source }) => !(heldFiles.has(source.file) && isPendingAt(source)),
  );
  const changes = narrowChanges(catalog.changes, new Set(entries.map(({ id }) => id)));
  const shown = { ...catalog, releases, entries, changes, advisories, dependencies, diagnostics };
  return {
    catalog: withoutHeldFootnotes(shown, catalog),
    message: describe(held.map(({ reason }) => reason)),
  };
}
