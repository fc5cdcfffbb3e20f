// Divides an upgrade guide into runs of text, each with the upgrade that it is for.
import type { RootContent } from "mdast";
import { textOf } from "../../markdown/plain.js";
import { NEWS_TITLE } from "../../meaning/wording/guides.js";
import type { Prose } from "../../model/index.js";
import { markdownOfBlocks } from "../../parse/blocks/prose.js";
import { type OpenedText, openRewritten, openText } from "../../parse/open.js";
import { sourceAt } from "../../parse/state.js";
import { append } from "../../util/collections.js";
import { compareVersions, isSameMajor } from "../../versions/version.js";
import { baseName } from "../fragments/detect.js";
import type { FormatInput } from "../input-file.js";
import { writeMarkdown } from "../markups/blocks.js";
import { translateRst } from "../markups/rst/index.js";
import { readUpgradeTitle, type Upgrade, upgradeInName } from "./titles.js";

export interface GuideSection {
  upgrade: Upgrade | undefined;
  prose: Prose;
}

interface Title {
  text: string;
  depth: number;
  /** The upgrade that it opens. */
  upgrade: Upgrade | undefined;
}

/** What is only deprecated asks for no work yet. */
const DEPRECATION_TITLE = /^\W*deprecat(?!.*\bremov)/i;
/** The title of an upgrade that names no release of this project. */
const OTHER_UPGRADE = /^\W*(?:upgrad|migrat).*\d|\b(?:unreleased|master|older|earlier|previous|general)\b/i;
const CONTENTS_TITLE = /^(?:table of )?contents$/i;
const NO_TEXT = new Set(["definition", "thematicBreak", "yaml", "toml"]);

function open({ name, text, options }: FormatInput): OpenedText {
  if (!/\.rst$/i.test(name)) return openText(text, 1, options);
  const { text: markdown, origins } = writeMarkdown(translateRst(text).blocks);
  return openRewritten(markdown, (line) => origins[line - 1] ?? 1, options);
}

/** Within an upgrade, most versions in headings are those of other programs, or show the code before and after. */
function opensWithin(inner: Upgrade, outer: Upgrade): boolean {
  if (inner.isNamed || inner.form === "from") return false;
  if (inner.form === "to") return true;
  return isSameMajor(inner.version, outer.version) && compareVersions(inner.version, outer.version) > 0;
}

function roleUnder(titles: readonly string[]): Prose["role"] {
  const asksNothing = titles.some((title) => NEWS_TITLE.test(title) || DEPRECATION_TITLE.test(title));
  return asksNothing ? "other" : "action-required";
}

/** The titles that cover what follows a heading. `before` are those that covered the text above it. */
function enter(before: readonly Title[], { text, depth, upgrade }: Title): Title[] {
  const opener = before.findLast((title) => title.upgrade);
  // Many guides give an upgrade and its topics headings of one level.
  const isTopic = !upgrade && depth === opener?.depth && !OTHER_UPGRADE.test(text);
  const above = before.filter((title) => title.depth < depth || (isTopic && title === opener));
  const outer = above.findLast((title) => title.upgrade)?.upgrade;
  const opens = upgrade && (!outer || opensWithin(upgrade, outer));
  return [...above, { text, depth, upgrade: opens ? upgrade : undefined }];
}

export function guideSections(input: FormatInput): GuideSection[] {
  const { tree, state } = open(input);
  const { repository, package: name } = input.options;
  const folder = input.path?.replace(/(?:[\\/]docs?)?[\\/][^\\/]*$/, "");
  const ownNames = [repository, name, folder].map((own) => own?.toLowerCase().split(/[\\/]/).at(-1));

  let titles: Title[] = [{ text: "Upgrade guide", depth: 0, upgrade: upgradeInName(baseName(input)) }];
  const runs = new Map<Title[], RootContent[]>();
  for (const node of tree.children) {
    if (node.type === "heading") {
      const text = textOf(node, state.document);
      const upgrade = readUpgradeTitle(text, (word) => ownNames.includes(word));
      titles = enter(titles, { text, depth: node.depth, upgrade });
    } else if (!NO_TEXT.has(node.type) && !CONTENTS_TITLE.test(titles.at(-1)?.text ?? ""))
      append(runs, titles, node);
  }

  return [...runs].map(([path, nodes]) => {
    const start = path.findLastIndex(({ upgrade }) => upgrade);
    const section = path.slice(Math.max(0, start)).map(({ text }) => text);
    const markdown = markdownOfBlocks(nodes, state.document);
    return {
      upgrade: path[start]?.upgrade,
      prose: { role: roleUnder(section), section, markdown, source: sourceAt(nodes[0], state) },
    };
  });
}
