// A fragment may name several packages. Releasing one of them removes its name, and keeps the file for the others.
import { BUMP } from "../../formats/fragments/changesets.js";
import { splitFrontMatter } from "../../markdown/repair/front-matter.js";
import { yamlValue } from "./fragment.js";
import { type Line, newLines, numberedLines } from "./lines.js";

const PACKAGE_KEY = /^["']?package["']?\s*:/i;
/** A line that continues the value of the key above it. */
const CONTINUATION = /^[\s\]-]/;

/** A fragment's lines, with only `others` left of the packages in its front matter. */
export function withoutPackage(text: string, name: string, others: readonly string[]): Line[] {
  const lines = numberedLines(text);
  const { yamlLine = 1, bodyLine = 2 } = splitFrontMatter(text) ?? {};
  const front = lines.slice(yamlLine - 1, bodyLine - 2);
  const edited = withoutBump(front, name) ?? withPackages(front, others);
  return lines.toSpliced(yamlLine - 1, front.length, ...edited);
}

/** In a changeset, each package has a line of its own. */
function withoutBump(front: readonly Line[], name: string): Line[] | undefined {
  const kept = front.filter(({ text }) => BUMP.exec(text.trim())?.groups?.name !== name);
  return kept.length < front.length ? kept : undefined;
}

function withPackages(front: readonly Line[], names: readonly string[]): Line[] {
  const start = front.findIndex(({ text }) => PACKAGE_KEY.test(text));
  if (start < 0) return [...front];
  const next = front.findIndex(({ text }, index) => index > start && !CONTINUATION.test(text));
  const end = next < 0 ? front.length : next;
  return front.toSpliced(start, end - start, ...newLines([`package: ${yamlValue(names)}`]));
}
