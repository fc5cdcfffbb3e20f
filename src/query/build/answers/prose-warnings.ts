import type { Prose, Release } from "../../../model/index.js";
import { unique } from "../../../util/collections.js";
import type { ReleaseRecord } from "../../answer-format.js";

const WARNING_TITLE = /\b(?:remov|deprecat|breaking|(?:migration|upgrade) guide)/i;
/** Less is a "None." or a line that leads in to a list. */
const LEAST_LENGTH = 80;

function warns({ role, section, markdown }: Prose): boolean {
  if (markdown.length < LEAST_LENGTH) return false;
  if (role === "action-required") return true;
  return (role === "themes" || role === "other") && WARNING_TITLE.test(section.at(-1) ?? "");
}

/** The sections of a release whose prose tells of what breaks or goes. Prose is no note, so no report holds it. */
export function warningsIn({ prose }: Release): NonNullable<ReleaseRecord["warnings"]> {
  const found = prose.filter(warns).map(({ section, source }) => ({ title: section.at(-1) ?? "", source }));
  return unique(found, ({ title }) => title);
}
