import type { RootContent } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import { textOf, toPlainText } from "../../markdown/plain.js";
import type { ParsedRelease } from "../../model/index.js";
import { quote } from "../../util/quote.js";
import { UNRELEASED } from "../../versions/version.js";
import { bareRelease } from "../empty.js";
import { type ParseState, reporter, sourceAt } from "../state.js";
import { statedHeadings } from "../stated-releases.js";
import { takeBaseFromLinks } from "./base.js";
import { takeBelow } from "./below.js";
import type { ReleaseHeading, TitleCandidate } from "./choose.js";
import type { WrittenDate } from "./dates/forms.js";
import { findUnreadDate } from "./dates/mistyped.js";
import { type DatedRelease, resolveDates } from "./dates/order.js";
import { type FoundHeadings, findHeadings } from "./find.js";
import type { FurtherVersion } from "./further.js";
import type { ReleaseTitle } from "./heading.js";
import { dateOfFile, implicitRelease, releaseDespite } from "./implicit.js";
import { packageInHeadings, packageInTitle } from "./packages/main.js";
import { withPackages } from "./packages/names.js";
import { stackedHeadings } from "./packages/stacked.js";
import { readMonthTitle } from "./unversioned.js";

/** The blocks under one release, or under none. */
export interface ReleaseBlocks {
  release: number | null;
  heading?: RootContent | undefined;
  /** The other releases that its heading names. */
  further?: (Pick<ParsedRelease, "package" | "version"> & Pick<FurtherVersion, "endsRange">)[] | undefined;
  blocks: RootContent[];
}

interface ReleaseStart {
  title: ReleaseTitle & Pick<ReleaseHeading, "isRepeated">;
  node: RootContent | undefined;
  blocks: RootContent[];
  /** Whether the file has no other release. */
  isOnly: boolean;
}

/** At the top of a file and with no date, such a version is the one being worked on. */
const SNAPSHOT = /[-.](?:dev0?|snapshot|wip|unpublished)$/i;

function createRelease(
  { title, node, blocks }: ReleaseStart,
  name: string | undefined,
  state: ParseState,
): ParsedRelease {
  const repeat = title.isRepeated ? blocks.splice(0, 1) : [];
  const { links } = toPlainText(node ? [node, ...repeat] : [], state.document);
  const release: ParsedRelease = {
    ...bareRelease(title.version, title.package ?? name ?? null, sourceAt(node, state)),
    yanked: title.yanked,
    url: links.find(({ url }) => /^https?:/.test(url))?.url ?? null,
  };
  takeBaseFromLinks(release, links);
  return release;
}

function unreadDateIn({ title, node }: ReleaseStart, { document }: ParseState): WrittenDate | undefined {
  const text = title.remark ?? (node ? textOf(node, document) : "");
  const versions = [title, ...(title.further ?? [])].map(({ version }) => version);
  // A month that serves as the version is no date.
  if (readMonthTitle(text)) return undefined;
  return findUnreadDate(versions.reduce((rest, version) => rest.replace(version, "§"), text));
}

/**
 * Records a release. Its date goes into `dated`, because 03/04/2024 can only be read together with the file's other
 * dates.
 */
function addRelease(
  opening: ReleaseStart,
  name: string | undefined,
  dated: DatedRelease[],
  state: ParseState,
): ReleaseBlocks {
  const { title, node, blocks, isOnly } = opening;
  const release = createRelease(opening, name, state);
  if (release.version !== UNRELEASED) {
    const below = takeBelow(blocks, title, state.document);
    release.yanked ||= below.yanked;
    const found = [title.date, below.date, isOnly ? dateOfFile(state) : undefined];
    const linksPending =
      node && /\]\[unreleased\]/i.test(sourceOf(node, state.document)) && !found.some(Boolean);
    const isSnapshot =
      state.parsed.releases.length === 0 && SNAPSHOT.test(title.version) && !found.some(Boolean);
    if (title.announced || below.announced || linksPending || isSnapshot) release.announced = true;
    const date = found.find((one) => one && !one.flaw) ?? unreadDateIn(opening, state) ?? below.date;
    if (date && !(date.flaw && release.announced))
      dated.push({ release, date, report: reporter(node, state) });
  }
  const further = title.further?.map(({ name, version, endsRange = false }) => ({
    endsRange,
    package: title.package ? (name ?? title.package) : release.package,
    version,
  }));
  return { release: state.parsed.releases.push(release) - 1, heading: node, blocks, further };
}

function reportOthers({ unversioned, doubtful }: FoundHeadings, state: ParseState): void {
  const report = ({ node, text }: TitleCandidate, outcome: string): void =>
    reporter(node, state)(
      "doubtful-release",
      `Found the heading ${quote(text)} at the same level as the releases; expected a version such as "1.2.0", or a deeper heading. ${outcome}`,
    );
  for (const title of unversioned) report(title, "Its notes belong to no release.");
  for (const title of doubtful) report(title, "It is read as a section of the release above.");
}

/** An empty file named `v1.2.0.md` is more likely a failed download than a release with no notes. */
function isEmptyFile({ document, frontMatter, options }: ParseState): boolean {
  return options.version === undefined && frontMatter.size === 0 && document.text.trim() === "";
}

/** Records the releases of a document, and divides its blocks among them. */
export function splitIntoReleases(
  blocks: readonly RootContent[],
  state: ParseState,
  stated?: ReadonlyMap<number, ReleaseTitle>,
): ReleaseBlocks[] {
  const found = stated?.size ? statedHeadings(blocks, stated, state) : findHeadings(blocks, state.document);
  const named = releaseDespite(found.releases, state);
  const headings: FoundHeadings = named ? { releases: [], unversioned: [], doubtful: [] } : found;
  const { unversioned, pointers = [], contents = [] } = headings;
  const releases = withPackages(headings.releases, state);
  const implicit =
    named ?? (releases.length === 0 && !isEmptyFile(state) ? implicitRelease(state) : undefined);
  const starts: (ReleaseHeading | TitleCandidate)[] = [
    ...releases,
    ...unversioned,
    ...pointers,
    ...contents,
  ].sort((a, b) => a.index - b.index);
  const preamble = implicit ? [] : blocks.slice(0, starts[0]?.index);
  const name = packageInTitle(preamble, state) ?? packageInHeadings(releases, state) ?? state.options.package;
  const dated: DatedRelease[] = [];
  const parts: ReleaseBlocks[] = [{ release: null, blocks: preamble }];
  const add = (title: ReleaseTitle, node: RootContent | undefined, own: RootContent[]): ReleaseBlocks =>
    addRelease({ title, node, blocks: own, isOnly: releases.length <= 1 }, name, dated, state);
  const skipped = new Set(contents);
  if (implicit) parts.push(add(implicit, undefined, [...blocks]));
  const { stacks, above } = stackedHeadings(releases, blocks);
  for (const [position, start] of starts.entries()) {
    const own = blocks.slice(start.index, starts[position + 1]?.index);
    if (above.has(start.index)) continue;
    if ("version" in start) {
      const part = add(start, start.node, own.slice(1));
      for (const { package: other, version } of stacks.get(start.index) ?? [])
        part.further = [...(part.further ?? []), { package: other ?? name ?? null, version }];
      parts.push(part);
    } else if (skipped.has(start)) parts.push({ release: null, heading: start.node, blocks: [] });
    else parts.push({ release: null, blocks: own });
  }
  resolveDates(dated);
  reportOthers(headings, state);
  return parts;
}
