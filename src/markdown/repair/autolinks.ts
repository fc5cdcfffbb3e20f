// Parsers take quadratic time to find bare URLs in some texts. These functions break such texts up. No real note comes
// near the limits.

const MAX_RUN = 2000;
const MAX_MARKS_IN_RUN = 50;
const RUN = /[^ \t]+/g;
const STRETCH = new RegExp(`.{${MAX_RUN}}(?=.)`, "gsu");
/** At each of these, a parser scans ahead to the next space for the end of a URL. */
const ADDRESS_MARK = /[_@]|www\.|:\/\//gi;

const MAX_TOUCHING = 500;
/** A URL right after an emphasis mark makes a parser rescan its paragraph. */
const TOUCHING = /[*_~`]www\./gi;
const NEW_PARAGRAPH = /\n(?:\n|[-*] \w)/;
const WORD_JOINER = "\u2060";

function isSlow(run: string): boolean {
  return run.length > MAX_RUN && (run.match(ADDRESS_MARK)?.length ?? 0) > MAX_MARKS_IN_RUN;
}

/** Puts spaces into a very long word in which many addresses could start. */
export function breakLongWords(line: string): string {
  if (line.length <= MAX_RUN) return line;
  return line.replace(RUN, (run) => (isSlow(run) ? run.replace(STRETCH, "$& ") : run));
}

/** In a paragraph with too many such URLs, inserts an invisible character so that the rest are not linked. */
export function breakAutolinks(text: string): string {
  let count = 0;
  let last = 0;
  return text.replace(TOUCHING, (start, offset: number) => {
    count = NEW_PARAGRAPH.test(text.slice(last, offset)) ? 1 : count + 1;
    last = offset;
    return count > MAX_TOUCHING ? start.replace(".", `${WORD_JOINER}.`) : start;
  });
}
