import type { Paragraph, Table, TableCell, TableRow } from "mdast";
import { textOf, toPlainText } from "../../markdown/plain.js";
import { unique } from "../../util/collections.js";
import { type Credits, readCredits, withCitations } from "../credits/index.js";
import { rootContext, type SectionContext } from "../sections/context.js";
import { enterSection } from "../sections/enter.js";
import { type ParseState, reporter } from "../state.js";
import { saysActionRequired } from "./action-signs.js";
import { addEntry, noteBlocksOf, readNoteContent } from "./entry.js";

type ColumnRole = "note" | "kind" | "scope" | "credits";

const COLUMNS: [RegExp, ColumnRole][] = [
  [/^(?:description|changes?|summary|title|(?:commit )?message|(?:release )?notes?)$/i, "note"],
  [/^(?:type|kind|category)$/i, "kind"],
  [/^(?:scope|component|area|module)$/i, "scope"],
  [/^(?:commit|sha|pr|mr|pull request|issue|ref|reference|author|contributor|credit)s?$/i, "credits"],
];

const MAX_COLUMNS = 8;

/** Angular once put the type into the commit's label: `fix - 40bb45f`. */
const TYPE_IN_LABEL = /^([a-z]{2,10}) - [\da-f]{7,40}$/;

/** The role that the cells of a column show, in a table that does not name its columns. */
function roleOfCells(cells: readonly (TableCell | undefined)[], state: ParseState): ColumnRole {
  const texts = cells.flatMap((cell) =>
    cell?.children.length ? toPlainText([asParagraph(cell)], state.document) : [],
  );
  const kinds = texts.filter(({ text }) => state.vocabulary.meaningOf(text));
  if (kinds.length * 2 > texts.length) return "kind";
  return texts.every((plain) => !/\p{L}/u.test(withCitations(plain).masked)) ? "credits" : "note";
}

/** Undefined unless one column holds the notes and each of the others something that an entry has a field for. */
function columnsOf([header, ...rows]: readonly TableRow[], state: ParseState): ColumnRole[] | undefined {
  const cells = header?.children ?? [];
  if (cells.length > MAX_COLUMNS) return undefined;
  const columns = cells.flatMap((cell, index) => {
    const title = textOf(cell, state.document).replace("(s)", "s");
    const named = COLUMNS.find(([pattern]) => pattern.test(title))?.[1];
    return (
      named ??
      (title === ""
        ? roleOfCells(
            rows.map(({ children }) => children[index]),
            state,
          )
        : [])
    );
  });
  const notes = columns.filter((column) => column === "note");
  return notes.length === 1 && columns.length === cells.length ? columns : undefined;
}

/** A cell without its pipes. */
function asParagraph({ children }: TableCell): Paragraph {
  const start = children[0]?.position?.start;
  const end = children.at(-1)?.position?.end;
  return { type: "paragraph", children, position: start && end && { start, end } };
}

/** In a column of credits, everything that a cell cites is a credit, as in a trailer. */
function withCreditsOf(cell: TableCell, credits: Credits, state: ParseState): Credits {
  const cited = withCitations(toPlainText([asParagraph(cell)], state.document));
  const whole = { start: 0, end: cited.text.length, form: "phrase", removable: true } as const;
  const more = readCredits({ ...cited, trailers: [whole] }, state, reporter(cell, state));
  return {
    prs: unique([...credits.prs, ...more.prs], ({ number }) => number),
    issues: unique([...credits.issues, ...more.issues], ({ number }) => number),
    authors: unique([...credits.authors, ...more.authors], ({ login }) => login.toLowerCase()),
    commits: [...credits.commits, ...more.commits],
  };
}

function kindIn(
  { children }: TableRow,
  columns: readonly ColumnRole[],
  state: ParseState,
): string | undefined {
  const cell = children[columns.includes("kind") ? columns.indexOf("kind") : columns.indexOf("credits")];
  const text = cell ? textOf(cell, state.document) : "";
  return state.vocabulary.kindOf(TYPE_IN_LABEL.exec(text)?.[1] ?? text);
}

function addRow(
  row: TableRow,
  columns: readonly ColumnRole[],
  outer: SectionContext,
  state: ParseState,
): void {
  const cell = row.children[columns.indexOf("note")];
  if (!cell?.children.length) {
    reporter(row, state)("empty-note", "Found a row with no description; expected a note.");
    return;
  }
  const kind = kindIn(row, columns, state);
  const scopeCell = row.children[columns.indexOf("scope")];
  const scope = (scopeCell && textOf(scopeCell, state.document)) || outer.scope;
  const kindCell = row.children[columns.indexOf("kind")];
  const isBreaking = kindCell && state.vocabulary.meaningOf(textOf(kindCell, state.document))?.actionRequired;
  const creditCells = row.children.filter((_, index) => columns[index] === "credits");
  const isMarked = creditCells.some((other) => saysActionRequired(textOf(other, state.document), state));
  const actionRequired = outer.actionRequired || isBreaking === true || isMarked;
  const context = { ...outer, scope, actionRequired, ...(kind && { kind, vague: false }) };
  const content = readNoteContent(noteBlocksOf(row, [asParagraph(cell)], state), context, state);
  const credits = creditCells.reduce((all, other) => withCreditsOf(other, all, state), content.credits);
  addEntry(row, { ...content, credits, markdown: content.markdown.replaceAll("\\|", "|") }, context, state);
}

/** Reads a table whose rows are notes, such as `| Commit | Type | Description |`. */
export function addRows(table: Table, outer: SectionContext, state: ParseState): boolean {
  const rows = table.children.slice(1);
  const columns = outer.noNotes || outer.narrative ? undefined : columnsOf(table.children, state);
  if (!columns) return false;
  const hasKinds = rows.some((row) => kindIn(row, columns, state));
  // A table with only "Type | Description" may document an API.
  if (!hasKinds && !columns.includes("credits")) return false;
  // Angular heads each package's table one level below the "Breaking Changes" that precede them all.
  const context =
    hasKinds && outer.scope ? enterSection(rootContext(outer.release), outer.scope, state) : outer;
  for (const row of rows) addRow(row, columns, context, state);
  return true;
}
