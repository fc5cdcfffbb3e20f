const DIGITS_PER_LANE = 5;
const LANE_SIZE = 36 ** DIGITS_PER_LANE;

/** Spreads every bit of a 32-bit state over the others, and writes the result in base 36. */
function digits(state: number): string {
  const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  return (((mixed ^ (mixed >>> 13)) >>> 0) % LANE_SIZE).toString(36).padStart(DIGITS_PER_LANE, "0");
}

/**
 * Ten lower-case letters and digits that depend only on the text. Permalinks are made of them, so the
 * arithmetic must never change. It is not cryptographic: callers settle collisions.
 */
export function fingerprint(text: string): string {
  let left = 0x811c9dc5;
  let right = text.length;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    left = Math.imul(left ^ unit, 0x01000193);
    right = Math.imul(right ^ unit, 0x9e3779b1);
    right ^= right >>> 15;
  }
  return digits(left) + digits(right);
}
