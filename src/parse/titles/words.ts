// Only a heading's version and date are kept as fields. Some authors go on to tell the release's change on that line.
import type { Nodes, Paragraph, PhrasingContent } from "mdast";
import { type MarkdownDocument, spanOf } from "../../markdown/nodes.js";
import { toPlainText } from "../../markdown/plain.js";
import { findDate } from "../releases/dates/forms.js";

const MAX_LENGTH = 400;
/** The time of day, brackets around a date or a status, and the marks that set the words off. */
const AFTER_HEAD =
  /^(?: \d\d:[\d:]+(?: [A-Z]{3,4})?)?(?:[\s,.)\]]|[([][^()[\]]{0,30}[)\]](?=[\s:]*[-–—:*]))*(?:(?:=>|[-–—:*|]+)\s*)*/;
/** The rest of the brackets that a date stands in. */
const REST_OF_BRACKETS = /^[^()[\]]{0,60}[)\]]/;
/** These words describe the release or name who made it. */
const REMARK =
  /^(?:[("“'<@;&]|(?:deprecated|removed)(?:,| on | due )|no longer \w+$|change ?log$|\[(?![A-Z]{3,12}\] )|(?:by|on|at|from|to|and|or|in|alpha|beta|rc|stable|final|lts|unreleased|(?:not (?:yet )?|never )released|released?|published|patch level|yanked|withdrawn|retracted|v?\d+)\b)|^\S*$|^(?:\w+ ){1,3}(?:release|versions?)\W*$|\S@\S+\.\w/i;
const NAMES_ONLY = /^(?:[^\s\p{Ll}]\S*(?: +|$))+$/u;
/** A verb of change with its object. In "Removed due to a crack" it tells of the release, and "Drop the Bass" is a name. */
export const OPENS_WITH_CHANGE =
  /^(?:[Aa]dd|[Ff]ix|[Rr]emov|[Dd]rop|[Dd]eprecat|[Rr]enam|[Rr]equir)(?:e|e?s|p?ed)? (?!due |because |on |from |the [A-Z]\w+$|(?:release|version)$)\S/;

/** Where the date of a release's line ends, with its brackets, if no words stand between it and the version. */
function endOfDate(text: string, afterVersion: number): number | undefined {
  const date = findDate(text.slice(afterVersion))?.text;
  const start = date ? text.indexOf(date, afterVersion) : -1;
  const between = text.slice(afterVersion, start);
  if (!date || start < 0 || /\p{L}{5}/u.test(between.replace(/released?/i, ""))) return undefined;
  const end = start + date.length;
  return /[([][^)\]]*$/.test(between) ? end + (REST_OF_BRACKETS.exec(text.slice(end))?.[0].length ?? 0) : end;
}

/** Where the words start that follow the version and the date of a release's line, if they may tell of a change. */
export function wordsAfterVersion(line: string, version: string): number | undefined {
  const text = line.slice(0, MAX_LENGTH);
  const number = /^[\d.]*\d/.exec(version)?.[0];
  const start = number ? text.indexOf(number) : -1;
  if (start < 0) return undefined;
  const afterVersion = start + (/^[\w.+~-]*\w/.exec(text.slice(start))?.[0].length ?? 0);
  const afterHead = endOfDate(text, afterVersion) ?? afterVersion;
  const offset = afterHead + (AFTER_HEAD.exec(text.slice(afterHead))?.[0].length ?? 0);
  const words = text.slice(offset).trim();
  const isRemark = REMARK.test(words) || NAMES_ONLY.test(words) || findDate(words) !== undefined;
  return isRemark && !OPENS_WITH_CHANGE.test(words) ? undefined : offset;
}

/** Those words of a heading, as a paragraph. */
export function wordsInHeading(
  heading: Nodes,
  version: string,
  document: MarkdownDocument,
): Paragraph | undefined {
  if ((heading.type !== "heading" && heading.type !== "paragraph") || !heading.position) return undefined;
  const { text, pieces } = toPlainText([heading], document);
  const from = wordsAfterVersion(text, version);
  const parts = pieces[0]?.children ?? [];
  const index = from === undefined ? -1 : parts.findIndex(({ end }) => end > from);
  const [part, first] = [parts[index], heading.children[index]];
  const end = heading.children.at(-1)?.position?.end;
  if (from === undefined || !part || !first?.position || !end) return undefined;
  const skipped = text.slice(part.start, from);
  const own = spanOf(first).start;
  if (skipped !== "" && (first.type !== "text" || !document.text.startsWith(skipped, own))) return undefined;
  const start = { ...first.position.start, offset: own + skipped.length };
  const opening: PhrasingContent =
    first.type === "text"
      ? { ...first, value: first.value.slice(skipped.length), position: { ...first.position, start } }
      : first;
  return {
    type: "paragraph",
    position: { start, end },
    children: [opening, ...heading.children.slice(index + 1)],
  };
}
