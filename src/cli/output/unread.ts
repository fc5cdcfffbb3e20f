// What the command line says of the files that may hold more than it has read.
import type { LazyProject } from "../../inputs/index.js";
import { unreadChangelogs } from "../../inputs/unread.js";
import { displayPath } from "../../io/disk.js";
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
