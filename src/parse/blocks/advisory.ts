import type { Heading, List, RootContent } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import { textOf, toPlainText } from "../../markdown/plain.js";
import type { AffectedRange, ParsedAdvisory } from "../../model/index.js";
import { aliasesOf, findAdvisoryIds, isOtherDatabase, splitLeadingIds } from "../../util/advisory-ids.js";
import { unique } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import { compareVersions } from "../../versions/version.js";
import type { SectionContext } from "../sections/context.js";
import { type ParseState, reporter, sourceAt } from "../state.js";
import { markdownOfBlocks } from "./prose.js";
import { deniesFix, LIST_LABEL, readFixedVersions, readRange } from "./ranges.js";

/** The headings inside an advisory. Authors often write them at the level of the advisory's own heading. */
const SUBHEADING =
  /^(?:(?:am i|are we|how (?:do|can|to)|what (?:can|should|do)|who is)\b|(?:(?:vulnerability|additional|technical) )?(?:details|information)\W*$|(?:(?:affected|fixed|patched) (?:versions?|components?|configurations?)|summary|description|background|impact|severity|patches|mitigations?|workarounds?|remediation|detection|references|timeline|credits?|acknowledge?ments?)\W*$)/i;
const RATING = /^CVSS Rating:?\s*([a-z]+\b(?!:))?\s*(?:\((\d+(?:\.\d+)?)\))?/i;
const AFTER_RATING = /(?:<br ?\/?>\n?|\n)(?![\s[]{0,9}CVSS:)(\S.*)/s;
export const NO_FIX_YET =
  /\bno (?:fix|patch) (?:is|yet|exists|available)\b|(?:\bnot|n['’]t) (?:yet (?:been )?|been )(?:fixed|patched)\b|\bnot (?:fixed|patched) yet\b|\b(?:this(?: \w+)?|it) is(?: not|n['’]t) (?:fixed|patched)\b|\bwill be (?:fixed|patched)\b|\bthere is no (?:fix|patch)\b|(?:\b(?:are|is|am|been)|['’](?:re|m)) (?:still |\w+ly )?working on a (?:fix|patch)\b/i;
const VECTOR = /CVSS:\d\.\d\/[\w:/]+/;

function titleOf(block: RootContent | undefined, state: ParseState): string {
  return block?.type === "heading" || block?.type === "paragraph" ? textOf(block, state.document) : "";
}

/** The ids and title of an advisory's heading. The first id is the advisory's; the title keeps the others. */
function readHeading(
  heading: Heading,
  state: ParseState,
): { ids: string[]; title: string; startsWithId: boolean } {
  const { text, links } = toPlainText([heading], state.document);
  const { ids: leading, title } = splitLeadingIds(titleOf(heading, state));
  const linked = links.flatMap(({ url }) => findAdvisoryIds(url));
  const [id] = [...leading, ...findAdvisoryIds(text), ...linked];
  if (id === undefined) return { ids: [], title, startsWithId: false };
  const others = unique([
    ...leading.slice(1),
    ...linked.filter((other) => isOtherDatabase(id, other)),
  ]).filter((other) => !findAdvisoryIds(title).includes(other));
  const fullTitle = others.length > 0 ? `${title} (${others.join(", ")})`.trim() : title;
  const ids = [id, ...aliasesOf({ id, title: fullTitle, markdown: "" })];
  return { ids, title: fullTitle, startsWithId: leading.length > 0 };
}

function isBoldLine(block: RootContent): boolean {
  return block.type === "paragraph" && block.children.length === 1 && block.children[0]?.type === "strong";
}

/** Whether a block starts something else, so that the version lists after it are not this advisory's. */
function endsAdvisory(
  block: RootContent,
  heading: Heading,
  ids: readonly string[],
  state: ParseState,
): boolean {
  if (block.type !== "heading" && !isBoldLine(block)) return false;
  const title = titleOf(block, state);
  const leading = splitLeadingIds(title).ids;
  if (block.type !== "heading") return leading.some((id) => !ids.includes(id));
  if (leading.length > 0 || readHeading(block, state).ids.some((id) => !ids.includes(id))) return true;
  return block.depth === heading.depth ? !SUBHEADING.test(title) : block.depth < heading.depth;
}

function readRating(block: RootContent, state: ParseState): ParsedAdvisory["cvss"] {
  if (block.type !== "paragraph") return null;
  const { text, links } = toPlainText([block], state.document);
  const [found, rating, score] = RATING.exec(text) ?? [];
  if (!found) return null;
  const vector = VECTOR.exec(text)?.[0] ?? null;
  const url = links.find((link) => !textAfterRating(block, state).includes(link.url))?.url ?? null;
  return { rating: rating ?? null, score: score ? Number(score) : null, vector, url };
}

/** The Markdown that follows a rating in its paragraph, such as krel's "Tracking Issue". */
function textAfterRating(block: RootContent, { document }: ParseState): string {
  return AFTER_RATING.exec(sourceOf(block, document))?.[1] ?? "";
}

function readAffected(list: List, state: ParseState): AffectedRange[] {
  return list.children.map((item) => {
    const range = readRange(textOf(item, state.document));
    if (range.from === null && range.to === null) {
      const message = `Found the affected versions ${quote(range.text)}; expected "v1.2.0 - v1.2.3", "<= v1.2.3" or one version.`;
      reporter(item, state)("unreadable-range", message);
    }
    return range;
  });
}

function readFixed(list: List, state: ParseState): string[] {
  return list.children.flatMap((item) => {
    const text = textOf(item, state.document);
    const versions = readFixedVersions(text);
    if (versions.length === 0 && !/^none\.?$/i.test(text)) {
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
  state: ParseState,
): Pick<ParsedAdvisory, "fixedIn" | "isUnfixed" | "affected" | "cvss" | "markdown"> {
  const fixed: string[][] = [];
  const affected: AffectedRange[][] = [];
  const body: RootContent[] = [];
  let cvss: ParsedAdvisory["cvss"] = null;
  let afterRating = "";
  for (const block of blocks) {
    const label = block.type === "list" && LIST_LABEL.exec(titleOf(body.at(-1), state))?.[1]?.toLowerCase();
    const rating = readRating(block, state);
    if (label) {
      body.pop();
      if (label === "affected") affected.push(readAffected(block, state));
      else {
        fixed.push(readFixed(block, state));
        const rows = block.children.map((item) => textOf(item, state.document));
        affected.push(
          rows.filter(deniesFix).map((text) => ({ component: null, from: null, to: null, text })),
        );
      }
    } else if (rating) {
      cvss = rating;
      afterRating = textAfterRating(block, state);
    } else body.push(block);
  }
  const fixedIn = unique(fixed.flat()).sort(compareVersions);
  const markdown = [markdownOfBlocks(body, state.document), afterRating].filter(Boolean).join("\n\n");
  const isUnfixed = fixedIn.length === 0 && (fixed.length > 0 || NO_FIX_YET.test(markdown));
  return { fixedIn, ...(isUnfixed && { isUnfixed }), affected: affected.flat(), cvss, markdown };
}

/** Reads the advisory that starts at `blocks[index]`, if one does, and gives the number of blocks that it takes. */
export function addAdvisory(
  blocks: readonly RootContent[],
  index: number,
  context: SectionContext,
  state: ParseState,
): number {
  const heading = blocks[index];
  if (heading?.type !== "heading") return 0;
  const { ids, title, startsWithId } = readHeading(heading, state);
  const [id] = ids;
  if (id === undefined) return 0;
  const body: RootContent[] = [];
  for (
    let next = blocks[index + 1];
    next && !endsAdvisory(next, heading, ids, state);
    next = blocks[index + 1 + body.length]
  ) {
    body.push(next);
  }
  // A heading with an id may just stand over ordinary notes.
  const listsVersions = body.some((block) => LIST_LABEL.test(titleOf(block, state)));
  if (!listsVersions && !(startsWithId && context.role === "security")) return 0;
  const source = sourceAt(heading, state);
  state.parsed.advisories.push({
    release: context.release,
    id,
    title,
    source,
    ...readBody(body, state),
  });
  return 1 + body.length;
}
