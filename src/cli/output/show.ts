import type { AnswerNote } from "../../model/index.js";
import type { AnswerOf, LookupType, ShowAnswer } from "../../query/lookup/table.js";
import { dependencyMove, STAGE_LABELS, severityOf, TOPIC_LABELS } from "../../view/report/wording.js";
import { bullet, citation, heading, noteWords, paragraph, table } from "./note-text.js";
import { paint } from "./terminal.js";

/** What `show` prints. A block with an empty body is left out. */
interface Page {
  title: string;
  blocks: [title: string, body: string][];
}

function noteItem(note: AnswerNote, lead = ""): string {
  const remarks = [
    note.actionRequired ? "action required" : "",
    note.notInFinal ? "not in the final release's notes" : "",
  ];
  return bullet(lead + noteWords(note), [...remarks, ...citation(note)]);
}

const noteList = (notes: readonly AnswerNote[]): string => notes.map((note) => noteItem(note)).join("\n");

function changePage({ number, notes, firstReleases }: AnswerOf<"change">): Page {
  const rows = firstReleases.map(({ release, final, prs }) => [
    final ? `${release}, then ${final}` : release,
    prs.map((pr) => `#${pr}`).join(" "),
  ]);
  return {
    title: `Pull request #${number}`,
    blocks: [
      ["Notes", noteList(notes)],
      ["First release on each line", table(rows)],
    ],
  };
}

function advisoryPage({ id, advisory, fixedIn, notes }: AnswerOf<"advisory">): Page {
  const fixes = table(fixedIn.map((release) => [release]));
  if (!advisory) {
    return {
      title: `${id}: mentioned in notes, but the changelog has no advisory for it`,
      blocks: [
        ["First release with a fix, on each line", fixes],
        ["Notes", noteList(notes)],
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
      ["Source", table([[`${advisory.source.file}:${advisory.source.line}`]])],
      ["Notes", noteList(notes)],
    ],
  };
}

function dependencyPage({ name, history }: AnswerOf<"dependency">): Page {
  const rows = history.map((row) => [
    row.release ?? "no release",
    row.action === "listed" ? (row.to ?? "") : dependencyMove(row),
    `${row.source.file}:${row.source.line}`,
  ]);
  return { title: name, blocks: [["History", table(rows)]] };
}

function topicPage({ name, topicType, timeline, notes }: AnswerOf<"topic">): Page {
  const stated = timeline.filter((step) => step.stage !== "mentioned");
  const items = notes.map((note, index) => {
    const stage = timeline[index]?.stage ?? "mentioned";
    return noteItem(note, stage === "mentioned" ? "" : `[${STAGE_LABELS[stage]}] `);
  });
  const stages = [
    ...new Map(
      stated.map(({ release, stage }) => [`${release} ${stage}`, [release, STAGE_LABELS[stage]]]),
    ).values(),
  ];
  return {
    title: `${name} (${TOPIC_LABELS[topicType]})`,
    blocks: [
      ["Timeline", table(stages.length > 0 ? stages : [["No note states a stage."]])],
      ["Notes", items.join("\n")],
    ],
  };
}

const PAGES: { [Type in LookupType]: (answer: AnswerOf<Type>) => Page } = {
  change: changePage,
  advisory: advisoryPage,
  dependency: dependencyPage,
  topic: topicPage,
};

export function showText(answer: ShowAnswer): string {
  const { title, blocks } = (PAGES[answer.type] as (answer: ShowAnswer) => Page)(answer);
  const verdict = answer.explanation ? `\n${paint("cyan", paragraph(answer.explanation))}` : "";
  const filled = blocks.filter(([, body]) => body !== "").map(([name, body]) => `${heading(name)}\n${body}`);
  return [heading(title) + verdict, ...filled].join("\n\n");
}
