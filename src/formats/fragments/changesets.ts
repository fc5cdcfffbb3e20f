import { quote } from "../../util/quote.js";
import type { Fault, FragmentNote, Reading } from "./reading.js";
import { BUMP, type Candidate, isBlankYaml, splitFrontMatter } from "./recognise.js";

/** The sections under which Changesets will print the note. */
const SECTIONS = new Map([
  ["major", "Major Changes"],
  ["minor", "Minor Changes"],
  ["patch", "Patch Changes"],
]);

/** Front matter that gives each package its bump, then the note. */
export function readChangeset({ text }: Candidate): Reading {
  const { yaml = "", yamlLine = 1, body = text, bodyLine = 1 } = splitFrontMatter(text) ?? {};
  const packages: FragmentNote["packages"] = [];
  const faults: Fault[] = [];
  yaml.split("\n").forEach((line, index) => {
    const { name, bump = "" } = BUMP.exec(line.trim())?.groups ?? {};
    if (name) {
      const level = bump.toLowerCase();
      packages.push({ name, label: SECTIONS.get(level), actionRequired: level === "major" });
    } else if (!isBlankYaml(line)) {
      const message = `Found ${quote(line)}; expected a package and its bump: major, minor, patch or none.`;
      faults.push({ line: yamlLine + index, message });
    }
  });
  const isEmpty = packages.length === 0 && body.trim() === "";
  return { notes: isEmpty ? [] : [{ markdown: body, line: bodyLine, packages }], faults };
}
