import type { Heading, List, RootContent } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import { flatten, textOf } from "../../markdown/plain.js";
import type { AffectedRange, ParsedAdvisory } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import { compareVersions } from "../../versions/version.js";
import type { Context } from "../sections/context.js";
import { reporter, type State, sourceAt } from "../state.js";
import { markdownOfBlocks } from "./prose.js";
import { readRange, versionsIn } from "./ranges.js";

const TITLE = /^\[?(CVE-\d{4}-\d{4,})\]?(?:\s?[:–—-])?\s*(.*)$/is;
const LIST_LABEL = /^(affected|fixed) versions?:?$/i;
const RATING = /^CVSS Rating:?\s*([a-z]+\b(?!:))?\s*(?:\((\d+(?:\.\d+)?)\))?/i;
const VECTOR = /CVSS:\d\.\d\/[\w:/]+/;

function titleOf(block: RootContent | undefined, state: State): string {
  return block?.type === "heading" || block?.type === "paragraph" ? textOf(block, state.document) : "";
}

/** An advisory's own headings, such as "Am I vulnerable?", may be of its own level. */
function ends(block: RootContent, heading: Heading, state: State): boolean {
  if (block.type !== "heading") return false;
  const title = titleOf(block, state);
  const isSection = block.depth === heading.depth && state.vocabulary.meaningOf(title)?.kind !== undefined;
  return block.depth < heading.depth || isSection || TITLE.test(title);
}

function readRating(block: RootContent, state: State): ParsedAdvisory["cvss"] {
  if (block.type !== "paragraph") return null;
  const { text, links } = flatten([block], state.document);
  const [found, rating, score] = RATING.exec(text) ?? [];
  if (!found) return null;
  const vector = VECTOR.exec(text)?.[0] ?? null;
  return { rating: rating ?? null, score: score ? Number(score) : null, vector, url: links[0]?.url ?? null };
}

function readAffected(list: List, state: State): AffectedRange[] {
  return list.children.map((item) => {
    const range = readRange(textOf(item, state.document));
    if (range.from === null && range.to === null) {
      const message = `Found the affected versions ${quote(range.text)}; expected "v1.2.0 - v1.2.3", "<= v1.2.3" or one version.`;
      reporter(item, state)("unreadable-range", message);
    }
    return range;
  });
}

function readFixed(list: List, state: State): string[] {
  return list.children.flatMap((item) => {
    const text = textOf(item, state.document);
    const versions = versionsIn(text);
    if (versions.length === 0) {
      reporter(item, state)(
        "unreadable-range",
        `Found the fixed version ${quote(text)}; expected one such as "v1.2.3".`,
      );
    }
    return versions;
  });
}

function readBody(
  blocks: readonly RootContent[],
  state: State,
): Pick<ParsedAdvisory, "fixedIn" | "affected" | "cvss" | "markdown"> {
  const fixed: string[][] = [];
  const affected: AffectedRange[][] = [];
  const body: RootContent[] = [];
  let cvss: ParsedAdvisory["cvss"] = null;
  for (const block of blocks) {
    const label = block.type === "list" && LIST_LABEL.exec(titleOf(body.at(-1), state))?.[1]?.toLowerCase();
    const rating = readRating(block, state);
    if (label) {
      body.pop();
      if (label === "affected") affected.push(readAffected(block, state));
      else fixed.push(readFixed(block, state));
    } else if (rating) cvss = rating;
    else body.push(block);
  }
  const fixedIn = unique(fixed.flat()).sort(compareVersions);
  return { fixedIn, affected: affected.flat(), cvss, markdown: markdownOfBlocks(body, state.document) };
}

/** Reads the advisory that starts at `blocks[index]`, if one does, and gives the number of blocks that it takes. */
export function addAdvisory(
  blocks: readonly RootContent[],
  index: number,
  context: Context,
  state: State,
): number {
  const heading = blocks[index];
  if (heading?.type !== "heading" || !sourceOf(heading, state.document).includes("CVE-")) return 0;
  const [, id, title = ""] = TITLE.exec(titleOf(heading, state)) ?? [];
  if (id === undefined) return 0;
  const body: RootContent[] = [];
  for (
    let next = blocks[index + 1];
    next && !ends(next, heading, state);
    next = blocks[index + 1 + body.length]
  ) {
    body.push(next);
  }
  // Elsewhere, a heading that names a CVE may just stand over ordinary notes.
  if (context.role !== "security" && !body.some((block) => LIST_LABEL.test(titleOf(block, state)))) return 0;
  const source = sourceAt(heading, state);
  state.parsed.advisories.push({
    release: context.release,
    id: id.toUpperCase(),
    title,
    source,
    ...readBody(body, state),
  });
  return 1 + body.length;
}
