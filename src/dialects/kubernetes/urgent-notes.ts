// Under "Urgent Upgrade Notes", krel indents bullets in ways that Markdown misreads. markdown/repair/urgent.ts
// moves them to the margin.
import type { PatternRow } from "../definition.js";

/** A bullet indented by one space. Its body is indented by two, which Markdown puts outside the bullet. */
export const FIRST_URGENT_BULLET: PatternRow = {
  pattern: /^ [-*+](?: |$)/,
  examples: [" - Empty the kiln first."],
};

/** Later bullets may be indented by two spaces. Only a trailer on the line above tells them from nested ones. */
export const NEXT_URGENT_BULLET: PatternRow = {
  pattern: /^ {2}[-*+] /,
  examples: ["  - Stir the glaze."],
};
