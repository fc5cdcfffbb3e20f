// Some files start a release's first note on the line of its version: `v1.2  Seal the door`, `v1.2  -- Seal the door`.
import { STATES_CHANGE, says } from "../../../parse/entries/sentences.js";
import { findDate } from "../../../parse/releases/dates/forms.js";
import { wordsAfterVersion } from "../../../parse/titles/words.js";
import { isBlank, type Line, TAB_WIDTH } from "../lines.js";
import { tidy } from "./title-line.js";

const VERSION_THEN_TEXT = /^(v?\d+(?:\.\d+)+[a-z]?\d?:?)([ \t]+)(\S.*)$/;
const BULLET = /^(?:--?|\*) +/;
/** These words describe the release, and tell of no change. */
const REMARK =
  /^(?:[([]|(?:alpha|beta|rc|stable|final|lts|unreleased|released?|yanked|withdrawn|retracted)\b|[-–—/] ?\d)/i;
/** A name, a day or a section's title. */
const TITLE = /^(?:\p{Lu}\S* ){0,2}[\p{Lu}\d]\S*$|:$/u;
const AFTER_DASH = /^.*?[\d)] [-–—] (\p{L}\S* \S+ \S.*)$/u;
const MIN_LINES = 3;
/** Fewer characters after a version are a title, and no wrapped sentence. */
const MIN_WRAPPED = 40;

function split(line: Line): [version: Line, note: Line] | undefined {
  const [, version = "", space = "", text] = (line.indent === 0 && VERSION_THEN_TEXT.exec(line.text)) || [];
  if (
    text === undefined ||
    REMARK.test(text) ||
    (TITLE.test(text) && !says(STATES_CHANGE, text)) ||
    findDate(tidy(text))
  )
    return undefined;
  const indent = space.includes("\t") ? TAB_WIDTH : version.length + space.length;
  return [
    { ...line, text: version },
    { ...line, indent, text },
  ];
}

/** Whether the line below shows that the text after a version is a note, and no title: it goes on alike, or is a release. */
function showsNote([, note]: [Line, Line], below: Line | undefined): boolean {
  if (!below || isBlank(below)) return false;
  if (below.indent === 0) return split(below) !== undefined;
  return below.indent === note.indent && BULLET.test(below.text) === BULLET.test(note.text);
}

/** In a file with that habit, gives each such note a line of its own, with the same number. */
export function withNotesBelowVersions(lines: readonly Line[]): readonly Line[] {
  const parts = lines.map(split);
  const sure = parts.filter((pair, index) => pair && showsNote(pair, lines[index + 1])).length;
  if (sure < MIN_LINES || sure * 2 <= parts.filter(Boolean).length) return lines;
  return lines.flatMap((line, index) => parts[index] ?? line);
}

/**
 * The lines of a release, with the words that follow its version and date if those are a note: if the release has no other
 * text, if they have a bullet or a tag, or if the line below goes on with them.
 */
export function withNoteInTitle(
  title: Line | undefined,
  version: string,
  body: readonly Line[],
): readonly Line[] {
  if (!title) return body;
  const isAlone = body.every(isBlank);
  const dashed = isAlone ? AFTER_DASH.exec(title.text)?.[1] : undefined;
  if (dashed && !findDate(tidy(dashed))) return [{ ...title, text: dashed }];
  const from = wordsAfterVersion(title.text, version);
  if (from === undefined) return body;
  const bullet = /\* +$/.exec(title.text.slice(0, from))?.[0] ?? "";
  const text = bullet + title.text.slice(from);
  const note = { ...title, text, indent: title.indent + from - bullet.length };
  if (isAlone) return [note];
  const [below] = body;
  const isAdjacent = below && !isBlank(below) && below.number === title.number + 1;
  if (isAdjacent && (bullet || below.indent === note.indent)) return [note, ...body];
  const goesOn = isAdjacent && /^\p{Ll}/u.test(below.text) && text.length > MIN_WRAPPED;
  return goesOn ? [{ ...note, indent: below.indent }, ...body] : body;
}
