import type { AnswerOf, LookupType, ShowAnswer } from "#lib/query/lookup/table.js";
import { unique } from "#lib/util/collections.js";
import { renderTimeline, stageMark } from "#lib/view/charts/timeline.js";
import { renderVersions } from "#lib/view/dependencies.js";
import { type Content, type Html, html, joined, trusted } from "#lib/view/html.js";
import { capitalised, count } from "#lib/view/labels.js";
import { TOPIC_LABELS } from "#lib/view/report/wording.js";
import { severityBadge } from "#lib/view/severity.js";
import { addresses } from "../context.ts";
import type { Releases } from "../releases.ts";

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

function changeView({ number, firstReleases, included }: AnswerOf<"change">, { link }: Releases): AnswerView {
  const places = firstReleases.map(({ release, final, prs }) => [
    link(release),
    final && final !== release && [" → ", link(final)],
    !prs.includes(number) && prs.length > 0 && ` (as ${prs.map((pr) => `#${pr}`).join(", ")})`,
  ]);
  return {
    label: "Pull request",
    name: `#${number}`,
    question: "Is it in my version?",
    summary: places.length > 0 && html`<p>First release on each line: ${joined(places, ", ")}</p>`,
    tone: included === null ? null : included ? "good" : "urgent",
  };
}

function advisoryView(
  { id, advisory, fixedIn, affected }: AnswerOf<"advisory">,
  { links }: Releases,
): AnswerView {
  const about = advisory
    ? [advisory.title, " ", severityBadge(advisory.cvss)]
    : "Notes mention this id, but the changelog has no advisory for it.";
  return {
    label: "Vulnerability",
    name: id,
    href: addresses.advisory(id),
    question: "Am I affected?",
    summary: html`<p>${about}</p>${fixedIn.length > 0 && html`<p>Fixed in ${links(fixedIn)}</p>`}`,
    tone: affected === null ? null : affected ? "danger" : "good",
  };
}

function dependencyView({ name, history, at }: AnswerOf<"dependency">, { link }: Releases): AnswerView {
  const last = history.at(-1);
  const place = (release: string | null): Content => (release === null ? "No version" : link(release));
  const rows = history
    .toReversed()
    .map((row) => html`<tr><td>${place(row.release)}</td><td>${renderVersions(row)}</td></tr>`);
  return {
    label: "Dependency",
    name,
    href: addresses.dependency(name, at ?? undefined),
    question: "Which version is in my release?",
    summary:
      last &&
      html`<p>${count(history.length, "listed change")}. The newest, in ${place(last.release)}: ${renderVersions(last)}</p>`,
    details: html`<table class="cl-anywhere"><thead><tr><th>Release</th><th>Version</th></tr></thead><tbody>${rows}</tbody></table>`,
  };
}

function topicView({ name, topicType, timeline, notes }: AnswerOf<"topic">, releases: Releases): AnswerView {
  const columnOf = (id: string): string => releases.byId.get(id)?.line ?? id;
  const steps = timeline.map(({ stage, release }) => ({ stage, column: columnOf(release) }));
  const lines = unique(releases.releases.map(({ id }) => columnOf(id))).reverse();
  const named = (line: string): boolean => steps.some(({ column }) => column === line);
  const cited = timeline.map(({ stage, release }, i) => [
    (timeline[i - 1]?.stage !== stage || timeline[i - 1]?.release !== release) &&
      html`<h3>${stageMark(stage)} <span class="cl-muted">in ${release}</span></h3>`,
    trusted(notes[i]?.html ?? ""),
  ]);
  return {
    label: capitalised(TOPIC_LABELS[topicType]),
    name,
    href: addresses.topic(name),
    question: "Its stage in my version?",
    summary:
      steps.length > 0 &&
      renderTimeline(name, steps, lines.slice(lines.findIndex(named), lines.findLastIndex(named) + 1)),
    details: cited,
  };
}

type View<Answer> = (answer: Answer, releases: Releases) => AnswerView;

const VIEWS: { [Type in LookupType]: View<AnswerOf<Type>> } = {
  change: changeView,
  advisory: advisoryView,
  dependency: dependencyView,
  topic: topicView,
};

export function viewOf(answer: ShowAnswer, releases: Releases): AnswerView {
  return (VIEWS[answer.type] as View<ShowAnswer>)(answer, releases);
}

/** The answer for the version that was asked about. */
export function renderVerdict({ explanation }: ShowAnswer, { tone }: AnswerView): Html {
  return html`${explanation && html`<p class="cl-notice${tone && ` cl-${tone}`}" data-verdict>${explanation}</p>`}`;
}
