import type { RootContent } from "mdast";
import { textOf } from "../../markdown/plain.js";
import { groupBy } from "../../util/collections.js";
import { UNRELEASED, versionNumbers } from "../../versions/version.js";
import type { ParseState } from "../state.js";
import type { ReleaseTitle } from "./heading.js";
import { isInOrder, orderOf } from "./order.js";

const SCOPED_PACKAGE = /^@[\w.-]+\/[\w.-]+$/;
const PLAIN_PACKAGE = /^[a-z][a-z\d._-]*$/;
const CHANGESETS_SECTION = /^### (?:Major|Minor|Patch) Changes/m;
/** Words before a version that say what sort of release it is. */
const NO_NAME =
  /^(?:patch|hotfix|bugfix|fix|update|stable|beta|alpha|preview|(?:pre-?)?release[ds]?|rel|version|major|minor|security|lts|build|tag|rev|revision|changes|changelog|milestone|v)$| /;

/** The package that the file's title names, as Changesets writes it. */
export function packageInTitle(blocks: readonly RootContent[], { document }: ParseState): string | undefined {
  const heading = blocks.find((block) => block.type === "heading");
  const title = heading?.depth === 1 ? textOf(heading, document).replace(/ change ?log$/i, "") : "";
  const isPlainName =
    PLAIN_PACKAGE.test(title) && title !== "changelog" && CHANGESETS_SECTION.test(document.text);
  return SCOPED_PACKAGE.test(title) || isPlainName ? title : undefined;
}

/**
 * Whether the names in "kiln 1.2" and "kiln-cli 0.4" are those of packages. They are not if the project was only
 * renamed: then one name follows the other, and the versions run on.
 */
function namesArePackages(named: readonly ReleaseTitle[], { document }: ParseState): boolean {
  const names = [...new Set(named.map(({ name }) => name))];
  if (named.some((title) => title.further?.some(({ name }) => name && name !== title.name))) return true;
  if (names.length < 2) return false;
  const mayStandAbove = orderOf(named.filter(({ name }) => name === names[0]));
  const changes = named.flatMap((below, index) => {
    const above = named[index - 1];
    return above && above.name !== below.name ? [mayStandAbove(above.version, below.version)] : [];
  });
  const hasOwnTags = names.every((name) => document.text.includes(`...${name}-v`));
  return (
    changes.includes(false) ||
    (hasOwnTags && document.text.includes("/compare/")) ||
    changes.length > names.length
  );
}

/** The word before a version, if it can be the name of a package. */
export function packageNameOf({ name }: ReleaseTitle): string | undefined {
  return name === undefined || NO_NAME.test(name) ? undefined : name;
}

/** Gives each heading the package that it names, in a file with several. */
export function withPackages<T extends ReleaseTitle>(titles: T[], state: ParseState): T[] {
  const isNamed = (title: ReleaseTitle): boolean => packageNameOf(title) !== undefined;
  const arePackages = namesArePackages(titles.filter(isNamed), state);
  const project = state.repository?.name.split("/").at(-1)?.toLowerCase();
  // Among plain versions, "kiln_macros 1.2" is a package beside the project.
  const hasPlain = titles.some(({ name, version }) => name === undefined && version !== UNRELEASED);
  const isSibling = ({ name }: ReleaseTitle): boolean =>
    hasPlain && project !== undefined && ["-", "_"].some((mark) => name?.startsWith(project + mark));
  return titles.map((title) =>
    isNamed(title) && (arePackages || isSibling(title)) ? { ...title, package: title.name ?? null } : title,
  );
}

/** Whether a version is one of the next after another: of the same major version, or of the one that follows. */
function carriesOn(newer: ReleaseTitle | undefined, older: ReleaseTitle | undefined): boolean {
  const [[major = 0], [before = 0]] = [
    versionNumbers(newer?.version ?? ""),
    versionNumbers(older?.version ?? ""),
  ];
  return major === before || major === before + 1;
}

/**
 * The package of the headings that name none. A project that changed its tag format has `kiln@2.0.0` above `1.0.0`.
 * Both belong to one package if all versions are in order, and most headings name that package or the repository has
 * its name. Among several packages it is the one with the most releases, if its history begins where the other ends.
 */
export function packageInHeadings(
  titles: readonly ReleaseTitle[],
  { repository }: ParseState,
): string | undefined {
  const published = titles.filter(({ version }) => version !== UNRELEASED);
  const byPackage = groupBy(published, (title) => title.package);
  const unnamed = byPackage.get(null);
  byPackage.delete(null);
  const [own = []] = [...byPackage.values()].sort((a, b) => b.length - a.length);
  const name = own[0]?.package;
  if (!name || !unnamed) return undefined;
  const history = published.filter((title) => title.package === null || title.package === name);
  const isOfRepository = name.split("/").at(-1) === repository?.name.split("/").at(-1);
  const isMain =
    byPackage.size > 1 || own.some(({ further }) => further?.some((other) => other.name))
      ? history[own.length] === unnamed[0] && carriesOn(own.at(-1), unnamed[0])
      : own.length * 2 > published.length;
  return (isOfRepository || isMain) && isInOrder(history) ? name : undefined;
}
