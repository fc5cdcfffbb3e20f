import type { ListItem } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import { collapseWhitespace, toPlainText } from "../../markdown/plain.js";
import type { DependencyChange } from "../../model/index.js";
import { isRegularNote, readRegularDependency } from "../regular/read.js";
import type { SectionContext } from "../sections/context.js";
import { type ParseState, sourceAt } from "../state.js";

const VERSION = String.raw`(v?\d[\w.+-]*|[\da-f]{7,40})`;
const ROW = new RegExp(String.raw`^([\w@][^\s:]*): ${VERSION}(?: (?:→|->|=>) ${VERSION})?$`);
const STARTS_LIKE_ROW = /^\s*[-*+] +\S+: +[[`]?v?[\da-f]/;
/** A row that was copied from a terminal may be wrapped in the middle of its address. */
const BROKEN_LINK = /(?<=^\S+: )\[([^\]]+)\]\(http[^()]*\)$/;
/** A Go module's path starts with a host name. */
const MODULE = /^[a-z\d-]+(?:\.[a-z\d-]+)+(?:\/|$)/i;

function rowOf(node: ListItem, state: ParseState): { text: string; url: string | null } {
  const { text, links } = toPlainText(node.children, state.document);
  return { text: collapseWhitespace(text).replace(BROKEN_LINK, "$1"), url: links.at(-1)?.url ?? null };
}

/** Reads a bullet such as `module: old → new`. Outside a list of dependencies, the name must look like a module. */
export function addDependency(node: ListItem, context: SectionContext, state: ParseState): boolean {
  if (!STARTS_LIKE_ROW.test(sourceOf(node, state.document))) return false;
  // "kubeadm: add a flag" starts like one too, and is not worth parsing to find out.
  if (isRegularNote(node, state)) return false;
  const { text, url } = readRegularDependency(node, state) ?? rowOf(node, state);
  const [, name, first, second] = ROW.exec(text) ?? [];
  if (name === undefined || first === undefined) return false;
  if (context.role !== "dependencies" && !MODULE.test(name)) return false;
  const action: DependencyChange["action"] = second ? "changed" : (context.action ?? "listed");
  state.parsed.dependencies.push({
    release: context.release,
    name,
    action,
    from: second || action === "removed" ? first : null,
    to: action === "removed" ? null : (second ?? first),
    source: sourceAt(node, state),
    url,
  });
  return true;
}
