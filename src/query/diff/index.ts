import type { DiffAnswer } from "../../model/index.js";
import { compareText, unique } from "../../util/collections.js";
import { type LifecycleTable, REVERTED_FIXES_FILE, type RevertedFix } from "../answer-format.js";
import { readAdvisories, readHistory } from "../history.js";
import type { Store } from "../store.js";
import { createAccepted } from "./accept.js";
import { compareAdvisories, lostFixGaps, revertedFixGaps } from "./advisories.js";
import { compareDependencies } from "./dependencies.js";
import { locateEnds, versionMessages } from "./ends.js";
import {
  doubtfulLatestGaps,
  doubtGaps,
  missingBaseGaps,
  skippedReleaseGaps,
  unreadStepsGaps,
} from "./gaps.js";
import { type Message, message } from "./messages.js";
import { explainMissing } from "./missing.js";
import { createNoteFilter } from "./note-filter.js";
import { breakingNotices, crossesMajor } from "./notices.js";
import { readKnownIssues, readOwnChanges, readWarnings, sideOf } from "./sides.js";
import { stepsOf } from "./steps.js";
import type { UserFile } from "./uses/found.js";

export interface DiffOptions {
  /** Keeps the notes that this search finds. */
  query?: string | undefined;
  /** The contents of manifests, configs, scripts and source files, which are checked against the upgrade. */
  uses?: readonly string[] | undefined;
  /** Like `uses`, with a name for each text. */
  files?: readonly UserFile[] | undefined;
  /** The contents of tables in the form of Pluto's `versions.yaml`. */
  lifecycle?: readonly string[] | undefined;
  /** Pull request numbers, change ids and advisory ids that were read and dealt with. They trip no gate. */
  accept?: readonly (string | number)[] | undefined;
}

/** Lifecycle tables come ready, which keeps a YAML parser out of the browser. */
export type StoreDiffOptions = Omit<DiffOptions, "lifecycle"> & {
  tables?: readonly LifecycleTable[] | undefined;
};

function wordingOf(
  gaps: readonly Message[],
  notices: readonly Message[],
): Pick<DiffAnswer, "gaps" | "cannotJudge" | "notices" | "messages"> {
  return {
    gaps: unique(gaps.map(({ text }) => text)),
    cannotJudge: gaps.flatMap(({ text, blocks }) =>
      blocks ? { reason: text, gates: blocks === "all" ? null : blocks } : [],
    ),
    notices: unique(notices.map(({ text }) => text)),
    messages: [...gaps, ...notices].map(({ key, values, text }) => ({ key, values, text })),
  };
}

/** What an upgrade from one release to another adds and loses. An unknown version is a `ChangeloreError`. */
export async function diffInStore(
  store: Store,
  typedFrom: string,
  typedTo: string,
  options: StoreDiffOptions = {},
): Promise<DiffAnswer> {
  const history = await readHistory(store);
  await store.pause?.();
  const ends = locateEnds(history, typedFrom, typedTo);
  const [from, to] = [ends[0].release, ends[1].release];
  const [fromSide, toSide] = [sideOf(history, from, to), sideOf(history, to, from)];
  const accepted = createAccepted(options.accept);
  const [gained, lost, issues, alsoRead, modules, allAdvisories, reverted] = await Promise.all([
    readOwnChanges(store, history, toSide),
    readOwnChanges(store, history, fromSide),
    readKnownIssues(store, history, to),
    readWarnings(store, toSide, accepted),
    compareDependencies(store, history, fromSide, toSide),
    readAdvisories(store),
    store.read<RevertedFix[]>(REVERTED_FIXES_FILE),
  ]);
  const query = options.query?.trim() || null;
  const texts = (options.uses ?? []).map((text, index) => ({ name: `text ${index + 1}`, text }));
  const files = [...texts, ...(options.files ?? [])];
  const question = {
    files,
    tables: options.tables,
    history,
    to: toSide,
    gained,
    others: [...lost, ...issues],
    accepted,
  };
  // Most reports have no files, and need not load the readers.
  const used = files.length > 0 ? await (await import("./uses/index.js")).checkUses(store, question) : null;
  const uses = used?.rows ?? [];
  const filter = await createNoteFilter(store, query, used, accepted);
  const security = compareAdvisories(allAdvisories, ends, history, accepted);
  const changes = await filter.keep(gained);
  const missing = await explainMissing(store, history, to, { missing: await filter.keep(lost), gained });
  const knownIssues = await filter.keep(issues);
  const hidden =
    gained.length + lost.length + issues.length - changes.length - missing.length - knownIssues.length;
  const names = used && unique(uses.map(({ name }) => name)).sort(compareText);
  const narrowed = (query ?? names) ? { query, uses: names, hidden } : null;

  // An earlier FROM only adds notes, but it hides the fixes that the real one could lose.
  const versions = [...versionMessages(ends[0], ["missing"]), ...versionMessages(ends[1], "all")];
  const gaps = [
    ...versions.filter(({ key }) => key === "version-earlier"),
    ...(to.yanked ? [message("yanked", { release: to.id })] : []),
    ...(to.announced ? [message("announced", { release: to.id })] : []),
    ...doubtfulLatestGaps(history, ends[1], accepted),
    ...doubtGaps(toSide, "all"),
    ...unreadStepsGaps(toSide, accepted),
    ...doubtGaps(fromSide, ["missing"]),
    ...missingBaseGaps(history, toSide, "all"),
    ...missingBaseGaps(history, fromSide, ["missing"]),
    ...skippedReleaseGaps(history, toSide, accepted),
    ...security.gaps,
    ...lostFixGaps({ missing, gained }, allAdvisories, ends[1], toSide.own, accepted),
    ...revertedFixGaps(reverted, ends, history, accepted),
    ...modules.gaps,
    ...filter.gaps,
    ...(used?.gaps ?? []),
  ];
  const notices = [
    ...versions.filter(({ key }) => key !== "version-earlier"),
    ...breakingNotices(history, toSide),
    ...accepted.unused(),
  ];
  return {
    schemaVersion: 1,
    from: from.id,
    to: to.id,
    steps: stepsOf({ changes, alsoRead, uses, narrowed }, history, toSide),
    uses,
    changes,
    missing,
    knownIssues,
    alsoRead,
    advisories: security.advisories,
    dependencies: modules.dependencies,
    ...wordingOf(gaps, notices),
    crossesMajor: crossesMajor(toSide),
    downgrade: to.age > from.age,
    narrowed,
  };
}
