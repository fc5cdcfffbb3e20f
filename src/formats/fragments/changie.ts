import { changieSchema } from "../../model/fragment.js";
import type { FragmentNote, Reading } from "./reading.js";
import type { Candidate } from "./recognise.js";
import { readYaml } from "./yaml.js";

/** A YAML file with `kind` and `body`. Numbers and authors stand under `custom`, by their customary names. */
export function readChangie({ text }: Candidate): Reading {
  const documents = readYaml(text, changieSchema, { types: "failsafe" });
  const notes = documents.flatMap(({ value, lineOf }): FragmentNote[] => {
    if (!value) return [];
    const custom = (key: RegExp): string[] =>
      Object.entries(value.custom).flatMap(([name, given]) => (key.test(name) ? wordsIn(given) : []));
    const numbers = (key: RegExp): number[] => custom(key).flatMap(numberIn);
    const prs = numbers(/^(?:prs?|mr|pull.?request)(?:.?number)?$/i);
    const issues = numbers(/^issues?(?:.?number)?$/i);
    const note = {
      markdown: value.body,
      line: lineOf("body"),
      label: value.kind || undefined,
      scope: value.component || undefined,
      packages: value.project ? [{ name: value.project }] : [],
      authors: custom(/^authors?$/i),
      actionRequired: custom(/^breaking$/i).some((word) => /^(?:true|yes)$/i.test(word)),
    };
    return [prs.length > 0 ? { ...note, prs, issues } : { ...note, tickets: issues }];
  });
  return { notes, faults: documents.flatMap(({ faults }) => faults) };
}

function wordsIn(value: unknown): string[] {
  return [value].flat().flatMap((item) => (typeof item === "string" ? (item.match(/[^\s,]+/g) ?? []) : []));
}

function numberIn(word: string): number[] {
  return /^#?[1-9]\d{0,8}$/.test(word) ? [Number(word.replace("#", ""))] : [];
}
