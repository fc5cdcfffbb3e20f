// What the command line says of the files that may hold more than it has read.
import type { LazyProject } from "../../inputs/index.js";
import type { ParseJob } from "../../inputs/jobs.js";
import { unreadChangelogs, unreadReleasePages } from "../../inputs/unread.js";
import { displayPath } from "../../io/disk.js";
import type { DiffAnswer, GateName } from "../../model/index.js";
import { packagePrefixOf, versionOfId } from "../../versions/ancestry.js";
import { compareVersions, isPrerelease, isSameMajor, UNRELEASED } from "../../versions/version.js";
import { inform, plain } from "./terminal.js";

const MAX_NAMED = 3;

/** A user who names the inputs has chosen what to leave out. */
export function reportUnreadChangelogs({ config, files }: LazyProject): void {
  const paths = config.inputs.length === 0 ? unreadChangelogs(config.cwd, files) : [];
  if (paths.length === 0) return;
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  const names = paths.slice(0, MAX_NAMED).map(displayPath).join(", ") + more;
  inform(plain(`Did not read ${names}. Changelogs can be named with --input.`));
}

/** A release's own page may say what its upgrade takes, where the changelog only lists the changes. */
function pagesInRange(from: string, to: string, { config, files }: LazyProject): string[] {
  const isInRange = (version: string): boolean =>
    compareVersions(from, version) < 0 && compareVersions(version, to) <= 0;
  return (config.inputs.length === 0 ? unreadReleasePages(config.cwd, files) : [])
    .filter(({ versions }) => versions.some(isInRange))
    .map(
      ({ folder }) =>
        `${displayPath(folder)} has further notes on these releases, and was not read. Name the inputs with --input.`,
    );
}

/** The guides that were read, but for those of other packages than the one of this release. */
function guidesFor(id: string, { jobs }: LazyProject): ParseJob[] {
  const prefix = packagePrefixOf(id);
  const isOthers = ({ options }: ParseJob): boolean =>
    prefix !== "" &&
    prefix !== `${options.package}@` &&
    jobs.some((job) => !job.isGuide && options.package && job.options.package === options.package);
  return jobs.filter((job) => job.isGuide && !isOthers(job));
}

const WITHOUT_GUIDE = "To judge without it, name only the changelog with --input.";

function readToo({ name, path }: ParseJob): string {
  return `Read ${path ? displayPath(path) : name} too: it may have steps that this report lacks. ${WITHOUT_GUIDE}`;
}

/** The guides with text that is for no release. The catalog knows of them, so a report has their gaps already. */
async function unplacedAmong(guides: readonly ParseJob[], { cache, load }: LazyProject): Promise<ParseJob[]> {
  if (guides.length === 0) return [];
  const names = await cache.remember("unplaced guides", async () =>
    (await load()).catalog.diagnostics.flatMap(({ rule, source }) =>
      rule === "unplaced-guide" ? source.file : [],
    ),
  );
  return guides.filter(({ name }) => names.includes(name));
}

/**
 * Adds a gap for each file that may say more of an upgrade. A guide is likely to be for a major release, so for any
 * other upgrade, or if a guide has given the steps, it is only a remark.
 */
export async function withUnreadFiles(
  answer: DiffAnswer,
  project: LazyProject,
): Promise<{ answer: DiffAnswer; remarks: string[] }> {
  const [from, to] = [versionOfId(answer.from), versionOfId(answer.to)];
  const guides = guidesFor(answer.to, project);
  // A guide's steps are filed under the final release.
  const isEarly = to === UNRELEASED || isPrerelease(to);
  const missed = [
    ...(isEarly ? guides.map(readToo) : []),
    ...project.ignored
      .filter(({ isGuide }) => isGuide)
      .map(({ path, reason }) => `Read ${displayPath(path)} too: ${reason}. ${WITHOUT_GUIDE}`),
  ];
  const hasSteps = answer.alsoRead.some(
    ({ release, source }) =>
      !isSameMajor(versionOfId(release), from) && guides.some(({ name }) => name === source.file),
  );
  const isInDoubt =
    !hasSteps && compareVersions(from, to) < 0 && answer.messages.some(({ key }) => key === "crosses-major");
  const reasons = [...pagesInRange(from, to, project), ...(isInDoubt ? missed : [])];
  const gates: GateName[] = ["action-required", "removal", "deprecation"];
  const cannotJudge = [...answer.cannotJudge, ...reasons.map((reason) => ({ reason, gates }))];
  const unplaced = isEarly ? [] : await unplacedAmong(guides, project);
  return {
    answer: { ...answer, gaps: [...answer.gaps, ...reasons], cannotJudge },
    remarks: [...unplaced.map(readToo), ...(isInDoubt ? [] : missed)],
  };
}
