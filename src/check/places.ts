import type { Diagnostic, Source } from "../model/index.js";

/** Some messages name a second line, such as the first of two headings for one version. */
const OTHER_PLACE = /(?<=(?:has a heading|The other(?: heading)? is) )at (.+):(\d+)(?=\.$|;)/;

export function otherPlace({ file, line }: Source): string {
  return `at ${file}:${line}`;
}

/** The same fault as seen from its other line, if it has one. */
export function fromOtherPlace(diagnostic: Diagnostic): Diagnostic | undefined {
  const [, file, line] = OTHER_PLACE.exec(diagnostic.message) ?? [];
  if (file === undefined) return undefined;
  const message = diagnostic.message.replace(OTHER_PLACE, () => otherPlace(diagnostic.source));
  return { ...diagnostic, message, source: { file, line: Number(line) } };
}
