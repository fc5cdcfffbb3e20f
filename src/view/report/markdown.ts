import type {
  AnswerNote,
  ChangedNote,
  DiffAnswer,
  MissingNote,
  ProseWarning,
  ReportedAdvisory,
} from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import type { Labels } from "../labels.js";
import { escapeMarkdown, markdownLink } from "../markdown.js";
import { codeSpan, inlineMarkdown, noteMarkdown, withoutBlockMark } from "./note-markdown.js";
import type { Task, UsedThing } from "./plan.js";
import { reportRemarks } from "./remarks.js";
import { type ReportOptions, type ReportSection, reportSections } from "./sections.js";
import { reportSummary, reportTitle, reportVerdict } from "./verdict.js";
import {
  advisoryRemarks,
  dependencyMove,
  noteMarks,
  noteRemarks,
  placeOf,
  thingName,
  thingPlaces,
} from "./wording.js";

export interface MarkdownOptions extends ReportOptions {
  /** The ids of the tasks that are ticked. */
  done?: ReadonlySet<string>;
  /** The web address of a section, which makes its title a link. */
  addressOf?: (prose: ProseWarning) => string;
}

interface Context extends MarkdownOptions {
  labels: Labels;
}

/** An `@login` would notify that person once the report is pasted into an issue. */
const MENTION = /(?<![\w\\])@[a-z\d][a-z\d-]*/gi;

function inline(text: string): string {
  return escapeMarkdown(text).replace(MENTION, "`$&`");
}

function inBrackets(details: readonly string[]): string {
  const text = details.filter(Boolean).join("; ");
  return text && ` (${text})`;
}

function credits({ prs }: AnswerNote, release: string | null): string {
  const links = prs.map(({ number, url }) => markdownLink(`#${number}`, url));
  return [inline(release ?? ""), ...links].filter(Boolean).join(", ");
}

function noteLine(note: AnswerNote, remarks: readonly string[] = []): string {
  return (
    withoutBlockMark(inline(note.text)) + inBrackets([credits(note, note.release), ...remarks.map(inline)])
  );
}

function noteItem(note: ChangedNote | MissingNote, { labels }: Context): string {
  const item = `- ${noteLine(note, [...noteMarks(note, false, labels), ...noteRemarks(note, labels)])}`;
  return "counterpart" in note && note.counterpart
    ? `${item}\n  - ${inline(labels.text("report.counterpart"))} ${noteLine(note.counterpart)}`
    : item;
}

/** A note with its links, code and lists. Its credits follow the first paragraph. */
function wholeNote(note: ChangedNote, details: readonly string[]): string {
  const [first = "", ...rest] = noteMarkdown(note.markdown);
  const scope =
    note.scope && !note.text.includes(note.scope) ? `${withoutBlockMark(inline(note.scope))}: ` : "";
  return [scope + first + inBrackets(details), ...rest.map((line) => line && `  ${line}`)].join("\n");
}

function proseLine(prose: ProseWarning, release: string, { addressOf, labels }: Context): string {
  const title = prose.title || prose.release;
  const head = addressOf ? markdownLink(title, addressOf(prose)) : inline(title);
  const details = [release, placeOf(prose.source), prose.accepted ? labels.text("report.accepted") : ""];
  return `**${head}**${prose.sentence ? `: ${inlineMarkdown(prose.sentence)}` : ""}${inBrackets(details.map(inline))}`;
}

function taskItem(task: Task, context: Context): string {
  const box = task.accepted || context.done?.has(task.id) ? "- [x]" : "- [ ]";
  if ("prose" in task) return `${box} ${proseLine(task.prose, "", context)}`;
  const { note } = task;
  const remarks = [...noteMarks(note, true, context.labels), ...noteRemarks(note, context.labels)];
  return `${box} ${wholeNote(note, [credits(note, null), ...remarks.map(inline)])}`;
}

function taskLists(tasks: readonly Task[], context: Context): string {
  return [...groupBy(tasks, ({ release }) => release)]
    .map(
      ([release, own]) =>
        `### ${inline(release)}\n\n${own.map((task) => taskItem(task, context)).join("\n")}`,
    )
    .join("\n\n");
}

function thingItem(thing: UsedThing, { labels }: Context): string {
  const details = [thingPlaces(thing, labels), thing.accepted ? labels.text("report.accepted") : ""];
  const status =
    thing.status === "clear" ? "" : `**${inline(labels.text(`report.status.${thing.status}`))}**: `;
  const evidence = thing.evidence.map(
    ({ sentence, release, source }) =>
      `  - ${withoutBlockMark(inlineMarkdown(sentence))}${inBrackets([release ?? "", placeOf(source)].map(inline))}`,
  );
  return [`- ${status}${codeSpan(thingName(thing))}${inBrackets(details.map(inline))}`, ...evidence].join(
    "\n",
  );
}

function advisoryItem(advisory: ReportedAdvisory, { labels }: Context): string {
  return `- **${inline(advisory.id)}** ${inline(advisory.title)}${inBrackets(advisoryRemarks(advisory, labels).map(inline))}`;
}

function itemsOf(section: ReportSection, context: Context): string[] {
  switch (section.type) {
    case "uses":
      return section.items.map((thing) => thingItem(thing, context));
    case "tasks":
      return [taskLists(section.items, context)];
    case "advisories":
      return section.items.map((advisory) => advisoryItem(advisory, context));
    case "prose":
      return section.items.map((prose) => `- ${proseLine(prose, prose.release, context)}`);
    case "dependencies":
      return section.items.map(
        (module) =>
          `- ${withoutBlockMark(inline(`${module.name}: ${dependencyMove(module, context.labels)}`))}`,
      );
    default:
      if (section.id !== "known-issues") return section.items.map((note) => noteItem(note, context));
      return section.items.map(
        (note) =>
          `- ${wholeNote(note, [credits(note, note.release), ...noteRemarks(note, context.labels).map(inline)])}`,
      );
  }
}

function sectionBlocks(section: ReportSection, context: Context): string[] {
  const list = itemsOf(section, context).join("\n");
  const summary = `<summary>${inline(context.labels.text("report.show"))}</summary>`;
  return [
    `## ${inline(section.title)} (${section.items.length})`,
    ...(section.remark ? [inline(section.remark)] : []),
    section.tone === "folded" ? `<details>${summary}\n\n${list}\n\n</details>` : list,
  ];
}

/** The report as Markdown, fit to paste into an issue or a pull request. What must be done is a task list. */
export function reportMarkdown(answer: DiffAnswer, labels: Labels, options: MarkdownOptions = {}): string {
  const { gaps, notices } = reportRemarks(answer, labels);
  const blocks = [
    `# ${inline(reportTitle(answer, labels))}`,
    `**${inline(reportVerdict(answer, labels).text)}**`,
    inline(reportSummary(answer, labels)),
    ...[...gaps, ...notices].map((remark) => `> ${withoutBlockMark(inline(remark))}`),
    ...reportSections(answer, labels, options).flatMap((section) =>
      sectionBlocks(section, { ...options, labels }),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}
