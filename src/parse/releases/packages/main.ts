// The package of the headings that name none.
import type { RootContent } from "mdast";
import { textOf } from "../../../markdown/plain.js";
import { groupBy } from "../../../util/collections.js";
import { UNRELEASED, versionNumbers } from "../../../versions/version.js";
import type { ParseState } from "../../state.js";
import type { ReleaseTitle } from "../heading.js";
import { isInOrder, orderOf } from "../order.js";
import { isSiblingOf, projectOf } from "./names.js";

const SCOPED_PACKAGE = /^@[\w.-]+\/[\w.-]+$/;
const PLAIN_PACKAGE = /^(?!v\d)[a-z][a-z\d._-]*$/;
const CHANGESETS_SECTION = /^### (?:Major|Minor|Patch) Changes/m;
/** A long history has a few headings out of order. */
const MIN_IN_ORDER = 0.9;

/** The package that the file's title names, as Changesets writes it. */
export function packageInTitle(blocks: readonly RootContent[], { document }: ParseState): string | undefined {
  const heading = blocks.find((block) => block.type === "heading");
  const title = heading?.depth === 1 ? textOf(heading, document).replace(/ change ?log$/i, "") : "";
  const isPlainName =
    PLAIN_PACKAGE.test(title) && title !== "changelog" && CHANGESETS_SECTION.test(document.text);
  return SCOPED_PACKAGE.test(title) || isPlainName ? title : undefined;
}

/** Whether a version is one of the next after another: of the same major version, or of the one that follows. */
function carriesOn(newer: ReleaseTitle | undefined, older: ReleaseTitle | undefined): boolean {
  const [[major = 0], [before = 0]] = [
    versionNumbers(newer?.version ?? ""),
    versionNumbers(older?.version ?? ""),
  ];
  return major === before || major === before + 1;
}

/** Whether plain and named headings are one history, with no version twice. */
function isOneHistory(history: readonly ReleaseTitle[]): boolean {
  const mayStandAbove = orderOf(history);
  const inOrder = history.filter(
    ({ version }, index) => index === 0 || mayStandAbove(history[index - 1]?.version ?? "", version),
  );
  const isShared = (same: readonly ReleaseTitle[]): boolean =>
    same.some((title) => title.package !== same[0]?.package);
  return (
    inOrder.length >= history.length * MIN_IN_ORDER &&
    ![...groupBy(history, ({ version }) => version).values()].some(isShared)
  );
}

/**
 * A project that changed its tag format has `kiln@2.0.0` above `1.0.0`. Both belong to one package if the versions are in
 * order, and the repository or the other packages are named after it, or most headings name it. Among several packages
 * it may also be the one with the most releases, if its history begins where the other ends.
 */
export function packageInHeadings(titles: readonly ReleaseTitle[], state: ParseState): string | undefined {
  const published = titles.filter(({ version }) => version !== UNRELEASED);
  const byPackage = groupBy(published, (title) => title.package);
  const unnamed = byPackage.get(null);
  byPackage.delete(null);
  if (!unnamed) return undefined;
  const historyOf = (name: string): ReleaseTitle[] =>
    published.filter((title) => title.package === null || title.package === name);
  const project = projectOf(state);
  const names = [...byPackage.keys()].filter((name) => name !== null);
  // `helm` beside `helm-crds` may as well be a side product, unless the plain versions came before it.
  const isParent = (name: string): boolean =>
    names.filter((other) => isSiblingOf(other, name)).length * 2 >= names.length &&
    historyOf(name).at(-1)?.package === null;
  const namesake =
    names.find((name) => name.split("/").at(-1)?.toLowerCase() === project) ?? names.find(isParent);
  if (namesake && isOneHistory(historyOf(namesake))) return namesake;

  const [own = [], second = []] = [...byPackage.values()].sort((a, b) => b.length - a.length);
  const name = own[0]?.package;
  if (!name || own.length === second.length) return undefined;
  const history = historyOf(name);
  const isMain =
    byPackage.size > 1 || own.some(({ further }) => further?.some((other) => other.name))
      ? history[own.length] === unnamed[0] && carriesOn(own.at(-1), unnamed[0]) && !isSiblingOf(name, project)
      : own.length * 2 > published.length;
  return isMain && isInOrder(history) ? name : undefined;
}
