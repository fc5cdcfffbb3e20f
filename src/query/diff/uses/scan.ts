import { componentHeldIn } from "../../../dialects/kubernetes/manifests.js";
import { groupBy } from "../../../util/collections.js";
import { scanData } from "./data.js";
import { readFileWords } from "./file-words.js";
import type { Found, Scan, UserFile } from "./found.js";
import type { Identifiers } from "./identifier-index.js";
import { scanText } from "./text.js";

const DATA_FILE = /\.(?:ya?ml|json)$/i;
/** Blank lines, comments, and what stands between YAML's documents. */
const FILLER = /^(?:#(?!if|define|include)|--- #|(?:---|\.\.\.|\{\}|\[\]|null)?$)/;
const OPENS_DATA = /^\s*(?:(?:- )?["']?[\w./-]+["']?:(?:\s|$)|\{(?:\s*(?:"|$)|[{%]|\w+:)|\[\s*(?:[{"]|$))/;
/** YAML's directive, or a key of several words that is no statement of a program. */
const OPENS_YAML = /^%YAML |^(?!(?:class|def|if|for|while|with|async) )[\w./-]+(?: [\w./-]+){1,3}:$/;
/** A manifest inside a script, a README or a program's output. */
const HAS_MANIFEST = /^[ \t]*(?:- )?"?apiVersion"?:/m;

/** Adds to a text's findings those of reading it as data. Where both have a thing, the one that knows more stays. */
function addEmbeddedData(lines: readonly string[], program: string | undefined, scan: Scan): void {
  scanData(lines, program, scan);
  const knowsMore = ({ kind, component, isGuess }: Found): number =>
    Number(Boolean(kind ?? component)) * 2 + Number(!isGuess);
  const byPlace = groupBy(scan.found, ({ line, type, name }) => `${line} ${type} ${name}`);
  scan.found = [...byPlace.values()].flatMap((same) => {
    const most = same.reduce((best, one) => Math.max(best, knowsMore(one)), 0);
    return same.filter((one) => knowsMore(one) === most);
  });
}

/** What a file uses, in the order of its lines. Undefined for a file with nothing in it. */
export function scanFile(
  { name, text }: UserFile,
  identifiers: Identifiers,
  isKubernetes: boolean,
): Scan | undefined {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const first = lines.find((line) => !FILLER.test(line.trim()));
  if (first === undefined) return undefined;
  const scan: Scan = { found: [], templated: [], identifiers, words: readFileWords(lines), isKubernetes };
  const program = componentHeldIn(name.slice(name.lastIndexOf("/") + 1));
  const opening = first.slice(0, 200);
  if (DATA_FILE.test(name) || OPENS_DATA.test(opening)) scanData(lines, program, scan);
  else {
    scanText(lines.join("\n"), { line: 1, program, isCode: true, isQuery: name.endsWith(".rules") }, scan);
    if (HAS_MANIFEST.test(text) || OPENS_YAML.test(opening)) addEmbeddedData(lines, program, scan);
  }
  scan.found.sort((a, b) => a.line - b.line);
  return scan;
}
