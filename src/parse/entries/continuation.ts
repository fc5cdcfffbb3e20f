// Authors seldom indent what goes on with a note: its examples, the words between them, or the warning that it breaks.
import type { Nodes } from "mdast";
import { type MarkdownDocument, sourceOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import { OWN_BREAK } from "./sentences.js";

/** "instead of", "becomes:". */
const BETWEEN_EXAMPLES = /^(?:[^\s.]+ ){0,5}[^\s.]+$/;
/** Above the first example, such words could be a section's title, unless they are the usual ones. */
const CAPTION = /^(?:before|old|no longer works):?$/i;
/** After an example, a sentence goes on with "in your settings" or "or else". */
const REST_OF_SENTENCE =
  /^(?:or|and|to|in|into|with|which|where|instead|then|but|now|becomes|will|would|you|if|so|is|as)\b/;
/** A tool's output about the whole release, such as its list of authors. */
export const RELEASE_REPORT = /^(?:\$ git (?:short)?log|(?:\$ )?gorelease)\b/;
/** No note has more examples, and a limit keeps the work for each one small. */
export const MAX_CONTINUATION = 12;

/** An example that was set as inline code. */
function isOnlyCode(block: Nodes): boolean {
  return (
    block.type === "paragraph" && block.children.length === 1 && block.children[0]?.type === "inlineCode"
  );
}

/** A paragraph that opens with a sentence in bold is one note of several, each with its own example. */
function isTitled(block: Nodes): boolean {
  return block.type === "paragraph" && block.children[0]?.type === "strong" && block.children.length > 1;
}

function goesOn(above: Nodes, block: Nodes, below: Nodes | undefined, document: MarkdownDocument): boolean {
  if (block.type === "code")
    return (
      above.type !== "code" &&
      (isTitled(above) || !/[.!?)]\s*$/.test(sourceOf(above, document))) &&
      !RELEASE_REPORT.test(block.value)
    );
  if (block.type === "table") return /:\s*$|\bthe following\b/.test(sourceOf(above, document));
  if (block.type !== "paragraph") return false;
  if (isOnlyCode(block)) return /:\s*$/.test(sourceOf(above, document));
  const text = textOf(block, document);
  if (above.type === "code" && REST_OF_SENTENCE.test(sourceOf(block, document))) return true;
  const caption = above.type === "code" ? BETWEEN_EXAMPLES : CAPTION;
  return OWN_BREAK.test(text) || (below?.type === "code" && caption.test(text));
}

/** The first of the blocks after a note, as far as they go on with it. */
export function continuationOf<T extends Nodes>(
  note: Nodes,
  after: readonly T[],
  document: MarkdownDocument,
): T[] {
  const end = after.findIndex(
    (block, index) => !goesOn(after[index - 1] ?? note, block, after[index + 1], document),
  );
  return after.slice(0, end < 0 ? after.length : end);
}
