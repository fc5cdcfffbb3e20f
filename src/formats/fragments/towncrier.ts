import type { Reading } from "./reading.js";
import { type Candidate, withoutEnding } from "./recognise.js";
import { markdownOf } from "./rst.js";

/** `123.bugfix`, `123.bugfix.2`, `gh-123.doc`, `+no-number.feature`. */
const TYPE = /\.([a-z][\w-]*)(?:\.\d+)?$/i;
const NUMBER = /^(?:(?:gh|pr|issue)-?)?(\d{1,9})(?:\.|$)/i;

/** The whole file is one note, and its name gives the number and the kind. */
export function readTowncrier(file: Candidate): Reading {
  const stem = withoutEnding(file.name);
  const number = NUMBER.exec(stem)?.[1];
  const tickets = number === undefined ? [] : [Number(number)];
  return {
    notes: [{ markdown: markdownOf(file), line: 1, label: TYPE.exec(stem)?.[1], tickets }],
    faults: [],
  };
}
