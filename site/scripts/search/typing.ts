/** A query that stood this long has been read. */
const PAUSE_MS = 1000;

let lastKeyAt = 0;

/**
 * Whether an edit of the box begins another search, so that the back button should return to the one before.
 * It does if it replaces the query, or follows a pause and does not just go on with a word.
 */
export function beginsSearch(before: string, after: string, { timeStamp, isComposing }: InputEvent): boolean {
  const followsPause = timeStamp - lastKeyAt > PAUSE_MS;
  lastKeyAt = timeStamp;
  if (before.trim() === "") return false;
  if (after.startsWith(before)) return followsPause && /\s/.test(after.charAt(before.length));
  const isOneKey = Math.abs(after.length - before.length) === 1;
  return followsPause || !(isOneKey || isComposing);
}
