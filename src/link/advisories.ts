import type { Advisory, Diagnostic, ParsedAdvisory, Release } from "../model/index.js";
import { compareText, groupBy, unique } from "../util/collections.js";
import { similarity, stemsOf } from "../util/words.js";
import { versionOfId } from "../versions/ancestry.js";
import { compareVersions, UNRELEASED } from "../versions/version.js";
import type { Naming } from "./naming.js";

const MIN_COPY_SIMILARITY = 0.8;

/** An advisory as one release prints it. */
export interface PrintedAdvisory {
  advisory: ParsedAdvisory;
  release: Release | null;
}

function byVersion(a: string, b: string): number {
  return compareVersions(versionOfId(a), versionOfId(b)) || compareText(a, b);
}

function merge(blocks: readonly PrintedAdvisory[], naming: Naming): Advisory[] {
  // The newest release's block is the likeliest to have been corrected.
  const newestFirst = blocks.toSorted((a, b) => byVersion(b.release?.id ?? "", a.release?.id ?? ""));
  const printed = newestFirst.map((block) => block.advisory);
  // A pending block may still be private, so its words are taken only if no release has printed any.
  const released = newestFirst.filter(({ release }) => release?.version !== UNRELEASED);
  const worded = released.length > 0 ? released.map((block) => block.advisory) : printed;
  const [newest] = worded;
  if (!newest) return [];
  const releases = unique(newestFirst.flatMap((block) => block.release?.id ?? []));
  const fixedIn = newestFirst.flatMap(({ advisory, release }) =>
    advisory.fixedIn.map((version) => naming.idOf(release?.package ?? null, version)),
  );
  const fixedHere = newestFirst.flatMap(({ advisory, release }) =>
    release && !advisory.isUnfixed && !advisory.affected.some(({ to }) => to === release.version)
      ? release.id
      : [],
  );
  return [
    {
      id: newest.id,
      fixedIn: unique(fixedIn.length > 0 ? fixedIn : fixedHere).sort(byVersion),
      source: newest.source,
      title: worded.find((advisory) => advisory.title)?.title ?? "",
      affected: unique(
        printed.flatMap((advisory) => advisory.affected),
        (range) => range.text,
      ),
      cvss: printed.find((advisory) => advisory.cvss)?.cvss ?? null,
      markdown: worded.find((advisory) => advisory.markdown)?.markdown ?? "",
      releases,
    },
  ];
}

/**
 * One advisory for each id, the most recently fixed first. One that says nothing of fixed versions is fixed in
 * the releases that print it.
 */
export function linkAdvisories(blocks: readonly PrintedAdvisory[], naming: Naming): Advisory[] {
  return [...groupBy(blocks, (block) => block.advisory.id).values()]
    .flatMap((ofOneId) => merge(ofOneId, naming))
    .sort((a, b) => byVersion(b.fixedIn.at(-1) ?? "", a.fixedIn.at(-1) ?? "") || compareText(b.id, a.id));
}

/** Kubernetes repeats an advisory in each line's file, with small differences in layout and versions. */
function isCopy(block: ParsedAdvisory, kept: Advisory): boolean {
  if (block.markdown === "" || block.markdown === kept.markdown) return true;
  const isElsewhere = block.source.file !== kept.source.file;
  return isElsewhere && similarity(stemsOf(block.markdown), stemsOf(kept.markdown)) >= MIN_COPY_SIMILARITY;
}

/** Only one text of an advisory is kept, so each copy that is worded differently gets a diagnostic. */
export function otherWordings(
  blocks: readonly PrintedAdvisory[],
  advisories: readonly Advisory[],
): Diagnostic[] {
  const kept = new Map(advisories.map((advisory) => [advisory.id, advisory]));
  return blocks.flatMap(({ advisory: block }): Diagnostic[] => {
    const advisory = kept.get(block.id);
    if (!advisory || isCopy(block, advisory)) return [];
    const message = `${block.id} appears elsewhere with a different text, and that text is used instead of this one`;
    return [{ severity: "info", rule: "repeated-advisory", message, source: block.source }];
  });
}
