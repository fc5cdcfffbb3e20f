import type { Stage } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";
import { type Html, html } from "../html.js";
import { capitalised, count } from "../labels.js";
import { STAGE_LABELS } from "../report/wording.js";
import { createAxis } from "./axis.js";

/** One note's claim, in the column of its line. */
export interface TimelinePoint {
  stage: Stage;
  column: string;
}

const LANE_HEIGHT = 34;
const titleOf = (stage: Stage): string => capitalised(STAGE_LABELS[stage]);
const laneMiddle = (lane: number): number => (lane + 1) * LANE_HEIGHT - 10;

export function stageMark(stage: Stage): Html {
  return html`<span class="cl-kind cl-stage-${stage}">${titleOf(stage)}</span>`;
}

/**
 * A lane for each stage, with a dot where a note states it. No bar joins the dots: between two notes the
 * changelog does not say what held.
 */
export function renderTimeline(
  name: string,
  points: readonly TimelinePoint[],
  columns: readonly string[],
): Html {
  const stages = (Object.keys(STAGE_LABELS) as Stage[]).filter((stage) =>
    points.some((point) => point.stage === stage),
  );
  const axis = createAxis(columns, stages.length * LANE_HEIGHT);
  const lanes = stages.map((stage, lane) => {
    const y = laneMiddle(lane);
    return html`<line x1="0" x2="100%" y1="${y}" y2="${y}"/><text y="${y - 10}">${titleOf(stage)}</text>`;
  });
  const byColumn = groupBy(points, (point) => point.column);
  const dots = columns.map((column, index) => {
    const inColumn = [...groupBy(byColumn.get(column) ?? [], (point) => point.stage)].map(
      ([stage, { length }]) =>
        html`<circle class="cl-stage-${stage}" cx="50%" cy="${laneMiddle(stages.indexOf(stage))}" r="${stage === "mentioned" ? 4 : 7}"><title>${titleOf(stage)} in ${column}: ${count(length, "note")}</title></circle>`,
    );
    return axis.column(index, inColumn);
  });
  const summary = unique(points.map(({ stage, column }) => `${titleOf(stage)} in ${column}`)).join(", ");
  return html`<figure class="cl-chart"><svg role="img" aria-label="Timeline of ${name}: ${summary}" width="100%" height="${axis.bottom}">${lanes}${dots}</svg></figure>`;
}
