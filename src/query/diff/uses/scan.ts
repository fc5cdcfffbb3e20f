import { componentHeldIn } from "../../../dialects/kubernetes/manifests.js";
import { scanData } from "./data.js";
import type { Scan, UserFile } from "./found.js";
import type { Identifiers } from "./identifiers.js";
import { scanText } from "./text.js";

const DATA_FILE = /\.(?:ya?ml|json)$/i;
/** Blank lines, comments, and what stands between YAML's documents. */
const FILLER = /^(?:#|--- #|(?:---|\.\.\.|\{\}|\[\]|null)?$)/;
const OPENS_DATA = /^\s*(?:(?:- )?["']?[\w./-]+["']?:(?:\s|$)|\{(?:\s*(?:"|$)|[{%]|\w+:)|\[\s*(?:[{"]|$))/;

/** What a file uses, in the order of its lines. Undefined for a file with nothing in it. */
export function scanFile({ name, text }: UserFile, identifiers: Identifiers): Scan | undefined {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const first = lines.find((line) => !FILLER.test(line.trim()));
  if (first === undefined) return undefined;
  const scan: Scan = { found: [], templated: [], identifiers };
  const program = componentHeldIn(name.slice(name.lastIndexOf("/") + 1));
  if (DATA_FILE.test(name) || OPENS_DATA.test(first.slice(0, 200))) scanData(lines, program, scan);
  else scanText(lines.join("\n"), { line: 1, program, isCode: true, isQuery: name.endsWith(".rules") }, scan);
  scan.found.sort((a, b) => a.line - b.line);
  return scan;
}
