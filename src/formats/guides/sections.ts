// Divides an upgrade guide into runs of text, each with the upgrade that it is for.
import type { Heading, RootContent } from "mdast";
import { withHtmlComments } from "../../markdown/comments.js";
import { textOf } from "../../markdown/plain.js";
import { leavesUpgrade } from "../../meaning/wording/guides.js";
import type { Prose } from "../../model/index.js";
import { markdownOfBlocks } from "../../parse/blocks/prose.js";
import { type OpenedText, openRewritten, openText } from "../../parse/open.js";
import { sourceAt } from "../../parse/state.js";
import { append } from "../../util/collections.js";
import { compareVersions, isSameMajor } from "../../versions/version.js";
import { baseName } from "../fragments/detect.js";
import type { FormatInput } from "../input-file.js";
import { markdownIn } from "../markdown.js";
import { writeMarkdown } from "../markups/blocks.js";
import { translateRst } from "../markups/rst/index.js";
import { ownNameTest, upgradeInName } from "./names.js";
import { readUpgradeTitle, type Upgrade } from "./titles.js";

export interface GuideSection {
  upgrade: Upgrade | undefined;
  prose: Prose;
}

interface Title {
  text: string;
  /** Zero for the file's own title. */
  depth: number;
  /** The upgrade that it opens. */
  upgrade: Upgrade | undefined;
}

/** What is only deprecated asks for no work yet. */
const DEPRECATION_TITLE = /^\W*deprecat(?!.*\bremov)/i;
/** The title of an upgrade that names no release of this project. */
const OTHER_UPGRADE =
  /^\W*(?:upgrad|migrat|downgrad).*\d|\b(?:unreleased|next (?:release|version)|master|older|earlier|previous|general)\b/i;
const CONTENTS_TITLE = /^(?:table of )?contents$/i;
const NO_TEXT = new Set(["definition", "thematicBreak", "yaml", "toml"]);

function open(input: FormatInput): OpenedText {
  const { name, text, options } = input;
  if (!/\.rst$/i.test(name)) return openText(markdownIn(input, { withHtmlComments }), 1, options);
  const { text: markdown, origins } = writeMarkdown(translateRst(text).blocks);
  return openRewritten(markdown, (line) => origins[line - 1] ?? 1, options);
}

/** Within an upgrade, most versions in headings are those of other programs, or show the code before and after. */
function opensWithin(inner: Upgrade, outer: Upgrade): boolean {
  if (inner.hasOtherName || inner.form === "from") return false;
  if (inner.form === "to") return true;
  return isSameMajor(inner.version, outer.version) && compareVersions(inner.version, outer.version) > 0;
}

function roleUnder(titles: readonly string[]): Prose["role"] {
  // A crate's "Features" are settings.
  const asksNothing =
    (leavesUpgrade(titles) && titles.at(-1) !== "Features") ||
    titles.some((title) => DEPRECATION_TITLE.test(title));
  return asksNothing ? "other" : "action-required";
}

/** The titles that cover what follows a heading. `before` are those that covered the text above it. */
function enter(before: readonly Title[], { text, depth, upgrade }: Title): Title[] {
  const opener = before.find((title) => title.upgrade);
  // Many guides give an upgrade and its topics headings of one level.
  const isTopic = !upgrade && depth === opener?.depth && !OTHER_UPGRADE.test(text);
  const above = before.filter((title) => title.depth < depth || (isTopic && title === opener));
  const outer = above.findLast((title) => title.upgrade);
  // A page that is named after one upgrade may go on to the earlier ones.
  const isEarlier = outer?.depth === 0 && upgrade?.form === "about" && !upgrade.hasOtherName;
  const opens = upgrade && (!outer?.upgrade || isEarlier || opensWithin(upgrade, outer.upgrade));
  return [...above, { text, depth, upgrade: opens ? upgrade : undefined }];
}

/** A heading with nothing below it is a step by itself, as "Removed `fire()`" is. */
function asParagraph({ children }: Heading): RootContent[] {
  const [start, end] = [children[0]?.position?.start, children.at(-1)?.position?.end];
  return start && end ? [{ type: "paragraph", children, position: { start, end } }] : [];
}

export function guideSections(input: FormatInput): GuideSection[] {
  const { tree, state } = open(input);
  const isOwn = ownNameTest(input.path ?? "", [input.options.repository, input.options.package]);
  const title = state.frontMatter.get("title") ?? "";
  const stated = readUpgradeTitle(title, isOwn);
  let titles: Title[] = [
    { text: stated ? title : "Upgrade guide", depth: 0, upgrade: stated ?? upgradeInName(baseName(input)) },
  ];
  // Each heading makes a new array of titles, so the array stands for the text below that heading.
  const runs = new Map<Title[], RootContent[]>();
  const blocks = tree.children.filter(({ type }) => !NO_TEXT.has(type));
  for (const [index, node] of blocks.entries()) {
    if (node.type !== "heading") {
      if (!CONTENTS_TITLE.test(titles.at(-1)?.text ?? "")) append(runs, titles, node);
      continue;
    }
    const text = textOf(node, state.document);
    titles = enter(titles, { text, depth: node.depth, upgrade: readUpgradeTitle(text, isOwn) });
    const next = blocks[index + 1];
    const isEmpty = !next || (next.type === "heading" && next.depth <= node.depth);
    if (isEmpty && !titles.at(-1)?.upgrade && text.includes(" "))
      runs.set(titles.slice(0, -1), asParagraph(node));
  }

  return [...runs].map(([path, nodes]) => {
    const start = path.findLastIndex(({ upgrade }) => upgrade);
    const section = path.slice(Math.max(0, start)).map(({ text }) => text);
    const markdown = markdownOfBlocks(nodes, state.document);
    return {
      upgrade: path[start]?.upgrade,
      prose: {
        role: roleUnder(section),
        section,
        markdown,
        source: sourceAt(nodes[0], state),
        fromGuide: true,
      },
    };
  });
}
