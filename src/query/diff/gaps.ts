import type { GateName } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";
import { versionOfId } from "../../versions/ancestry.js";
import { splitTyped } from "../../versions/resolve.js";
import { compareVersions, isPrerelease } from "../../versions/version.js";
import type { Doubt } from "../answer-format.js";
import type { History, KnownRelease } from "../history.js";
import type { Accepted } from "./accept.js";
import type { End } from "./ends.js";
import { type Message, message } from "./messages.js";
import type { Side } from "./sides.js";

/** A sentence for each release between FROM and TO that is not in the inputs. One that both build on does not matter. */
export function missingBaseGaps(
  history: History,
  { own, other }: Side,
  blocks: Message["blocks"],
): Message[] {
  const sharedBases = new Set(
    history.releases.filter(({ id }) => history.contains(other.id, id)).map((release) => release.previous),
  );
  const cutOff = own.filter(
    ({ previous }) => previous !== null && !history.byId.has(previous) && !sharedBases.has(previous),
  );
  const inRange = new Set<string | undefined>(own.map(({ id }) => id));
  /** Final notes that start from a release that we have cover a pre-release that we lack. */
  const isCovered = ({ id, previous }: KnownRelease): boolean => {
    const final = history.byId.get(history.finalOf(id));
    const base = history.byId.get(final?.previous);
    return isPrerelease(versionOfId(previous ?? "")) && inRange.has(final?.id) && base?.prerelease === false;
  };
  const missing = [...groupBy(cutOff, (release) => release.previous ?? "")].map(([base, releases]) => {
    const ids = releases.map((release) => release.id).join(" and ");
    return message("missing-base", { base, releases: ids }, releases.every(isCovered) ? undefined : blocks);
  });
  // Of its old major versions, a file may keep only the backports.
  const firsts = own.filter(
    ({ previous, age, package: name }) => previous === null && name === other.package && age < other.age,
  );
  return [...missing, ...firsts.map(({ id }) => message("missing-history", { release: id }, blocks))];
}

/** A compare link may start before a yanked release, or an earlier patch. Then nothing says whether it kept that one's changes. */
export function skippedReleaseGaps(
  history: History,
  { release, other, own }: Side,
  accepted: Accepted,
): Message[] {
  const lines = new Set([other, ...own].map(({ line }) => line));
  const between = history.releases
    .slice(release.age, other.age)
    .filter(({ id, package: name }) => name === release.package && !history.contains(release.id, id));
  const yanks = between.filter(({ yanked, line }) => yanked && lines.has(line));
  const breaks = between.filter(({ skippedBreak, line }) => skippedBreak && line !== release.line);
  return unique([...yanks, ...breaks]).map(({ id, yanked, marksBreaking, skippedBreak }) => {
    const gates: GateName[] = marksBreaking ? ["action-required", "removal"] : ["removal"];
    const blocks = (marksBreaking || skippedBreak) && !accepted.has([id]);
    return message(
      yanked ? "skipped-yanked" : "skipped-release",
      { release: id },
      blocks ? gates : undefined,
    );
  });
}

/** A version that was taken for a typo may be a real jump. Then it is the one that `latest` means. */
export function doubtfulLatestGaps(
  { releases }: History,
  { typed, release }: End,
  accepted: Accepted,
): Message[] {
  if (splitTyped(typed).version !== "latest") return [];
  return releases
    .filter(
      ({ package: name, version, doubts = [] }) =>
        name === release.package &&
        doubts.some(({ key }) => key === "misplaced-version") &&
        compareVersions(version, release.version, release.versionScheme) > 0,
    )
    .map(({ id }) =>
      message("doubtful-latest", { release: release.id, higher: id }, accepted.has([id]) ? undefined : "all"),
    );
}

/** Where notes are missing from a report, no gate can call it clear. */
const NOTES_MISSING: readonly Doubt["key"][] = [
  "duplicate-version",
  "unread-notes",
  "lost-notes",
  "unread-source",
];

const MAX_PLACES = 3;

/** The doubts in the releases of one side, but for those whose notes are in the report all the same. */
function doubtsCrossed({ own }: Side): (Doubt & { id: string })[] {
  const inRange = new Set<string | undefined>(own.map(({ id }) => id));
  return own
    .flatMap(({ id, doubts = [] }) => doubts.map((doubt) => ({ id, ...doubt })))
    .filter(({ filedUnder }) => !inRange.has(filedUnder));
}

function placesOf(doubts: readonly Doubt[]): string[] {
  return unique(doubts.map(({ file, line }) => `${file}:${line}`));
}

/** A sentence for each sort of warning that the parser gave in the releases of one side. */
export function doubtGaps(side: Side, blocks: Message["blocks"]): Message[] {
  const crossed = doubtsCrossed(side).filter(({ key }) => key !== "unread-steps");
  return [...groupBy(crossed, ({ key }) => key)].map(([key, doubts]) => {
    const values = { releases: doubts.map(({ id }) => id).join(", "), places: placesOf(doubts).join(", ") };
    // With the order in doubt, what looks like a downgrade may be an upgrade.
    if (key === "misplaced-version") return message(key, values, "all");
    return message(key, values, NOTES_MISSING.includes(key) ? blocks : undefined);
  });
}

/** A sentence for the guides and pages that may have more steps. Whoever has read them accepts TO. */
export function unreadStepsGaps(to: Side, accepted: Accepted): Message[] {
  const all = placesOf(doubtsCrossed(to).filter(({ key }) => key === "unread-steps"));
  if (all.length === 0 || accepted.has([to.release.id])) return [];
  const places = [...groupBy(all, (place) => place.replace(/\d[^/]*$/, "")).values()]
    .flatMap((pages) => (pages.length > MAX_PLACES ? `${pages.at(-1)} … ${pages[0]}` : pages))
    .join(", ");
  return [
    message("unread-steps", { places, release: to.release.id }, [
      "action-required",
      "removal",
      "deprecation",
    ]),
  ];
}
