// What the command line says of the files that may hold more than it has read.
import type { LazyProject } from "../../inputs/index.js";
import { unreadChangelogs } from "../../inputs/unread.js";
import { displayPath } from "../../io/disk.js";
import type { DiffAnswer } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { inform, plain } from "./terminal.js";

const MAX_NAMED = 3;

export function reportUnreadFiles({ config, files, ignored }: LazyProject): void {
  for (const { path, reason } of ignored.filter(({ guideName }) => guideName))
    inform(plain(`Did not read ${displayPath(path)}, because ${reason}.`));
  // A user who names the inputs has chosen what to leave out.
  const paths = config.inputs.length === 0 ? unreadChangelogs(config.cwd, files) : [];
  if (paths.length === 0) return;
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  const names = paths.slice(0, MAX_NAMED).map(displayPath).join(", ") + more;
  inform(plain(`Did not read ${names}. Changelogs can be named with --input.`));
}

/** A report names such a guide only on a major upgrade. Any other may need its steps too. */
export async function reportUnplacedGuides(
  { gaps }: DiffAnswer,
  { jobs, cache, load }: LazyProject,
): Promise<void> {
  if (!jobs.some(({ isGuide }) => isGuide)) return;
  const names = await cache.remember("unplaced guides", async () =>
    (await load()).catalog.diagnostics.flatMap(({ rule, source }) =>
      rule === "unplaced-guide" ? source.file : [],
    ),
  );
  for (const name of unique(names).filter((one) => !gaps.some((gap) => gap.includes(one))))
    inform(plain(`Read ${name} too: some of it is for no known release, so no report has it.`));
}
