// Tells lines that their author broke on purpose from text that was only wrapped.

/** People wrap their text somewhere between these columns. */
const [NARROW, WIDE] = [60, 80];
/** How many line breaks it takes to show a habit. */
const MIN_BREAKS = 4;

/** The end of a line whose sentence must go on. */
export const UNFINISHED = /(?:[,:]|\b(?:by|to|of|from|for|the|a|and|or|with|in|on|that|is|are))$/;

/** After a full stop or a bracket, such a verb starts a note even in lower case. */
const VERB =
  /^\s*(?:fix(?:ed)?|add(?:ed)?|avoid|updated?|changed|removed?) (?!(?:in|to|by|from|for|and|with|on|as|it)\b)/;

export const ADDRESS = /^\s*https?:\S+$/;

/** Whether a line's first word had room on the line above, which has its indentation. */
export function wouldHaveFit(above: string, line: string, width = NARROW): boolean {
  return above.length + 1 + (line.trimStart().split(" ", 1)[0]?.length ?? 0) < width;
}

/** Whether a file gives each note a line: in most of its paragraphs' lines, the next word would have had room. */
export function hasLineForEachNote(paragraphs: readonly (readonly string[])[]): boolean {
  const breaks = paragraphs.flatMap((lines) => {
    const longest = lines.reduce((most, { length }) => Math.max(most, length), NARROW);
    return lines.slice(1).map((line, index) => {
      const above = lines[index] ?? "";
      return wouldHaveFit(above, line, Math.min(longest, WIDE)) && !UNFINISHED.test(above);
    });
  });
  return breaks.length >= MIN_BREAKS && breaks.filter(Boolean).length * 3 >= breaks.length * 2;
}

/** In such a file, whether a line is the rest of the note above: of its sentence, or of its link. */
export function runsOn(above: string, line: string): boolean {
  if (ADDRESS.test(line)) return true;
  if (/[.)]$/.test(above) && VERB.test(line)) return false;
  return (
    UNFINISHED.test(above) ||
    (!/^\s*\p{Lu}/u.test(line) && !wouldHaveFit(above, line, WIDE) && above.length <= WIDE)
  );
}
