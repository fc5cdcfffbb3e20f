// Parsers look for bare addresses in ways that take time by the square of a text's length. No real note comes near
// these bounds.

const MAX_RUN = 2000;
const MAX_MARKS_IN_RUN = 50;
const RUN = /[^ \t]+/g;
const STRETCH = new RegExp(`.{${MAX_RUN}}(?=.)`, "gsu");
/** From each of these, a parser seeks the end of an address, which only a space makes certain. */
const ADDRESS_MARK = /[_@]|www\.|:\/\//gi;

const MAX_TOUCHING = 500;
/** An address that touches a mark makes a parser go over its paragraph again. */
const TOUCHING = /[*_~`]www\./gi;
const NEW_PARAGRAPH = /\n(?:\n|[-*] \w)/;
const WORD_JOINER = "\u2060";

function isSlow(run: string): boolean {
  return run.length > MAX_RUN && (run.match(ADDRESS_MARK)?.length ?? 0) > MAX_MARKS_IN_RUN;
}

/** Puts spaces into a very long word in which many addresses could start. */
export function breakRuns(line: string): string {
  if (line.length <= MAX_RUN) return line;
  return line.replace(RUN, (run) => (isSlow(run) ? run.replace(STRETCH, "$& ") : run));
}

/** Makes text of the addresses that a paragraph has too many of, by a character that no reader sees. */
export function partAddresses(text: string): string {
  let count = 0;
  let last = 0;
  return text.replace(TOUCHING, (start, offset: number) => {
    count = NEW_PARAGRAPH.test(text.slice(last, offset)) ? 1 : count + 1;
    last = offset;
    return count > MAX_TOUCHING ? start.replace(".", `${WORD_JOINER}.`) : start;
  });
}
