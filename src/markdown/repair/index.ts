import { findCallouts } from "./callouts.js";
import { findCodeComments, wrapInCodeBlock } from "./comments.js";
import { repairConflict } from "./conflicts.js";
import { findCrampedTitles } from "./cramped.js";
import { findCollapsedReleases } from "./details.js";
import { repairFence } from "./fences.js";
import { readFrontMatter } from "./front-matter.js";
import { repairHtmlList } from "./html-lists.js";
import {
  dedentHeading,
  dedentLabel,
  dedentList,
  escapeComparison,
  escapeWrappedYear,
  fixTypos,
  repairLine,
} from "./lines.js";
import { translateRoles } from "./myst.js";
import { createNestingLimiter } from "./nesting.js";
import { findShallowNesting } from "./shallow.js";
import { splitLines } from "./split.js";
import {
  addGap,
  emit,
  HEADING,
  isBlank,
  type RepairHints,
  type RepairProblem,
  type RepairState,
  report,
  VERSION_HEADING,
} from "./state.js";
import { findUnbulletedNotes } from "./unbulleted.js";
import { findUnderlinedTitles } from "./underlined.js";
import { alignUrgentNote } from "./urgent.js";

export interface RepairedText {
  text: string;
  /** For each line of `text`, the number of the line that it was in the file. */
  origins: readonly number[];
  frontMatter: ReadonlyMap<string, string>;
  problems: RepairProblem[];
}

/** An HTML comment that is never closed would hide the rest of the file. */
function escapeUnclosedComment(state: RepairState, line: string): string {
  if (!/^ {0,3}<!--/.test(line)) return line;
  const message = "Found an HTML comment that is never closed; expected --> where it ends.";
  report(state, "unclosed-comment", message);
  return line.replace("<", "\\<");
}

/** An editor that continues a list by itself leaves `- ## 1.2.0` where a release begins. */
function withoutStrayBullet(line: string, releaseVersion: RepairHints["releaseVersion"]): string {
  const [, marks, title = ""] = /^[-*] (#{1,3} )(.*)/.exec(line) ?? [];
  return marks && releaseVersion(title) ? marks + title : line;
}

/** Elsewhere than below a heading, `-word` may be an option on a wrapped line. */
function withSpaceAfterBullet({ input, index }: RepairState, line: string): string {
  const opensSection = HEADING.test(input[index - (isBlank(input[index - 1]) ? 2 : 1)] ?? "");
  return opensSection && /^-(?:add|fix|update|remove|drop|improve)(?:e?[sd])? (?!is |now )\S/.test(line)
    ? `- ${line.slice(1)}`
    : line;
}

/** clog may leave a release's version out of its heading, and have it only in the anchor above. */
function withVersionOfAnchor({ input, index }: RepairState): string {
  const line = input[index] ?? "";
  const [, marks, date] = /^(#{1,3}) +(\(\d{4}-\d\d-\d\d\))\s*$/.exec(line) ?? [];
  const version = marks && /^<a name="(v?\d[\w.-]*)">/.exec(input[index - 1] ?? "")?.[1];
  return version ? `${marks} ${version} ${date}` : line;
}

/** Turns what people write into the Markdown that they meant, and remembers where each line came from. */
export function repair(text: string, hints: RepairHints): RepairedText {
  const { releaseVersion, mayBeRelease, namesKind } = hints;
  const input = splitLines(text);
  const state: RepairState = {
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
  while (state.index < lineCount) emit(state, "");

  const isExcerpt = !input.some(
    (line) =>
      line.startsWith("===") || VERSION_HEADING.test(line) || releaseVersion(line.replace(HEADING, "")),
  );
  const codeComments = findCodeComments(isExcerpt ? input : []);
  const callouts = findCallouts(input, isExcerpt);
  const replaced = new Map([
    ...findCollapsedReleases(input, releaseVersion),
    ...findUnderlinedTitles(input, mayBeRelease),
    ...callouts,
  ]);
  const unbulleted = findUnbulletedNotes(input, namesKind);
  const cramped = findCrampedTitles(input, mayBeRelease);
  const shallow = findShallowNesting(input);
  const lastCommentEnd = input.findLastIndex((line) => line.includes("-->"));
  const limitNesting = createNestingLimiter();
  let isCapped = false;

  while (state.index < input.length) {
    const commentEnd = codeComments.get(state.index);
    if (commentEnd !== undefined) {
      wrapInCodeBlock(state, commentEnd);
      continue;
    }
    const written =
      replaced.get(state.index) ??
      withSpaceAfterBullet(state, withoutStrayBullet(withVersionOfAnchor(state), releaseVersion));
    if (repairConflict(state, written)) {
      limitNesting("");
      continue;
    }
    if (cramped.delete(state.index)) addGap(state);
    if (repairHtmlList(state, limitNesting)) continue;
    const lead = unbulleted.has(state.index) ? "- " : shallow.has(state.index) ? " " : "";
    const bulleted = callouts.has(state.index) ? written : lead + written;
    const escaped = escapeComparison(state, escapeWrappedYear(state, bulleted));
    const line = alignUrgentNote(
      state,
      translateRoles(
        fixTypos(dedentHeading(state, dedentList(state, dedentLabel(state, escaped, hints)), hints)),
      ),
    );
    const capped = limitNesting(line);
    if (capped !== line && !isCapped) {
      isCapped = true;
      const message =
        "Found lists, quotes or emphasis nested too deeply; the deeper part is read as plain text.";
      report(state, "deep-nesting", message);
    }
    if (repairFence(state, capped)) continue;
    repairLine(state, state.index > lastCommentEnd ? escapeUnclosedComment(state, capped) : capped, hints);
  }
  return {
    text: state.output.join("\n"),
    origins: state.origins,
    frontMatter: fields,
    problems: state.problems,
  };
}
