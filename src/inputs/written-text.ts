import { detectFormat } from "../formats/index.js";
import { markdown, markdownIn } from "../formats/markdown.js";
import { withHtmlComments } from "../markdown/comments.js";
import type { Entry, Release, Source } from "../model/index.js";
import { readLayout } from "../parse/layout.js";
import { createReleaseCutter, hasOwnText } from "../parse/release-text.js";
import { unique } from "../util/collections.js";
import { memoize } from "../util/memoize.js";
import type { ParseJob } from "./jobs.js";

/** The text below one release heading. */
interface Part {
  holds(line: number): boolean;
  text(): string;
}

function partsOf(job: ParseJob | undefined): Part[] {
  if (!job || detectFormat(job) !== markdown) return [];
  const layout = readLayout(markdownIn(job, { withHtmlComments }), job.options);
  const cut = createReleaseCutter(layout);
  return layout.releases
    .filter((range) => hasOwnText(range, layout))
    .map((range) => ({ holds: (line) => line > range.start && line <= range.end, text: () => cut(range) }));
}

/**
 * Makes a function that gives a release's own Markdown from the inputs. It gives undefined if any of the release
 * comes from elsewhere, such as a fragment, a catalog or a changelog in another markup.
 */
export function createTextFinder(
  jobs: readonly ParseJob[],
): (release: Release, entries: readonly Entry[]) => string | undefined {
  const partsIn = memoize((file: string) => partsOf(jobs.find(({ name }) => name === file)));
  const partAt = ({ file, line }: Source): Part | undefined => partsIn(file).find((part) => part.holds(line));
  return (release, entries) => {
    const parts = unique([release, ...release.prose, ...entries].map(({ source }) => partAt(source)));
    if (!parts.every((part) => part !== undefined)) return undefined;
    return parts.map((part) => part.text()).join("\n\n");
  };
}
