// What `notes` and `export` share: each release's text, as close to how it was written as the inputs allow.
import type { LazyProject } from "../inputs/index.js";
import { createTextFinder } from "../inputs/written-text.js";
import type { Catalog, Release, ResolvedConfig } from "../model/index.js";
import type { HeadingNames } from "../render/changelog/entries.js";
import { renderInOwnSections } from "../render/changelog/own-sections.js";
import { indexReleases, type ReleaseIndex } from "../render/site/releases.js";
import { createLabels } from "../view/labels.js";
import { vocabularyOf } from "../view/vocabulary.js";

export function headingNamesOf(config: ResolvedConfig): HeadingNames {
  return { labels: createLabels(vocabularyOf(config)), sections: config.sections };
}

function sizeOf(release: Release | null, index: ReleaseIndex): number {
  const lists = [index.entriesOf(release), index.dependenciesOf(release), index.advisoriesOf(release)];
  return [...lists, release?.prose ?? []].reduce((sum, { length }) => sum + length, 0);
}

/**
 * `shown` is the project's catalog, or the part of it that is to be shown. A release that has lost anything there is
 * written anew, since its own text would bring that back.
 */
export async function createReleaseTexts(
  project: LazyProject,
  shown?: Catalog,
): Promise<(release: Release | null) => string> {
  const whole = indexReleases((await project.load()).catalog);
  const index = shown ? indexReleases(shown) : whole;
  const findText = createTextFinder(project.jobs);
  const headings = headingNamesOf(project.config);
  return (given) => {
    const isWhole = given && sizeOf(given, index) === sizeOf(whole.release(given.id), whole);
    // An upgrade guide is a document of its own, and no part of a release's notes.
    const release = given && {
      ...given,
      prose: given.prose.filter(({ fromGuide }) => !fromGuide),
    };
    const written = isWhole && release ? findText(release, index.entriesOf(release)) : undefined;
    return written ?? renderInOwnSections(release, index, headings);
  };
}
