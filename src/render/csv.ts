import type { Catalog, Entry, Release } from "../model/index.js";
import { withoutControls } from "../util/controls.js";

type CsvColumn = (entry: Entry, release: Release | undefined) => string | null | undefined;

/** Scripts count on this order, so a new column goes last. */
const COLUMNS: Record<string, CsvColumn> = {
  id: ({ id }) => id,
  release: ({ release }) => release,
  date: (_, release) => release?.date,
  kind: ({ kind }) => kind,
  actionRequired: ({ actionRequired }) => String(actionRequired),
  text: ({ text }) => text,
  prs: ({ prs }) => prs.map(({ number }) => number).join(" "),
  authors: ({ authors }) => authors.map(({ login }) => login).join(" "),
  sigs: ({ sigs }) => sigs.join(" "),
  scope: ({ scope }) => scope,
  issues: ({ issues }) => issues.map(({ number }) => number).join(" "),
  cves: ({ cves }) => cves.join(" "),
  package: (_, release) => release?.package,
  change: ({ change }) => change,
  file: ({ source }) => source.file,
  line: ({ source }) => String(source.line),
};

/** What a spreadsheet takes for the start of a formula, in its full-width forms too. */
const FORMULA = /^\t|^\s*[=+\-@＝＋－＠]/;
/** Some locales split rows at semicolons or tabs. */
const NEEDS_QUOTES = /[",;\t\n]/;

function cell(value: string): string {
  const text = withoutControls(value);
  const harmless = FORMULA.test(text) ? `'${text}` : text;
  return NEEDS_QUOTES.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

/** A header, and a row for each entry. */
export function renderCsv({ releases, entries }: Catalog): string {
  const byId = new Map<string | null, Release>(releases.map((release) => [release.id, release]));
  const columns = Object.values(COLUMNS);
  const rows = entries.map((entry) =>
    columns.map((read) => cell(read(entry, byId.get(entry.release)) ?? "")),
  );
  return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(",")}\n`).join("");
}
