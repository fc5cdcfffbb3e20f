import type { AnswerNote, Stage } from "../../model/index.js";
import type { AnswerOf, LookupType, ShowAnswer } from "../../query/lookup/table.js";
import { unique } from "../../util/collections.js";
import { dependencyMove, placeOf, severityOf } from "../../view/report/wording.js";
import { stepRemarks } from "../../view/topic-wording.js";
import { englishLabels } from "./english.js";
import { bullet, citation, heading, noteWords, paragraph, table } from "./note-text.js";
import { paint } from "./terminal.js";

/** What `show` prints. A block with an empty body is left out. */
interface Page {
  title: string;
  blocks: [title: string, body: string][];
}

const labels = englishLabels();

function noteItem(note: AnswerNote, lead = ""): string {
  const remarks = [
    note.actionRequired ? "action required" : "",
    note.notInFinal ? "not in the final release's notes" : "",
  ];
  return bullet(lead + noteWords(note), [...remarks, ...citation(note)]);
}

const noteList = (notes: readonly AnswerNote[]): string => notes.map((note) => noteItem(note)).join("\n");

function changePage({ number, isIssue, notes, firstReleases }: AnswerOf<"change">): Page {
  const rows = firstReleases.map(({ release, final, prs }) => [
    final ? `${release}, then ${final}` : release,
    prs.map((pr) => `#${pr}`).join(" "),
  ]);
  return {
    title: `${isIssue ? "Issue" : "Pull request"} #${number}`,
    blocks: [
      ["Notes", noteList(notes)],
      ["First release on each line", table(rows)],
    ],
  };
}

function advisoryPage({ id, advisory, fixedIn, mitigatedIn, notes, passages }: AnswerOf<"advisory">): Page {
  const fixes = table(fixedIn.map((release) => [release]));
  if (!advisory) {
    return {
      title: `${id}: mentioned in notes, but the changelog has no advisory for it`,
      blocks: [
        ["First release with a fix, on each line", fixes],
        ["First release with a mitigation, on each line", table(mitigatedIn.map((release) => [release]))],
        ["Notes", noteList(notes)],
        [
          "Other text that names it",
          table(passages.map(({ release, source }) => [release, placeOf(source)])),
        ],
      ],
    };
  }
  const severity = [severityOf(advisory), advisory.cvss?.vector ?? ""].filter(Boolean);
  return {
    title: `${id}: ${advisory.title}`,
    blocks: [
      ["Severity", table([severity])],
      ["Affected", table(advisory.affected.map((range) => [range.text]))],
      ["Fixed in", fixes],
      ["Source", table([[placeOf(advisory.source)]])],
      ["Notes", noteList(notes)],
    ],
  };
}

function dependencyPage({ name, history }: AnswerOf<"dependency">): Page {
  const rows = history.map((row) => [
    row.release ?? "no release",
    row.action === "listed" ? (row.to ?? "") : dependencyMove(row, labels),
    placeOf(row.source),
  ]);
  return { title: name, blocks: [["History", table(rows)]] };
}

function familyPage({ name, at, modules }: AnswerOf<"family">): Page {
  const rows = modules.map((module) => [
    module.name,
    module.version ?? `${module.latest.release ?? "no release"}: ${dependencyMove(module.latest, labels)}`,
  ]);
  const title = at === null ? "Newest listed change" : `Version in ${at}, or else the newest listed change`;
  return { title: `${name} (${modules.length} modules)`, blocks: [[title, table(rows)]] };
}

function topicPage({ name, topicType, timeline, notes }: AnswerOf<"topic">): Page {
  const stageOf = (stage: Stage): string => (stage === "ga" ? "GA" : stage);
  const rows = timeline
    .filter((step) => step.stage !== "mentioned" || step.announces)
    .map((step) => [step.release, stageOf(step.stage), stepRemarks(step, labels).join("; ")]);
  const items = timeline.flatMap(({ stage, release, change, passage }) => {
    const lead = stage === "mentioned" ? "" : `[${stageOf(stage)}] `;
    if (passage)
      return bullet(lead + passage.sentence, [
        release,
        passage.section.at(-1) ?? "",
        placeOf(passage.source),
      ]);
    return notes.filter((note) => note.change === change).map((note) => noteItem(note, lead));
  });
  const type = labels.text(`answer.type.${topicType}`, { count: 1 });
  return {
    title: `${name} (${topicType === "api" ? type : type.toLowerCase()})`,
    blocks: [
      ["Timeline", table(rows.length > 0 ? unique(rows, String) : [["No note states a stage."]])],
      ["Notes", items.join("\n")],
    ],
  };
}

const PAGES: { [Type in LookupType]: (answer: AnswerOf<Type>) => Page } = {
  change: changePage,
  advisory: advisoryPage,
  dependency: dependencyPage,
  topic: topicPage,
  family: familyPage,
};

export function showText(answer: ShowAnswer): string {
  const { title, blocks } = (PAGES[answer.type] as (answer: ShowAnswer) => Page)(answer);
  const verdict = answer.explanation ? `\n${paint("cyan", paragraph(answer.explanation))}` : "";
  const filled = blocks.filter(([, body]) => body !== "").map(([name, body]) => `${heading(name)}\n${body}`);
  return [heading(title) + verdict, ...filled].join("\n\n");
}
