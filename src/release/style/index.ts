import { type Layout, linesIn, type ReleaseRange } from "../../parse/layout.js";
import { inSequence } from "../../versions/misplaced.js";
import { compareVersions, UNRELEASED } from "../../versions/version.js";
import { chooseSample, defaultTemplate, type ReleaseTemplate, templateFrom } from "./heading.js";
import { learnNoteStyle, type NoteStyle } from "./notes.js";
import type { NewRelease } from "./retarget.js";
import { learnSections, type Sections } from "./sections.js";
import { learnSpacing, type Spacing } from "./spacing.js";

/** How a changelog writes a release. */
export interface Style {
  /** The release whose heading is copied. */
  sample: ReleaseRange | undefined;
  template: ReleaseTemplate;
  sections: Sections;
  notes: NoteStyle;
  spacing: Spacing;
}

/** The changelog to write into, and how. */
export interface ReleaseContext {
  layout: Layout;
  /** The changelog's releases of the package that is being released. */
  releases: readonly ReleaseRange[];
  style: Style;
  release: NewRelease;
}

/** Projects change their style, so only this many of the newest releases count. */
const RECENT_RELEASES = 6;
const DEFAULT_DEPTH = 2;

/** `releases` are those of the layout that belong to the package that is being released. */
export function learnStyle(layout: Layout, releases: readonly ReleaseRange[], release: NewRelease): Style {
  const recent = inSequence(releases)
    .toSorted((a, b) => compareVersions(b.version, a.version, release.scheme))
    .slice(0, RECENT_RELEASES);
  const released = recent.filter((range) => range.version !== UNRELEASED);
  const sample = chooseSample(released, release.version, layout);
  const [{ heading, titles: [title] = [] } = {}] = recent;
  const depth =
    heading?.node.type === "heading"
      ? heading.node.depth
      : Math.min(DEFAULT_DEPTH, (title?.depth ?? 3) - 1 || 1);
  const isLinked = heading !== undefined && linesIn(layout, heading).join("").includes("[");
  return {
    sample,
    template: sample
      ? templateFrom(sample, released, layout, release)
      : defaultTemplate(depth, isLinked, release),
    sections: learnSections(recent, layout, depth + 1),
    notes: learnNoteStyle(recent, layout),
    spacing: learnSpacing(recent, layout),
  };
}
