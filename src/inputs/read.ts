import { basename, dirname, extname, join } from "node:path";
import { detectFormat, isReadableName } from "../formats/index.js";
import type { InputFile } from "../formats/input-file.js";
import { decodeText, isBinary } from "../io/decode.js";
import { readBytes, realPath, statOf } from "../io/disk.js";
import type { ResolvedConfig } from "../model/index.js";
import { compareText, unique } from "../util/collections.js";
import { distinctNames } from "../util/distinct-names.js";
import { checkSizes } from "../util/limits.js";
import type { FoundFile } from "./found.js";

const NUMBER_AND_TYPE = /^\d+\.(?!(?:md|txt|rst)$)[a-z]/i;

/** Reads each file once, however many inputs or links lead to it, sorted by name so that the order of the inputs does not matter. */
export function readInputs(found: readonly FoundFile[], { limits, encoding }: ResolvedConfig): InputFile[] {
  const files = withoutRepeats(found);
  const sizeOf = ({ bytes, path }: FoundFile): number => bytes?.length ?? statOf(path ?? "")?.size ?? 0;
  checkSizes(
    files.map((file) => ({ name: file.name, size: sizeOf(file) })),
    limits,
  );
  return files.flatMap(({ bytes, encoding: fixed, ...file }) => {
    if (!mayBeNotes(file)) return [{ ...file, text: "" }];
    const content = bytes ?? readBytes(file.path ?? "");
    // In a folder, a binary file with no extension is a program, not a damaged changelog.
    const mayBeBinary = !file.named && extname(file.name) === "";
    if (mayBeBinary && isBinary(content, encoding)) return [];
    return [{ ...file, text: decodeText(content, file.name, fixed ?? encoding) }];
  });
}

/** A file such as `changelog.d/notes.docx` is only reported, so its bytes need not be text. */
function mayBeNotes(file: Omit<InputFile, "text">): boolean {
  if (!file.folder || isReadableName(basename(file.name))) return true;
  return detectFormat({ ...file, text: "" })?.type !== "unknown";
}

/** A name such as `12.bugfix.md` gives a number and a type, so a link to another beside it is a note of its own. */
function identityOf({ path, name, folder }: FoundFile): string {
  if (path === null) return name;
  const real = realPath(path);
  return folder && NUMBER_AND_TYPE.test(basename(path)) && dirname(real) === realPath(dirname(path))
    ? join(dirname(real), basename(path))
    : real;
}

function withoutRepeats(found: readonly FoundFile[]): FoundFile[] {
  const namedFirst = found.toSorted(
    (a, b) => Number(b.named) - Number(a.named) || compareText(a.name, b.name),
  );
  const files = unique(namedFirst, identityOf);
  const names = distinctNames(files);
  return files
    .map((file, index) => ({ ...file, name: names[index] ?? file.name }))
    .sort((a, b) => compareText(a.name, b.name));
}
