import type { PatternRow } from "../../dialects/definition.js";
import { overlapping, type Span } from "../../markdown/nodes.js";
import { quote } from "../../util/quote.js";
import { CODE } from "../credits/citations.js";
import type { CitedText } from "../credits/index.js";
import type { Reporter } from "../state.js";

interface MarkupRow extends PatternRow {
  name: string;
}

/** Markup that Markdown does not read, and that may hide a number or a word. The patterns see the masked text. */
export const LEFTOVER_MARKUP: MarkupRow[] = [
  {
    name: "a Sphinx role",
    pattern: new RegExp(String.raw`(?<![\w:])(?::[a-z][\w:-]{0,30}:|\{[a-z][\w:-]{0,30}\})${CODE}+`),
    examples: ["Seal it :pr:`12`"],
  },
  {
    name: "a reStructuredText link",
    pattern: new RegExp(String.raw`(?<!${CODE})${CODE}+__?(?=[\s.,;)]|$)`),
    examples: ["Seal it, see `the guide <https://example.org>`_."],
  },
  {
    name: "a reStructuredText directive",
    pattern: /(?:^|\n)\.\. [a-z-]{2,30}::/,
    examples: ["Seal it\n\n  .. warning:: It is hot"],
  },
  {
    name: "a template's tag",
    pattern: /\{\{[<%] ?\w[^{}\n]{0,200}[>%]\}\}/,
    examples: ["Seal it {{% pr 12 %}}"],
  },
  {
    name: "a link with no definition",
    pattern: /(?<=^|[\s(])\[[^[\]\n]{0,40} [^[\]\n]{1,40}\]\[[\w#-]{0,40}\]/,
    examples: ["Seal it, see [the guide][guide]"],
  },
  {
    name: "a broken link",
    pattern: /\][ /,]?\(<?https?:\S{1,200}|\)\[https?:\S{1,200}|\]https?:\S{1,200}/,
    examples: [
      "Seal it, see [the guide] (https://example.org)",
      "Seal it, see (the guide)[https://example.org]",
    ],
  },
];

const MAY_HOLD_MARKUP = new RegExp(String.raw`[:}]${CODE}|${CODE}_|::|\{\{|\]\[|[[\](]<?http`);

/** Reports the first such markup in the words of a note. `cuts` are the spans that are taken out of them. */
export function reportMarkup({ masked, text }: CitedText, cuts: readonly Span[], report: Reporter): void {
  if (!MAY_HOLD_MARKUP.test(masked)) return;
  for (const { name, pattern } of LEFTOVER_MARKUP) {
    const match = pattern.exec(masked);
    const span = match && { start: match.index, end: match.index + match[0].length };
    if (!span || overlapping(cuts, span).length > 0) continue;
    const found = quote(text.slice(span.start, span.end).trim());
    report("leftover-markup", `Found ${name} in a note: ${found}; expected Markdown. It is kept as text.`);
    return;
  }
}
