import { checkNotUtf8, encoderFor } from "../../io/encode.js";
import type { ResolvedConfig } from "../../model/index.js";
import { kindsOf } from "../../model/kinds.js";
import { ChangeloreError } from "../../util/errors.js";
import { compareVersions } from "../../versions/version.js";
import { type Line, numberedLines } from "../plan/lines.js";
import { checkFragment } from "../plan/pending.js";
import { readDate, readVersion } from "../plan/request.js";
import { type Written, writeRelease } from "../plan/write.js";
import { findDestination, homeOf } from "./destination.js";
import { findUnfinished, type Journal, journalFor, type Unfinished } from "./journal.js";
import { filesOfPackage, notesFor, nothingToRelease, type Taken, takeFragment } from "./packages.js";
import { projectRoot } from "./root.js";
import { type Surveyed, surveyProject } from "./survey.js";

export interface Rewrite extends Written {
  /** The file as it was when the plan was made; none if it is new. */
  oldBytes: Buffer | undefined;
  oldLines: Line[];
  bytes: Buffer;
}

/** All that a release will do. Making it changes nothing. */
export interface Plan {
  journal: Journal;
  changelog: string;
  /** None where an interrupted release has written the changelog already. */
  rewrite: Rewrite | undefined;
  fragments: Taken[];
  encoding: string | undefined;
}

export async function planRelease(
  typed: string,
  day: string | undefined,
  config: ResolvedConfig,
): Promise<Plan> {
  const asked = readVersion(typed);
  const { version } = asked;
  const date = readDate(day);
  const label = asked.name ? `${asked.name}@${version}` : version;
  const survey = await surveyProject(config);
  const unfinished = findUnfinished(survey.changelogs, survey.fragments);
  if (unfinished) return planToFinish(unfinished, label, asked.name ?? null, config.encoding);

  const { name, changelogs, fragments } = filesOfPackage(survey, asked);
  refuseExisting(changelogs, name, version);
  for (const { parsed } of fragments) checkFragment(parsed, kindsOf(config));
  const root = await projectRoot(config);
  const home = name === null ? root : packageHome(name, changelogs, fragments);
  const destination = findDestination(changelogs, { version, package: name, home }, config);
  const notes = fragments.flatMap(({ parsed }) => notesFor(name, parsed));
  if (notes.length === 0 && !destination.hasUnreleased) throw nothingToRelease(name, survey, root);
  const { path, changelog, model, previous, bytes: oldBytes } = destination;
  for (const file of oldBytes ? [destination, ...fragments] : fragments)
    checkNotUtf8(file.path, config.encoding);
  const { canHold, encode } = encoderFor(oldBytes ?? Buffer.alloc(0), config.encoding);
  const release = { version, date, previous };
  const written = writeRelease({ changelog, model, package: name, release, notes, canHold });
  return {
    journal: journalFor(label, version, path, fragments),
    changelog: path,
    rewrite: { ...written, oldBytes, oldLines: numberedLines(changelog.text), bytes: encode(written.lines) },
    fragments: fragments.map((fragment) => takeFragment(fragment, name, config.encoding)),
    encoding: config.encoding,
  };
}

function planToFinish(
  { journal, changelog, fragments }: Unfinished,
  label: string,
  name: string | null,
  encoding: string | undefined,
): Plan {
  if (journal.release === label) {
    const taken = fragments.map((fragment) => takeFragment(fragment, name, encoding));
    return { journal, changelog: changelog.path, rewrite: undefined, fragments: taken, encoding };
  }
  throw new ChangeloreError(
    `The release of ${journal.release} was interrupted. Finish it first with "changelore release ${journal.release}".`,
  );
}

/** Where a package's first changelog would go, which only a fragment folder of its own can tell. */
function packageHome(name: string, changelogs: readonly Surveyed[], fragments: readonly Surveyed[]): string {
  const own = fragments.find(({ options }) => options.package === name);
  const home = (own && homeOf(own)) ?? changelogs[0]?.path;
  if (home) return home;
  throw new ChangeloreError(
    `Found no changelog of the package ${name}. Make an empty CHANGELOG.md in its folder.`,
  );
}

function refuseExisting(changelogs: readonly Surveyed[], name: string | null, version: string): void {
  const build = (text: string): string | undefined => text.split("+")[1];
  const existing = changelogs
    .flatMap(({ parsed }) => parsed.releases)
    .filter((release) => name === null || release.package === name)
    .find(
      (release) =>
        compareVersions(release.version, version) === 0 && build(release.version) === build(version),
    );
  if (!existing) return;
  const { file, line } = existing.source;
  throw new ChangeloreError(`${file}:${line}: ${existing.version} exists already. Choose another version.`);
}
