import type {
  AnswerNote,
  ChangedNote,
  DiffAnswer,
  MissingNote,
  ProseWarning,
  ReportedAdvisory,
  ResolvedConfig,
} from "../../model/index.js";
import { GATES, type Gate, unfiledMatches } from "../../query/diff/gate.js";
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
import { bullet, citation, heading, noteWords, oneLine, paragraph, table } from "./note-text.js";
import { paint, plain } from "./terminal.js";

const MAX_FINDING_LENGTH = 80;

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

function findingLine(finding: AnswerNote | ReportedAdvisory): string {
  if ("title" in finding) return `${finding.id} (${advisoryAdvice(finding)})`;
  const letters = [...oneLine(finding.text)];
  const start =
    letters.slice(0, MAX_FINDING_LENGTH).join("") + (letters.length > MAX_FINDING_LENGTH ? "…" : "");
  return `${start} (${citation(finding).filter(Boolean).join(", ")})`;
}

/** For each gate that the report trips, what tripped it. */
export function gateFailures(answer: DiffAnswer, gates: readonly Gate[]): string[] {
  return gates.flatMap((gate) => {
    const lines = GATES[gate](answer).map((finding) => `  ${oneLine(findingLine(finding))}`);
    const title = paint(["red", "bold"], `--fail-on ${gate} failed (${lines.length}):`, process.stderr);
    return lines.length > 0 ? [title, ...lines].join("\n") : [];
  });
}

/** For each gate that passes, the notes whose wording suggests that it should not. */
export function gateWarnings(answer: DiffAnswer, gates: readonly Gate[]): string[] {
  return gates.flatMap((gate) => {
    const notes = GATES[gate](answer).length === 0 ? unfiledMatches(gate, answer) : [];
    const label = paint("yellow", "warning:", process.stderr);
    const title = `${label} --fail-on ${gate} passes because no note is filed as a ${gate}, but these notes describe one:`;
    const lines = notes.map((note) => `  ${oneLine(findingLine(note))}`);
    return lines.length > 0 ? [title, ...lines].join("\n") : [];
  });
}
