import type { Diagnostic, ParsedFile } from "../../model/index.js";
import { type KrelMap, type KrelNote, krelMapSchema, krelNoteSchema } from "../../model/krel.js";
import { diagnostic } from "../../model/rules.js";
import { bareRelease, emptyFile } from "../../parse/empty.js";
import { openText } from "../../parse/open.js";
import type { ParseOptions } from "../../parse/options.js";
import { implicitRelease } from "../../parse/releases/implicit.js";
import { groupBy } from "../../util/collections.js";
import { parseJson } from "../../util/parse-json.js";
import { UNRELEASED, withoutV } from "../../versions/version.js";
import type { FormatInput } from "../input-file.js";
import { readYaml, validateAtLines } from "../yaml.js";
import { addCve } from "./advisory.js";
import { addEntry } from "./entry.js";

type PlacedMap = KrelMap & { file: string; line: number };

const NOTE_KEY = /"(\d+)"\s*:\s*\{|\r\n?|\n/g;

/** Reads krel's JSON files, each as one release, with the maps laid over their notes in the order given. */
export function parseKrel(drafts: readonly FormatInput[], mapFiles: readonly FormatInput[]): ParsedFile[] {
  const diagnostics: Diagnostic[] = [];
  const maps = groupBy(
    mapFiles.flatMap((file) => readMaps(file, diagnostics)),
    ({ pr }) => pr,
  );
  const unused = new Map(maps);
  const files = drafts.map((draft) =>
    readDraft(draft, (pr) => {
      unused.delete(pr);
      return maps.get(pr) ?? [];
    }),
  );
  for (const { pr, file, line } of [...unused.values()].flat()) {
    const message = `Found a map for #${pr}; expected that note in a krel JSON file among the inputs.`;
    diagnostics.push(
      diagnostic("unused-map", message, { file, line }, drafts.length > 0 ? "warning" : "error"),
    );
  }
  const byFile = groupBy(diagnostics, ({ source }) => source.file);
  return [...files, ...[...byFile].map(([file, own]) => ({ ...emptyFile(file), diagnostics: own }))];
}

function readMaps({ name: file, text }: FormatInput, diagnostics: Diagnostic[]): PlacedMap[] {
  return readYaml(text, krelMapSchema, { types: "core" }).flatMap(({ value, errors, lineOf }) => {
    diagnostics.push(
      ...errors.map(({ line, message }) => diagnostic("invalid-krel", message, { file, line })),
    );
    return value ? [{ ...value, file, line: lineOf("pr") }] : [];
  });
}

function applyMap(note: KrelNote, { releasenote }: KrelMap): KrelNote {
  const given = Object.entries(releasenote ?? {}).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  const author = releasenote?.author;
  const profile = author && { author_url: note.author_url?.replace(/[^/]+$/, () => author) };
  return { ...note, ...profile, ...Object.fromEntries(given), is_mapped: true };
}

function readDraft(input: FormatInput, mapsOf: (pr: number) => PlacedMap[]): ParsedFile {
  const { name, text } = input;
  const options = { ...input.options, file: name };
  const parsed = emptyFile(options.file);
  const start = { file: options.file, line: 1 };
  const lines = linesOfKeys(text);
  const listed = Object.entries(parseJson(text, name) ?? {}).map(([key, value]) => ({
    value,
    line: lines.get(key) ?? 1,
  }));
  const withheld: number[] = [];
  let stated: string | undefined;
  for (const { value, line } of listed.sort((a, b) => a.line - b.line)) {
    const checked = validateAtLines(value, krelNoteSchema, () => line);
    parsed.diagnostics.push(
      ...checked.errors.map(({ message }) => diagnostic("invalid-krel", message, { file: name, line })),
    );
    if (!checked.value) continue;
    const maps = mapsOf(checked.value.pr_number);
    const note = maps.reduce(applyMap, checked.value);
    const last = maps.findLast(({ datafields }) => datafields?.cve);
    if (last?.datafields?.cve)
      addCve({ ...last.datafields.cve, file: last.file, line: last.line }, parsed, options);
    stated ||= note.release_version ?? undefined;
    // krel prints every note that a map has touched, even if that map says do_not_publish.
    if (note.do_not_publish && !note.is_mapped) withheld.push(note.pr_number);
    else addEntry(note, line, parsed, options);
  }
  parsed.releases.push(bareRelease(versionOf(options, stated), options.package ?? null, start));
  if (withheld.length > 0) {
    const message = `Left out the notes marked do_not_publish: #${withheld.join(", #")}.`;
    parsed.diagnostics.push(diagnostic("unpublished-note", message, start));
  }
  return parsed;
}

/** The version from config, else from the file's name as for krel's Markdown, else from the notes. */
function versionOf(options: ParseOptions, stated: string | undefined): string {
  const { state } = openText("", 1, { ...options, dialect: "kubernetes" });
  return implicitRelease(state)?.version ?? withoutV(stated ?? UNRELEASED);
}

/** The line on which each note starts, by its key. */
function linesOfKeys(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  let line = 1;
  for (const [, key] of text.matchAll(NOTE_KEY)) {
    if (key === undefined) line++;
    else lines.set(key, line);
  }
  return lines;
}
