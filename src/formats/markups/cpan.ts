// A Perl distribution's `Changes`. It is plain text with its own ways to cite tickets.
import { link } from "../../markdown/inline.js";
import type { Translation } from "./blocks.js";
import { translatePlainText } from "./plain/index.js";
import type { Citation } from "./plain/inline.js";

/** Perl compares a version with one dot as a decimal fraction, and one with more dots part by part. */
const DOTTED = /^\d+\.\d+\.\d/;

const numberIn = (written: string): string => written.replace(/\D/g, "");

const CITATIONS: Citation[] = [
  { pattern: String.raw`\b(?:GH|gh|[Gg]it[Hh]ub)\s?#\d+`, convert: (written) => `#${numberIn(written)}` },
  {
    pattern: String.raw`\b(?:RT|rt|rt\.cpan\.org)[\s:]{0,2}#\d+`,
    convert: (written) =>
      link(`RT#${numberIn(written)}`, `https://rt.cpan.org/Ticket/Display.html?id=${numberIn(written)}`),
  },
];

export function translateCpan(text: string): Translation {
  const translation = translatePlainText(text, "", CITATIONS);
  const isDecimal = translation.blocks.every(
    (block) => block.type !== "heading" || !DOTTED.test(block.release?.version ?? ""),
  );
  return { ...translation, versionScheme: isDecimal ? "decimal" : undefined };
}
