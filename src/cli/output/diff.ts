import type {
  ChangedNote,
  DiffAnswer,
  MissingNote,
  ProseWarning,
  ReportedAdvisory,
  ResolvedConfig,
} from "../../model/index.js";
import { createLabels } from "../../view/labels.js";
import { reportMarkdown } from "../../view/report/markdown.js";
import { type KindLabel, type ReportSection, reportSections } from "../../view/report/sections.js";
import {
  advisoryAdvice,
  dependencyMove,
  noteRemarks,
  reportCaveats,
  reportSummary,
  reportTitle,
  severityOf,
} from "../../view/report/wording.js";
import { vocabularyOf } from "../../view/vocabulary.js";
import { bullet, citation, heading, noteWords, paragraph, table } from "./note-text.js";
import { paint, plain } from "./terminal.js";

function noteItem(note: ChangedNote | MissingNote): string {
  const item = bullet(noteWords(note), [...noteRemarks(note), ...citation(note)]);
  const counterpart = "counterpart" in note && note.counterpart;
  return counterpart
    ? `${item}\n${bullet(`Possibly the same as: ${noteWords(counterpart)}`, citation(counterpart), "  ")}`
    : item;
}

function advisoryItem(advisory: ReportedAdvisory): string {
  const { id, title, source } = advisory;
  return bullet(`${id}: ${title}`, [
    severityOf(advisory),
    advisoryAdvice(advisory),
    `${source.file}:${source.line}`,
  ]);
}

function proseItem({ title, release, source }: ProseWarning): string {
  return bullet(title, [release, `${source.file}:${source.line}`]);
}

function bodyOf(section: ReportSection): string {
  if (section.tone === "folded") return paint("dim", "Add --markdown or --json to list them.");
  switch (section.type) {
    case "advisories":
      return section.items.map(advisoryItem).join("\n");
    case "prose":
      return section.items.map(proseItem).join("\n");
    case "dependencies":
      return table(section.items.map((module) => [module.name, dependencyMove(module)]));
    default:
      return section.items.map(noteItem).join("\n");
  }
}

function sectionText(section: ReportSection): string {
  const title = heading(`${section.title} (${section.items.length})`, section.tone === "alert");
  return [title, ...(section.remark ? [paragraph(section.remark)] : []), bodyOf(section)].join("\n");
}

function labelsFor(config: ResolvedConfig): KindLabel {
  return createLabels(vocabularyOf(config)).kind;
}

export function diffMarkdown(answer: DiffAnswer, config: ResolvedConfig): string {
  return plain(reportMarkdown(answer, labelsFor(config)));
}

export function diffText(answer: DiffAnswer, config: ResolvedConfig): string {
  const caveats = reportCaveats(answer).map((caveat) => paint("yellow", paragraph(`Note: ${caveat}`)));
  const top = [heading(reportTitle(answer)), paragraph(reportSummary(answer)), ...caveats].join("\n");
  return [top, ...reportSections(answer, labelsFor(config)).map(sectionText)].join("\n\n");
}
