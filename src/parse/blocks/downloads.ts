import type { Table, TableCell, TableRow } from "mdast";
import type { MarkdownDocument } from "../../markdown/nodes.js";
import { textOf, toPlainText } from "../../markdown/plain.js";
import type { Download, Image } from "../../model/index.js";
import { readRegularDownload } from "../regular/read.js";
import type { SectionContext } from "../sections/context.js";
import { type ParseState, releaseOf } from "../state.js";

const FILE_COLUMN = /^(?:file ?name|file|binary)$/;
const HASH_COLUMN = /^(sha-?\d+|md5)(?: hash| checksum)?$/;

function linkIn(cell: TableCell, document: MarkdownDocument): { name: string; url: string | null } {
  const { text, links } = toPlainText([cell], document);
  return { name: text.trim(), url: links[0]?.url ?? null };
}

function hashesIn(cells: TableCell[], algorithms: string[], document: MarkdownDocument): Download["hashes"] {
  return algorithms
    .map((algorithm, index) => {
      const cell = cells[index + 1];
      return { algorithm, value: cell ? textOf(cell, document) : "" };
    })
    .filter(({ value }) => value !== "");
}

function fileOf(row: TableRow, algorithms: string[], state: ParseState): Omit<Download, "group"> | undefined {
  const [file] = row.children;
  return (
    file && { ...linkIn(file, state.document), hashes: hashesIn(row.children, algorithms, state.document) }
  );
}

function imageOf([image, builds]: TableCell[], document: MarkdownDocument): Image[] {
  const { text, links } = toPlainText(builds ? [builds] : [], document);
  const architectures =
    links.length > 0
      ? links.map(({ start, end, url }) => ({ name: text.slice(start, end), url }))
      : (text.match(/[^\s,]+/g) ?? []).map((name) => ({ name, url: null }));
  return image ? [{ ...linkIn(image, document), architectures }] : [];
}

/** Reads a table of files and their hashes, or of images and their architectures. */
export function addDownloads(table: Table, context: SectionContext, state: ParseState): boolean {
  const { document } = state;
  const release = releaseOf(context, state);
  const [header, ...rows] = table.children;
  const [first = "", ...others] = (header?.children ?? []).map((cell) =>
    textOf(cell, document).toLowerCase(),
  );
  if (!release || others.length === 0) return false;

  if (first === "name" && others.join() === "architectures") {
    for (const row of rows) release.images.push(...imageOf(row.children, document));
    return true;
  }
  const algorithms = others.flatMap((title) => HASH_COLUMN.exec(title)?.[1] ?? []);
  if (!FILE_COLUMN.test(first) || algorithms.length < others.length) return false;
  const group = context.section.findLast((title) => !/^downloads?\b/i.test(title)) ?? null;
  for (const row of rows) {
    const file = readRegularDownload(row, algorithms[0] ?? "", state) ?? fileOf(row, algorithms, state);
    if (file) release.downloads.push({ group, ...file });
  }
  return true;
}
