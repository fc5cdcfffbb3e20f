import type { Span } from "../../markdown/nodes.js";

const REACH = 160;

/** The text with each wrapped line joined to the next. It keeps its length, and the breaks between blocks. */
export function unwrapped(text: string): string {
  return text.includes("\n") ? text.replace(/(?<!\n)\n(?!\n)/g, " ") : text;
}

/** The words on either side of a span. Their length is limited, so that the patterns that see them stay fast. */
export function surroundings({ start, end }: Span, text: string): { before: string; after: string } {
  return {
    before: unwrapped(text.slice(Math.max(0, start - REACH), start)),
    after: unwrapped(text.slice(end, end + REACH)),
  };
}
