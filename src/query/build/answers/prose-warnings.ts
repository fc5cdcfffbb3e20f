import type { Prose, Release } from "../../../model/index.js";
import { unique } from "../../../util/collections.js";
import type { ReleaseRecord } from "../../answer-format.js";

const WARNING_TITLE = /\b(?:remov|deprecat|breaking|(?:migration|upgrade) guide)/i;
/** Shorter text is usually "None." or the line that introduces a list. */
const MIN_LENGTH = 80;

function warns({ role, section, markdown }: Prose): boolean {
  if (markdown.length < MIN_LENGTH) return false;
  if (role === "action-required") return true;
  return (role === "themes" || role === "other") && WARNING_TITLE.test(section.at(-1) ?? "");
}

/** The sections of a release that describe removals or breaking changes in paragraphs. Reports point to them. */
export function warningsIn({ prose }: Release): NonNullable<ReleaseRecord["warnings"]> {
  const found = prose.filter(warns).map(({ section, source }) => ({ title: section.at(-1) ?? "", source }));
  return unique(found, ({ title }) => title);
}
