import type { AnswerOf, LookupType, ShowAnswer } from "#lib/query/lookup/table.js";
import { unique } from "#lib/util/collections.js";
import { renderTimeline, stageMark } from "#lib/view/charts/timeline.js";
import { renderVersions } from "#lib/view/dependencies.js";
import { type Content, type Html, html, joined, trusted } from "#lib/view/html.js";
import { renderSentence } from "#lib/view/sentence.js";
import { severityBadge } from "#lib/view/severity.js";
import { stepRemarks } from "#lib/view/topic-wording.js";
import { addresses, labels } from "../context.ts";
import type { Releases } from "../releases.ts";

const { text } = labels;

/** An answer in the pieces that the search page and the look-up pages choose from. */
export interface AnswerView {
  /** What it is, such as "Pull request". */
  label: string;
  name: string;
  /** Its own page. */
  href?: string;
  /** What a version field beside it asks. */
  question: string;
  summary: Content;
  details?: Content;
  /** Whether the answer for the version asked about is good or bad news. */
  tone?: "good" | "danger" | "urgent" | null;
}

function changeView(
  { number, isIssue, firstReleases, included }: AnswerOf<"change">,
  { link }: Releases,
): AnswerView {
  const places = firstReleases.map(({ release, final, prs }) => [
    link(release),
    final && final !== release && [" → ", link(final)],
    !isIssue &&
      !prs.includes(number) &&
      prs.length > 0 &&
      text("answer.underNumber", { numbers: prs.map((pr) => `#${pr}`).join(", ") }),
  ]);
  return {
    label: text(isIssue ? "answer.issue" : "answer.pullRequest"),
    name: `#${number}`,
    question: text("answer.askIncluded"),
    summary:
      places.length > 0 &&
      html`<p>${labels.html("answer.firstReleases", { releases: joined(places, ", ") })}</p>`,
    tone: included === null ? null : included ? "good" : "urgent",
  };
}

function advisoryView(answer: AnswerOf<"advisory">, { links }: Releases): AnswerView {
  const { id, advisory, fixedIn, mitigatedIn, affected, sentences } = answer;
  const lines = [
    advisory ? [advisory.title, " ", severityBadge(advisory.cvss)] : text("answer.noAdvisory"),
    fixedIn.length > 0 && labels.html("answer.fixes", { releases: links(fixedIn) }),
    mitigatedIn.length > 0 && labels.html("answer.mitigations", { releases: links(mitigatedIn) }),
  ];
  const isInDoubt = sentences.some(({ key }) => key === "answer.mayBeAffected");
  return {
    label: text("answer.vulnerability"),
    name: id,
    href: addresses.advisory(id),
    question: text("answer.askAffected"),
    summary: lines.map((line) => line && html`<p>${line}</p>`),
    tone: affected === null ? (isInDoubt ? "urgent" : null) : affected ? "danger" : "good",
  };
}

function releaseOrNone(release: string | null, { link }: Releases): Content {
  return release === null ? text("answer.noVersion") : link(release);
}

function table(className: string, headers: readonly string[], rows: readonly Content[][]): Html {
  const body = rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return html`<table class="${className}"><thead><tr>${headers.map((title) => html`<th>${title}</th>`)}</tr></thead><tbody>${body}</tbody></table>`;
}

function dependencyView({ name, history, at }: AnswerOf<"dependency">, releases: Releases): AnswerView {
  const rows = history
    .toReversed()
    .map((row) => [releaseOrNone(row.release, releases), renderVersions(row, labels)]);
  const [release, versions] = rows[0] ?? [];
  return {
    label: text("answer.dependency"),
    name,
    href: addresses.dependency(name, at ?? undefined),
    question: text("answer.askVersion"),
    summary: html`<p>${labels.html("answer.moduleChanges", { count: history.length, release, versions })}</p>`,
    details: table("cl-anywhere", [text("answer.release"), text("answer.version")], rows),
  };
}

function familyView({ name, modules, at }: AnswerOf<"family">, releases: Releases): AnswerView {
  const rows = modules.map(({ name: module, version, latest }) => [
    html`<a href="${addresses.dependency(module, at ?? undefined)}">${module}</a>`,
    ...(at === null ? [] : [version === null ? "–" : html`<strong>${version}</strong>`]),
    [
      renderVersions(latest, labels),
      " ",
      labels.html("answer.inRelease", { release: releaseOrNone(latest.release, releases) }),
    ],
  ]);
  const headers = [text("answer.module"), ...(at === null ? [] : [at]), text("answer.newestChange")];
  return {
    label: text("answer.modules", { count: modules.length }),
    name,
    question: text("answer.askVersion"),
    summary: table("cl-anywhere", headers, rows),
  };
}

/** Each step's note or sentence, under a heading wherever the stage, the release or their scope changes. */
function citedSteps({ timeline, notes }: AnswerOf<"topic">, releases: Releases): Content {
  const headings = timeline.map((step) => {
    const about = [text("answer.inRelease", { release: step.release }), ...stepRemarks(step, labels)];
    return html`<h3>${stageMark(step.stage, labels)} <span class="cl-muted">${about.join(" · ")}</span></h3>`;
  });
  return timeline.map(({ change, release, passage }, index) => [
    headings[index]?.markup !== headings[index - 1]?.markup && headings[index],
    passage
      ? html`<div class="cl-entry"><div class="cl-text">${renderSentence(passage.sentence)}</div><p class="cl-meta"><a href="${releases.sectionAddress(release, passage.section)}">${passage.section.at(-1) ?? release}</a></p></div>`
      : trusted(notes.find((note) => note.change === change)?.html ?? ""),
  ]);
}

function topicView(answer: AnswerOf<"topic">, releases: Releases): AnswerView {
  const { name, topicType, timeline, notes } = answer;
  const columnOf = (id: string): string => releases.byId.get(id)?.line ?? id;
  const steps = timeline.map(({ stage, release }) => ({ stage, column: columnOf(release) }));
  const lines = unique(releases.releases.map(({ id }) => columnOf(id))).reverse();
  const named = (line: string): boolean => steps.some(({ column }) => column === line);
  const columns = lines.slice(lines.findIndex(named), lines.findLastIndex(named) + 1);
  // A site has a page of topics only if a note names a gate, a flag, an API version or a metric.
  const hasPage = notes.length > 0 && topicType !== "code" && topicType !== "label";
  return {
    label: text(`answer.type.${topicType}`, { count: 1 }),
    name,
    ...(hasPage && { href: addresses.topic(name) }),
    question: text("answer.askStage"),
    summary: steps.length > 0 && renderTimeline(name, steps, columns, labels),
    details: citedSteps(answer, releases),
  };
}

type View<Answer> = (answer: Answer, releases: Releases) => AnswerView;

const VIEWS: { [Type in LookupType]: View<AnswerOf<Type>> } = {
  change: changeView,
  advisory: advisoryView,
  dependency: dependencyView,
  topic: topicView,
  family: familyView,
};

export function viewOf(answer: ShowAnswer, releases: Releases): AnswerView {
  return (VIEWS[answer.type] as View<ShowAnswer>)(answer, releases);
}

/** The answer for the version that was asked about. */
export function renderVerdict({ sentences }: ShowAnswer, { tone }: AnswerView): Html {
  const words = sentences
    .map(({ key, values }) =>
      text(key, values.stage === "deprecated" ? { ...values, stage: text("answer.deprecated") } : values),
    )
    .join(" ");
  return html`${words && html`<p class="cl-notice${tone && ` cl-${tone}`}" data-verdict>${words}</p>`}`;
}
