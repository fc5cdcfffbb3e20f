import type { ParseOptions } from "../../parse/index.js";
import { compareVersions, UNRELEASED } from "../../versions/version.js";
import { type Layout, type Part, textsIn } from "../plan/layout.js";
import { type Frame, frameLike, plainFrame, sampleAmong } from "./heading.js";
import { type NoteStyle, noteStyleOf } from "./notes.js";
import type { NewRelease } from "./retarget.js";
import { type Sections, sectionsOf } from "./sections.js";
import { type Spacing, spacingOf } from "./spacing.js";

/** How a changelog writes a release. */
export interface Style {
  /** The release whose heading is copied. */
  sample: Part | undefined;
  frame: Frame;
  sections: Sections;
  notes: NoteStyle;
  spacing: Spacing;
}

/** Projects change their habits, so only this many of the newest releases count. */
const RECENT = 6;
const USUAL_DEPTH = 2;

/** `parts` are those of the layout that belong to the package in hand. */
export function styleOf(
  layout: Layout,
  parts: readonly Part[],
  release: NewRelease,
  options: ParseOptions,
): Style {
  const recent = parts
    .toSorted((a, b) => compareVersions(b.release.version, a.release.version))
    .slice(0, RECENT);
  const released = recent.filter((part) => part.release.version !== UNRELEASED);
  const sample = sampleAmong(released, release.version, layout);
  const [{ heading, titles: [title] = [] } = {}] = recent;
  const depth =
    heading?.node.type === "heading"
      ? heading.node.depth
      : Math.min(USUAL_DEPTH, (title?.depth ?? 3) - 1 || 1);
  const isLinked = heading !== undefined && textsIn(layout, heading).join("").includes("[");
  return {
    sample,
    frame: sample ? frameLike(sample, released, layout, release) : plainFrame(depth, isLinked, release),
    sections: sectionsOf({ layout, recent, options, depth: depth + 1 }),
    notes: noteStyleOf(recent, layout),
    spacing: spacingOf(recent, layout),
  };
}
