import type {
  ChangedNote,
  DiffAnswer,
  MissingNote,
  ProseWarning,
  ReportedAdvisory,
  ResolvedConfig,
} from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import type { Labels } from "../../view/labels.js";
import { reportMarkdown } from "../../view/report/markdown.js";
import type { Task, UsedThing } from "../../view/report/plan.js";
import { type ReportOptions, type ReportSection, reportSections } from "../../view/report/sections.js";
import { reportSummary, reportTitle, reportVerdict } from "../../view/report/verdict.js";
import {
  advisoryRemarks,
  dependencyMove,
  noteMarks,
  noteRemarks,
  placeOf,
  thingName,
  thingPlaces,
} from "../../view/report/wording.js";
import { englishLabels } from "./english.js";
import { bullet, citation, heading, noteWords, paragraph, table, withScope } from "./note-text.js";
import { paint, plain } from "./terminal.js";

const VERDICT_COLOURS = { danger: "red", urgent: "yellow" } as const;

function noteItem(note: ChangedNote | MissingNote, labels: Labels): string {
  const item = bullet(noteWords(note), [
    ...noteMarks(note, false, labels),
    ...noteRemarks(note, labels),
    ...citation(note),
  ]);
  const counterpart = "counterpart" in note && note.counterpart;
  if (!counterpart) return item;
  return `${item}\n${bullet(`${labels.text("report.counterpart")} ${noteWords(counterpart)}`, citation(counterpart), "  ")}`;
}

function proseItem(
  { title, sentence, release, source, accepted }: ProseWarning,
  { text }: Labels,
  box = "",
): string {
  const words = [title, sentence].filter(Boolean).join(": ");
  return bullet(box + words, [accepted ? text("report.accepted") : "", release, placeOf(source)]);
}

function taskItem(task: Task, labels: Labels): string {
  const box = task.accepted ? "[x] " : "[ ] ";
  if ("prose" in task) return proseItem(task.prose, labels, box);
  const { note } = task;
  return bullet(box + withScope(note), [
    ...noteMarks(note, true, labels),
    ...noteRemarks(note, labels),
    ...citation(note),
  ]);
}

function taskLists(tasks: readonly Task[], labels: Labels): string {
  return [...groupBy(tasks, ({ release }) => release)]
    .map(([release, own]) => [heading(release), ...own.map((task) => taskItem(task, labels))].join("\n"))
    .join("\n\n");
}

function thingItem(thing: UsedThing, labels: Labels): string {
  const status = labels.text(`report.status.${thing.status}`);
  const details = [thingPlaces(thing, labels), thing.accepted ? labels.text("report.accepted") : ""];
  const evidence = thing.evidence.map(({ sentence, release, prs, source }) =>
    bullet(sentence, [release ?? "", prs.map((number) => `#${number}`).join(" "), placeOf(source)], "  "),
  );
  return [bullet(`${status}: ${thingName(thing)}`, details), ...evidence].join("\n");
}

function advisoryItem(advisory: ReportedAdvisory, labels: Labels): string {
  return bullet(`${advisory.id}: ${advisory.title}`, [
    ...advisoryRemarks(advisory, labels),
    placeOf(advisory.source),
  ]);
}

function bodyOf(section: ReportSection, labels: Labels): string {
  if (section.tone === "folded" && section.type !== "uses")
    return paint("dim", "Add --markdown or --json to list them.");
  switch (section.type) {
    case "uses":
      if (section.tone === "folded") return paragraph(section.items.map(thingName).join(", "));
      return section.items.map((thing) => thingItem(thing, labels)).join("\n");
    case "tasks":
      return `\n${taskLists(section.items, labels)}`;
    case "advisories":
      return section.items.map((advisory) => advisoryItem(advisory, labels)).join("\n");
    case "prose":
      return section.items.map((prose) => proseItem(prose, labels)).join("\n");
    case "dependencies":
      return table(section.items.map((module) => [module.name, dependencyMove(module, labels)]));
    default:
      return section.items.map((note) => noteItem(note, labels)).join("\n");
  }
}

function sectionText(section: ReportSection, labels: Labels): string {
  const title = heading(`${section.title} (${section.items.length})`, section.tone === "alert");
  return [title, ...(section.remark ? [paragraph(section.remark)] : []), bodyOf(section, labels)].join("\n");
}

export function diffMarkdown(
  answer: DiffAnswer,
  config: ResolvedConfig,
  options: ReportOptions = {},
): string {
  return plain(reportMarkdown(answer, englishLabels(config.kinds), options));
}

export function diffText(answer: DiffAnswer, config: ResolvedConfig, options: ReportOptions = {}): string {
  const labels = englishLabels(config.kinds);
  const { tone, text } = reportVerdict(answer, labels);
  const top = [
    heading(reportTitle(answer, labels)),
    tone ? paint(VERDICT_COLOURS[tone], paragraph(text)) : paragraph(text),
    paint("dim", paragraph(reportSummary(answer, labels))),
    ...answer.gaps.map((gap) => paint("yellow", paragraph(`Warning: ${gap}`))),
    ...answer.notices.map((notice) => paragraph(`Note: ${notice}`)),
  ];
  const sections = reportSections(answer, labels, options).map((section) => sectionText(section, labels));
  return [top.join("\n"), ...sections].join("\n\n");
}
