import type { LazyProject } from "../../inputs/index.js";
import { unreadChangelogs, unreadGuides } from "../../inputs/unread.js";
import { displayPath } from "../../io/disk.js";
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

export function reportUnreadGuides(project: LazyProject): void {
  report(project, unreadGuides, (names) => `Read ${names} too: this report covers only the changelog.`);
}
