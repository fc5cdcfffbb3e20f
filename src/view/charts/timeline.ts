import type { Stage } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";
import { type Html, html } from "../html.js";
import type { Labels } from "../labels.js";
import { createAxis } from "./axis.js";

/** One note's claim, in the column of its line. */
export interface TimelinePoint {
  stage: Stage;
  column: string;
}

const LANE_HEIGHT = 34;
const STAGES: readonly Stage[] = ["alpha", "beta", "ga", "deprecated", "removed", "mentioned"];
const laneMiddle = (lane: number): number => (lane + 1) * LANE_HEIGHT - 10;

export function stageMark(stage: Stage, { text }: Labels): Html {
  return html`<span class="cl-kind cl-stage-${stage}">${text(`answer.stage.${stage}`)}</span>`;
}

/**
 * A lane for each stage, with a dot where a note states it. No bar joins the dots: between two notes the
 * changelog does not say what held.
 */
export function renderTimeline(
  name: string,
  points: readonly TimelinePoint[],
  columns: readonly string[],
  { text }: Labels,
): Html {
  const titleOf = (stage: Stage): string => text(`answer.stage.${stage}`);
  const describe = (stage: Stage, line: string): string =>
    text("answer.stageIn", { stage: titleOf(stage), line });
  const stages = STAGES.filter((stage) => points.some((point) => point.stage === stage));
  const axis = createAxis(columns, stages.length * LANE_HEIGHT);
  const lanes = stages.map((stage, lane) => {
    const y = laneMiddle(lane);
    return html`<line x1="0" x2="100%" y1="${y}" y2="${y}"/><text y="${y - 10}">${titleOf(stage)}</text>`;
  });
  const byColumn = groupBy(points, (point) => point.column);
  const dots = columns.map((column, index) => {
    const inColumn = [...groupBy(byColumn.get(column) ?? [], (point) => point.stage)].map(
      ([stage, { length }]) =>
        html`<circle class="cl-stage-${stage}" cx="50%" cy="${laneMiddle(stages.indexOf(stage))}" r="${stage === "mentioned" ? 4 : 7}"><title>${describe(stage, column)}: ${text("notes", { count: length })}</title></circle>`,
    );
    return axis.column(index, inColumn);
  });
  const summary = unique(points.map(({ stage, column }) => describe(stage, column))).join(", ");
  return html`<figure class="cl-chart"><svg role="img" aria-label="${text("answer.timelineOf", { name, stages: summary })}" width="100%" height="${axis.bottom}">${lanes}${dots}</svg></figure>`;
}
