// `export --out` replaces only an earlier export. JSON, NDJSON and CSV are known by how they start. A Markdown export
// looks like any changelog, so its file ends with a checksum, which also shows whether someone has edited it since.
import { createHash } from "node:crypto";
import { appendFileSync, fstatSync } from "node:fs";
import { resolve } from "node:path";
import { ChangeloreError } from "../../util/errors.js";
import { attempt, ifPossible, readBytes, realPath, statOf } from "../disk.js";
import { checkWritable, writeFile } from "../write.js";

const OPENING_BYTES = 200;
const EXPORT_OPENINGS = [
  /^\{\s*"schemaVersion":\s*\d+,\s*"releases":\s*\[/,
  /^\{"id":"[\w-]+","release":/,
  /^id,release,date,kind,actionRequired,text,/,
];
/** Such a name leads to what the shell opened, which may be a file that it appends to. */
const FILE_DESCRIPTOR = /^\/dev\/(?:fd\/\d+|stdout|stderr)$|^\/proc\/\w+\/fd\/\d+$/;
const CHECKSUM_LABEL = "\n[changelore-export]: #";

/** Adds the checksum as an unused link definition, which neither Markdown nor MDX shows. */
export function withChecksum(markdown: string): string {
  return `${markdown}${CHECKSUM_LABEL}${createHash("sha256").update(markdown).digest("hex").slice(0, 12)}\n`;
}

/** Whether a path such as /dev/stdout is this process's standard output. */
export function isStandardOutput(file: string): boolean {
  const [named, stdout] = [statOf(file), ifPossible(() => fstatSync(1))];
  return Boolean(named?.ino) && named?.ino === stdout?.ino && named?.dev === stdout?.dev;
}

export function writeExport(file: string, content: string | Uint8Array, inputs: readonly string[]): void {
  const refuse = (why: string): ChangeloreError => new ChangeloreError(`Cannot write ${file}: ${why}.`);
  const path = resolve(file);
  const stats = statOf(path);
  if (stats?.isDirectory() || /[\\/]$/.test(file)) throw refuse("it is a folder");
  if (inputs.some((input) => realPath(resolve(input)) === realPath(path))) {
    throw refuse("it is one of the inputs. Choose another file with --out");
  }
  if (stats && (!stats.isFile() || FILE_DESCRIPTOR.test(path))) {
    attempt(`write ${file}`, () => appendFileSync(path, content));
    return;
  }
  checkWritable(path);
  if (stats?.size && !isExport(readBytes(path))) {
    throw refuse(
      "it is not an export, or has been edited since. Delete it first, or choose another file with --out",
    );
  }
  writeFile(path, content);
}

function isExport(bytes: Buffer): boolean {
  const opening = bytes.toString("utf8", 0, OPENING_BYTES);
  if (EXPORT_OPENINGS.some((pattern) => pattern.test(opening))) return true;
  // On Windows, git may have changed the line ends.
  const text = bytes.toString().replaceAll("\r\n", "\n");
  return text === withChecksum(text.slice(0, text.lastIndexOf(CHECKSUM_LABEL)));
}
