import type { DiffAnswer } from "../../model/index.js";
import type { Labels } from "../labels.js";
import type { StringKey } from "../strings/index.js";

/** A report's `gaps` and `notices` in the language of the labels. */
export function reportRemarks(answer: DiffAnswer, labels: Labels): Pick<DiffAnswer, "gaps" | "notices"> {
  function translate(english: string): string {
    const message = answer.messages.find(({ text }) => text === english);
    return message ? labels.text(`report.remark.${message.key}` as StringKey, message.values) : english;
  }
  return { gaps: answer.gaps.map(translate), notices: answer.notices.map(translate) };
}
