import type { LazyProject } from "../../inputs/index.js";
import { unreadChangelogs, unreadGuides, unreadReleasePages } from "../../inputs/unread.js";
import { displayPath } from "../../io/disk.js";
import type { DiffAnswer, GateName } from "../../model/index.js";
import { versionOfId } from "../../versions/ancestry.js";
import { compareVersions, UNRELEASED } from "../../versions/version.js";
import { inform, plain } from "./terminal.js";

const MAX_NAMED = 3;

type Finder = (root: string, read: readonly string[]) => string[];

/** A user who names the inputs has chosen what to leave out. */
function report({ config, files }: LazyProject, find: Finder, sentence: (names: string) => string): void {
  const paths = config.inputs.length === 0 ? find(config.cwd, files) : [];
  if (paths.length === 0) return;
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  inform(plain(sentence(paths.slice(0, MAX_NAMED).map(displayPath).join(", ") + more)));
}

export function reportUnreadChangelogs(project: LazyProject): void {
  report(
    project,
    unreadChangelogs,
    (names) => `Did not read ${names}. Changelogs can be named with --input.`,
  );
}

/** A release's own page may say what its upgrade takes, where the changelog only lists the changes. */
function pagesInRange(from: string, to: string, { config, files }: LazyProject): string[] {
  const isInRange = (version: string): boolean =>
    compareVersions(from, version) < 0 && compareVersions(version, to) <= 0;
  return unreadReleasePages(config.cwd, files)
    .filter(({ versions }) => versions.some(isInRange))
    .map(({ folder }) => `${displayPath(folder)} has further notes on these releases, and was not read.`);
}

/** A guide that names no release is likely to be for a major one, unless another has given the steps of this upgrade. */
async function guidesInDoubt({ alsoRead }: DiffAnswer, project: LazyProject): Promise<string[]> {
  const { config, files, jobs } = project;
  if (jobs.some(({ isGuide, name }) => isGuide && alsoRead.some(({ source }) => source.file === name)))
    return [];
  return [...unreadGuides(config.cwd, files), ...(await unplacedGuides(project))].map(
    (path) => `${displayPath(path)} does not say which release it is for, and may have steps for this one.`,
  );
}

/** With no input, no gate is clear beside a file that may say more of the upgrade. */
export async function withUnreadFiles(answer: DiffAnswer, project: LazyProject): Promise<DiffAnswer> {
  if (project.config.inputs.length > 0) return answer;
  const [from, to] = [versionOfId(answer.from), versionOfId(answer.to)];
  const isMajor = answer.messages.some(({ key }) => key === "crosses-major");
  const reasons = [
    ...pagesInRange(from, to, project),
    ...(isMajor ? await guidesInDoubt(answer, project) : []),
  ].map((reason) => `${reason} Name the inputs with --input.`);
  const gates: GateName[] = ["action-required", "removal", "deprecation"];
  return {
    ...answer,
    gaps: [...answer.gaps, ...reasons],
    cannotJudge: [...answer.cannotJudge, ...reasons.map((reason) => ({ reason, gates }))],
  };
}

/** The guides that were read, and have much text that is for no release. */
async function unplacedGuides({ jobs, cache, load, paths }: LazyProject): Promise<string[]> {
  if (!jobs.some(({ isGuide }) => isGuide)) return [];
  const names = await cache.remember("unplaced guides", async () =>
    (await load()).catalog.diagnostics.flatMap(({ rule, source }) =>
      rule === "unplaced-guide" ? source.file : [],
    ),
  );
  return names.flatMap((name) => paths.get(name) ?? []);
}

export async function reportUnreadGuides(project: LazyProject, { to }: DiffAnswer): Promise<void> {
  report(project, unreadGuides, (names) => `Read ${names} too: this report covers only the changelog.`);
  // Pending notes have no version, so nothing in a guide is known to be for them.
  const guides =
    versionOfId(to) === UNRELEASED
      ? project.jobs.flatMap(({ isGuide, path }) => (isGuide && path) || [])
      : await unplacedGuides(project);
  const unplaced = guides.map(displayPath).join(", ");
  if (unplaced) inform(plain(`Read ${unplaced} too: this report has only what it says of a known release.`));
}
