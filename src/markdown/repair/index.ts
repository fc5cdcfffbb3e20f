import { fenceOff, findCodeComments } from "./comments.js";
import { mendConflict } from "./conflicts.js";
import { mendFence } from "./fences.js";
import { findFoldedReleases } from "./folds.js";
import { readFrontMatter } from "./front-matter.js";
import { mendLine, respell, unshift } from "./lines.js";
import { emit, type Mender, type RepairProblem, report, VERSION_HEADING } from "./mender.js";
import { createNestingCap } from "./nesting.js";
import { splitLines } from "./split.js";
import { alignUrgentNote } from "./urgent.js";

export interface Repaired {
  text: string;
  /** For each line of `text`, the number of the line that it was in the file. */
  origins: readonly number[];
  frontMatter: ReadonlyMap<string, string>;
  problems: RepairProblem[];
}

/** An HTML comment that is never closed would hide the rest of the file. */
function revealComment(mender: Mender, line: string): string {
  if (!/^ {0,3}<!--/.test(line)) return line;
  const message = "Found an HTML comment that is never closed; expected --> where it ends.";
  report(mender, "unclosed-comment", message);
  return line.replace("<", "\\<");
}

/** What the repair needs to know about changelogs. */
export interface RepairHints {
  /** Whether a line names a section without being a heading, such as `BUG FIXES:`. */
  isLabel(line: string): boolean;
  /** The version in a title that is clearly a release's. */
  releaseVersion(title: string): string | undefined;
}

/** Turns what people write into the Markdown that they meant, and remembers where each line came from. */
export function repair(text: string, { isLabel, releaseVersion }: RepairHints): Repaired {
  const input = splitLines(text);
  const mender: Mender = {
    input,
    index: 0,
    output: [],
    origins: [],
    problems: [],
    inList: false,
    inUrgentList: false,
    inHtml: false,
    shift: 0,
  };
  const { fields, lineCount } = readFrontMatter(input.join("\n"));
  while (mender.index < lineCount) emit(mender, "");

  const isScrap = !input.some((line) => VERSION_HEADING.test(line) || line.startsWith("==="));
  const codeComments = findCodeComments(isScrap ? input : []);
  const foldedReleases = findFoldedReleases(input, releaseVersion);
  const lastCommentEnd = input.findLastIndex((line) => line.includes("-->"));
  const capNesting = createNestingCap();
  let isCapped = false;

  while (mender.index < input.length) {
    const commentEnd = codeComments.get(mender.index);
    if (commentEnd !== undefined) {
      fenceOff(mender, commentEnd);
      continue;
    }
    const written = foldedReleases.get(mender.index) ?? input[mender.index] ?? "";
    if (mendConflict(mender, written)) {
      capNesting("");
      continue;
    }
    const line = alignUrgentNote(mender, respell(unshift(mender, written)));
    const capped = capNesting(line);
    if (capped !== line && !isCapped) {
      isCapped = true;
      const message = "Found lists, quotes or emphasis nested too deeply; the deeper part is read as plain text.";
      report(mender, "deep-nesting", message);
    }
    if (mendFence(mender, capped)) continue;
    mendLine(mender, mender.index > lastCommentEnd ? revealComment(mender, capped) : capped, isLabel);
  }
  return {
    text: mender.output.join("\n"),
    origins: mender.origins,
    frontMatter: fields,
    problems: mender.problems,
  };
}
