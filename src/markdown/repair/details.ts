// Old releases are often collapsed in a `<details>`, with the version as its `<summary>`.

import { mayBeOlder } from "../../versions/version.js";
import { HEADING, isBlank } from "./state.js";

const SUMMARY = /^ {0,3}(?:<details(?: open)?> ?)?<summary>(.{1,200})<\/summary>\s*$/;
/** How release-please lists the packages of one release: `kiln-cli: 0.5.0`. */
const PACKAGE_SUMMARY = /^((?:@[\w.-]+\/)?[a-z][\w./-]*): v?(\d\S*)$/i;
const TAG = /<[^<>]*>/g;
/** What may follow the last line of a release: another `<details>`, a rule, a comment or a link definition. */
const BETWEEN_RELEASES = /^\s*(?:<\/?details|<!--|---|\[[^\]]+\]:)/;

type VersionReader = (title: string) => string | undefined;

function versionInHeading(line: string, versionIn: VersionReader): string | undefined {
  return HEADING.test(line) ? versionIn(line.replace(HEADING, "")) : undefined;
}

function endsRelease(input: readonly string[], last: number, versionIn: VersionReader): boolean {
  let next = last + 1;
  while (next < input.length && isBlank(input[next])) next++;
  const line = input[next];
  return line === undefined || BETWEEN_RELEASES.test(line) || versionInHeading(line, versionIn) !== undefined;
}

/**
 * Maps the line index of each such summary to the heading that replaces it. A summary is skipped if its version is
 * newer than the release above, or if that release's notes continue after it: it then quotes another project's notes.
 */
export function findCollapsedReleases(
  input: readonly string[],
  versionIn: VersionReader,
): Map<number, string> {
  const headings = new Map<number, string>();
  if (!input.some((line) => line.includes("<summary>"))) return headings;
  const openDetails: number[] = [];
  let above: string | undefined;
  let hasOwnReleases = false;
  for (const [index, line] of input.entries()) {
    const heading = versionInHeading(line, versionIn);
    above = heading ?? above;
    hasOwnReleases ||= heading !== undefined && openDetails.length === 0;
    if (line.includes("<summary>")) {
      const title = SUMMARY.exec(line)?.[1]?.replace(TAG, "").trim() ?? "";
      const version = versionIn(title);
      const tag = title.replace(PACKAGE_SUMMARY, "$1@$2");
      if (version && (!above || mayBeOlder(version, above))) headings.set(index, `## ${title}`);
      else if (!version && tag !== title && !hasOwnReleases && versionIn(tag))
        headings.set(index, `## ${tag}`);
      openDetails.push(index);
    }
    if (!line.includes("</details>")) continue;
    const summary = openDetails.pop();
    if (summary !== undefined && !endsRelease(input, index, versionIn)) headings.delete(summary);
  }
  return headings;
}
