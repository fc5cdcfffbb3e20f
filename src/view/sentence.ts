import { type Content, html } from "./html.js";

/** A sentence that was quoted from a changelog. Its only markup is code spans. */
export function renderSentence(sentence: string): Content {
  return sentence
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 === 0 ? piece : html`<code>${piece}</code>`));
}
