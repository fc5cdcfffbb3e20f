import type {
  AnswerNote,
  ChangedNote,
  DiffAnswer,
  MissingNote,
  Reference,
  ReportedAdvisory,
} from "../../model/index.js";
import { escapeMarkdown, markdownLink } from "../markdown.js";
import { type KindLabel, type ReportSection, reportSections } from "./sections.js";
import {
  advisoryAdvice,
  dependencyMove,
  noteRemarks,
  reportCaveats,
  reportSummary,
  reportTitle,
  severityOf,
} from "./wording.js";

/** An `@login` would notify that person once the report is pasted into an issue. */
const MENTION = /(?<![\w\\])@[a-z\d][a-z\d-]*/gi;
/** What would start a heading, a list or a rule at the head of a line. */
const BLOCK_MARK = /^(\d*)([#+.)=]|-(?!-[a-z]))/;

function inline(text: string): string {
  return escapeMarkdown(text).replace(MENTION, "`$&`");
}

function bullet(line: string): string {
  return line.replace(BLOCK_MARK, "$1\\$2");
}

function prLink({ number, url }: Reference): string {
  return markdownLink(`#${number}`, url);
}

function noteLine(note: AnswerNote, remarks: readonly string[] = []): string {
  const credits = [inline(note.release ?? ""), ...note.prs.map(prLink)].filter(Boolean).join(", ");
  return `${bullet(inline(note.text))} (${[credits, ...remarks.map(inline)].join("; ")})`;
}

function noteItem(note: ChangedNote | MissingNote, mark: string): string {
  const item = `${mark} ${noteLine(note, noteRemarks(note))}`;
  return "counterpart" in note && note.counterpart
    ? `${item}\n  - Possibly the same as: ${noteLine(note.counterpart)}`
    : item;
}

function advisoryItem(advisory: ReportedAdvisory): string {
  const details = [severityOf(advisory), advisoryAdvice(advisory)].filter(Boolean).join("; ");
  return `- **${inline(advisory.id)}** ${inline(advisory.title)} (${inline(details)})`;
}

function itemsOf(section: ReportSection): string[] {
  switch (section.type) {
    case "advisories":
      return section.items.map(advisoryItem);
    case "prose":
      return section.items.map(({ title, release }) => `- ${bullet(inline(`${title} (${release})`))}`);
    case "dependencies":
      return section.items.map(
        (module) => `- ${bullet(inline(`${module.name}: ${dependencyMove(module)}`))}`,
      );
    default:
      return section.items.map((note) => noteItem(note, section.id === "action-required" ? "- [ ]" : "-"));
  }
}

function sectionBlocks(section: ReportSection): string[] {
  const list = itemsOf(section).join("\n");
  return [
    `## ${inline(section.title)} (${section.items.length})`,
    ...(section.remark ? [inline(section.remark)] : []),
    section.tone === "folded" ? `<details><summary>Show</summary>\n\n${list}\n\n</details>` : list,
  ];
}

/** The report as Markdown, fit to paste into an issue or a pull request. Action-required notes are a task list. */
export function reportMarkdown(answer: DiffAnswer, labelOf: KindLabel): string {
  const blocks = [
    `# ${inline(reportTitle(answer))}`,
    inline(reportSummary(answer)),
    ...reportCaveats(answer).map((caveat) => `> ${inline(caveat)}`),
    ...reportSections(answer, labelOf).flatMap(sectionBlocks),
  ];
  return `${blocks.join("\n\n")}\n`;
}
