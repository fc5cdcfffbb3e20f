import { detectFormat } from "../../../src/formats/index.js";
import { parseInput } from "../../../src/formats/parse-input.js";

export const formatOf = (name, text) => detectFormat({ name, text, path: null, named: true }).name;

export const read = (name, text) => parseInput({ name, text, options: { file: name } })[0];

/** Each release as its version, its date and its notes' texts. */
export function outline(name, text) {
  const { releases, entries } = read(name, text);
  return releases.map(({ version, date }, index) =>
    [version, date, ...entries.filter(({ release }) => release === index).map((entry) => entry.text)].join(
      "|",
    ),
  );
}

export const lines = (...each) => `${each.join("\n")}\n`;

export const numbers = (references) => references.map(({ number }) => number);
