import { displayPath } from "../../io/disk.js";
import { checkNotUtf8, encoderFor } from "../../io/encode.js";
import type { ResolvedConfig } from "../../model/index.js";
import { kindsOf } from "../../model/kinds.js";
import { groupBy } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { checkFragment, checkVersionIsNew, listNames, notesFor } from "../plan/pending.js";
import { isKeyword, type RequestedVersion, readDate, readVersion } from "../plan/request.js";
import { type WrittenRelease, writeRelease } from "../plan/write.js";
import { filesForVersion } from "./announced.js";
import { findDestination } from "./destination.js";
import { createJournal, findInterrupted, type InterruptedRelease, type Journal } from "./journal.js";
import { nothingToRelease, type ReleasedFragment, releasedFragment, selectPackage } from "./packages.js";
import { loadProjectFiles, type ProjectFiles } from "./project.js";
import { checkChangesets } from "./tools/changesets.js";
import { findChangieFolder, issueNumbersOf, planVersionFile } from "./tools/changie.js";
import { isUnderUnreleased, withoutReleasedFragments } from "./tools/go-changelog.js";
import { checkToolChangelog, toolOf, withToolHint } from "./tools/index.js";
import { chooseVersion } from "./version.js";

export interface ReleaseRequest {
  /** As it was typed: `1.2.0`, `v1.2.0`, `name@1.2.0` or a keyword such as `next`. */
  version: string;
  date?: string | undefined;
  /** The plan will only be shown. */
  dryRun?: boolean | undefined;
  /** Gets messages for the user, such as which files were left out. They come even if the release then fails. */
  notify?(message: string): void;
}

export interface ChangelogUpdate extends WrittenRelease {
  /** The file as it was when the plan was made. Undefined for a new file. */
  oldBytes: Buffer | undefined;
  oldText: string;
  bytes: Buffer;
  /** changie's copy of the release. */
  versionFile: { path: string; text: string } | undefined;
}

/** Everything that a release will write and remove. */
export interface ReleasePlan {
  journal: Journal;
  /** Why it is this version, if the request had a keyword. */
  reason?: string | undefined;
  changelog: string;
  /** Undefined if an interrupted run has written the changelog already. */
  update: ChangelogUpdate | undefined;
  fragments: ReleasedFragment[];
  encoding: string | undefined;
}

/** Reads the project and works out the release. It changes no file. */
export async function planRelease(request: ReleaseRequest, config: ResolvedConfig): Promise<ReleasePlan> {
  const { encoding } = config;
  const requested = readVersion(request.version);
  const date = readDate(request.date);
  const project = await loadProjectFiles(config);
  const interrupted = findInterrupted(project);
  if (interrupted) return planToFinish(interrupted, requested, encoding);

  const own = selectPackage(project, requested);
  const { version, scheme, reason, warning } = chooseVersion(requested.version, own, config);
  const isWorkedOut = isKeyword(requested.version);
  const warn = isWorkedOut ? undefined : (message: string): void => request.notify?.(message);
  const selected = withoutReleasedFragments(filesForVersion(own, { version, scheme }, warn), version, scheme);
  const { name, changelogs, fragments } = selected;
  // A pipeline hands a worked-out version to its next step, which must know the package too.
  const label = labelOf({ name: isWorkedOut ? (name ?? undefined) : requested.name, version });
  if (warning) request.notify?.(warning);
  reportSkipped(selected, request);
  checkVersionIsNew(
    changelogs.map(({ parsed }) => parsed),
    name,
    version,
    scheme,
  );
  const tools = fragments.map(toolOf);
  try {
    for (const fragment of fragments) checkFragment(fragment, kindsOf(config));
    const destination = findDestination(selected, version, scheme, config);
    const { path, changelog, model, previous, bytes: oldBytes } = destination;
    const notes = fragments.flatMap((fragment) =>
      notesFor(name, fragment.parsed)
        .filter((note) => !isUnderUnreleased(note, fragment, changelog.parsed))
        .map((note) => ({ ...note, folder: fragment.folder, issueNumbers: issueNumbersOf(fragment) })),
    );
    if (notes.length === 0 && !destination.hasUnreleased) throw nothingToRelease(name, project);

    const changie = findChangieFolder(path, fragments);
    if (changie) tools.unshift("changie");
    checkToolChangelog(fragments, path, oldBytes === undefined);
    const remind = isWorkedOut && request.dryRun ? request.notify : undefined;
    await checkChangesets(fragments, { package: name, version, previous }, remind);
    for (const file of oldBytes ? [destination, ...fragments] : fragments) checkNotUtf8(file.path, encoding);

    const { canHold, encode } = encoderFor(oldBytes ?? Buffer.alloc(0), encoding);
    const release = { version, scheme, date, previous };
    const written = writeRelease({ changelog, model, package: name, release, notes, canHold });
    const versionFile = changie && planVersionFile(changie, destination, version, written.lines);
    const oldText = oldBytes ? changelog.text : "";
    return {
      journal: createJournal({ release: label, package: name, version }, path, fragments),
      reason,
      changelog: path,
      update: { ...written, oldBytes, oldText, bytes: encode(written.lines), versionFile },
      fragments: fragments.map((fragment) => releasedFragment(fragment, name, encoding)),
      encoding,
    };
  } catch (error) {
    throw withToolHint(error, tools, version);
  }
}

function labelOf({ name, version }: RequestedVersion): string {
  return name ? `${name}@${version}` : version;
}

function reportSkipped({ skipped }: ProjectFiles, { notify }: ReleaseRequest): void {
  for (const [reason, files] of groupBy(skipped, ({ reason }) => reason)) {
    const names = listNames(files.map(({ path }) => displayPath(path)));
    notify?.(
      files.length > 1
        ? `Left out ${names}, each because ${reason}.`
        : `Left out ${names} because ${reason}.`,
    );
  }
}

function planToFinish(
  { journal, changelog, fragments }: InterruptedRelease,
  requested: RequestedVersion,
  encoding: string | undefined,
): ReleasePlan {
  const name = journal.package ?? readVersion(journal.release).name ?? null;
  // Running `release next` again must finish that release, and not start the one after it.
  const isRepeated = isKeyword(requested.version) && (name === null || (requested.name ?? name) === name);
  if (!isRepeated && journal.release !== labelOf(requested)) {
    throw new ChangeloreError(
      `The release of ${journal.release} was interrupted. Finish it first with "changelore release ${journal.release}".`,
    );
  }
  const released = fragments.map((fragment) => releasedFragment(fragment, name, encoding));
  return { journal, changelog: changelog.path, update: undefined, fragments: released, encoding };
}
