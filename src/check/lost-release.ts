// A bad merge may overwrite a release's heading. The file still parses, and that release's notes slip into the one above.
import type { Diagnostic } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { readReleaseTitle } from "../parse/releases/heading.js";
import { groupBy } from "../util/collections.js";
import { isReleased } from "../versions/resolve.js";
import { isPrerelease, UNRELEASED } from "../versions/version.js";
import type { EditsOf } from "./changed.js";
import type { CheckInput } from "./rule.js";

/** The version in a heading with this many marks, if it says that the version is out. */
function releasedVersionIn(line: string, marks: string): string | undefined {
  const title = line.startsWith(marks) ? readReleaseTitle(line.slice(marks.length)) : undefined;
  return title?.form === "certain" && !title.announced && title.version !== UNRELEASED
    ? title.version
    : undefined;
}

/** Whether a line can be text under a heading with these marks: no heading of that level or above, and no link's definition. */
function isOwnText(line: string | undefined, marks: string): boolean {
  if (line === undefined || /^\[[^\]]+\]: /.test(line)) return false;
  const own = /^#+ /.exec(line)?.[0];
  return own === undefined || own.length > marks.length;
}

/** The releases whose heading an edit took out, while their notes stayed. */
export function findLostReleases({ catalog, config, linesOf }: CheckInput, editsOf: EditsOf): Diagnostic[] {
  const grade = config.rules?.["lost-release"];
  if (grade === "off") return [];
  const versions = new Set(catalog.releases.map(({ version }) => version));
  return [...groupBy(catalog.releases, ({ source }) => source.file)].flatMap(([file, releases]) =>
    editsOf(file).flatMap(({ start, end, removed }) => {
      const opening = Math.max(...releases.map(({ source }) => source.line).filter((line) => line < end));
      const marks = /^#+ /.exec(linesOf(file)[opening - 1] ?? "")?.[0];
      // A released version that took its place has only renamed it.
      const isRenamed =
        opening >= start &&
        releases.some((release) => release.source.line === opening && isReleased(release));
      if (!marks || isRenamed) return [];
      const last = removed.findLast((line) => line.trim() !== "") ?? "";
      const version = releasedVersionIn(last, marks);
      const next = linesOf(file)
        .slice(end - 1)
        .find((line) => line.trim() !== "");
      // A pre-release's notes may be folded into those of its final release.
      if (!version || versions.has(version) || isPrerelease(version) || !isOwnText(next, marks)) return [];
      const message = `Found the heading of ${version} taken out; expected it to stay above its notes, which now belong to the release above.`;
      return [diagnostic("lost-release", message, { file, line: start }, grade)];
    }),
  );
}
