// Whether the names before a file's versions are those of packages, or only of the project.
import { groupBy, unique } from "../../../util/collections.js";
import { isSameMajor, lineOf, UNRELEASED } from "../../../versions/version.js";
import type { ParseState } from "../../state.js";
import type { ReleaseTitle } from "../heading.js";
import { orderOf } from "../order.js";

/** Words before a version that say what sort of release it is. */
const NO_NAME =
  /^(?:patch|hotfix|bugfix|bug|fix|backport|maintenance|candidate|update|stable|beta|alpha|preview|(?:pre-?)?release[ds]?|rel|version|major|minor|security|breaking|lts|build|tag|rev|revision|changes|changelog|milestone|v)$/;
/** A name of several words may as well be a codename or a phrase, so it must come back. */
const MIN_RELEASES_OF_PHRASE = 2;

/** The word before a version, if it can be the name of a package. */
export function packageNameOf({ name }: ReleaseTitle): string | undefined {
  return name === undefined || name.includes(" ") || NO_NAME.test(name) ? undefined : name;
}

/** The same for any number of words: "Kiln Android app release" gives `kiln-android-app`. */
function productOf({ name }: ReleaseTitle): string | undefined {
  const words = name?.split(" ").filter((word) => /\p{L}/u.test(word) && !NO_NAME.test(word));
  return words?.join("-") || undefined;
}

export function projectOf({ repository }: ParseState): string | undefined {
  return repository?.name.split("/").at(-1)?.toLowerCase();
}

/** `kiln_macros` is a package beside `kiln`. */
export function isSiblingOf(name: string | null | undefined, project: string | undefined): boolean {
  return project !== undefined && ["-", "_"].some((mark) => name?.startsWith(project + mark));
}

/** For each place where one name follows another, whether the versions run on. */
function turnsOf(named: readonly ReleaseTitle[]): boolean[] {
  const names = named.map(productOf);
  const mayStandAbove = orderOf(named.filter((_, index) => names[index] === names[0]));
  return named.flatMap((below, index) => {
    const above = named[index - 1];
    return above && names[index - 1] !== names[index] ? [mayStandAbove(above.version, below.version)] : [];
  });
}

/**
 * Whether the names in "kiln 1.2" and "kiln-cli 0.4" are those of packages. They are not if the project was only
 * renamed: then one name follows the other, and the versions run on.
 */
function namesArePackages(named: readonly ReleaseTitle[], { document }: ParseState): boolean {
  const names = unique(named.map(({ name }) => name));
  if (named.some((title) => title.further?.some(({ name }) => name && name !== title.name))) return true;
  if (names.length < 2) return false;
  const turns = turnsOf(named);
  const hasOwnTags = names.every((name) => document.text.includes(`...${name}-v`));
  return (
    turns.includes(false) ||
    (hasOwnTags && document.text.includes("/compare/")) ||
    turns.length > names.length
  );
}

/** The named titles that stand between two plain versions of one major number, and have another. */
function apartFromPlain(published: readonly ReleaseTitle[]): Set<ReleaseTitle> {
  const apart = new Set<ReleaseTitle>();
  // A backport carries on a line of the plain versions.
  const lines = new Set(published.filter((title) => !productOf(title)).map(({ version }) => lineOf(version)));
  let above: ReleaseTitle | undefined;
  let between: ReleaseTitle[] = [];
  for (const title of published) {
    if (productOf(title) !== undefined) {
      between.push(title);
      continue;
    }
    if (isSameMajor(title.version, above?.version))
      for (const named of between)
        if (!isSameMajor(named.version, title.version) && !lines.has(lineOf(named.version))) apart.add(named);
    [above, between] = [title, []];
  }
  return apart;
}

/**
 * The names, of any length, that have a history of their own: "Kiln server" and "Kiln Android app" where they take turns
 * out of order, or "Web snippet" among plain versions of other major numbers.
 */
function productsIn(published: readonly ReleaseTitle[]): Set<string | undefined> {
  const histories = groupBy(
    published.filter((title) => title.package === null),
    productOf,
  );
  histories.delete(undefined);
  const recurring = [...histories].filter(([, own]) => own.length >= MIN_RELEASES_OF_PHRASE);
  const names = new Set<string | undefined>(recurring.map(([name]) => name));
  const turns = turnsOf(published.filter((title) => names.has(productOf(title))));
  // "Kiln" became "Apache Kiln", and its backports keep the old name.
  const isRenamed =
    recurring.length === 2 &&
    recurring.some(([name]) => recurring.some(([other]) => other?.endsWith(`-${name}`)));
  if (!isRenamed && turns.filter((runsOn) => !runsOn).length > 1) return names;
  const apart = apartFromPlain(published);
  // One word among plain versions is the project's own name.
  return new Set(
    recurring
      .filter(([name, own]) => name?.includes("-") && own.every((title) => apart.has(title)))
      .map(([name]) => name),
  );
}

/** Gives each heading the package that it names, in a file with several. */
export function withPackages<T extends ReleaseTitle>(titles: T[], state: ParseState): T[] {
  const published = titles.filter(({ version }) => version !== UNRELEASED);
  const arePackages = namesArePackages(published.filter(packageNameOf), state);
  const products = productsIn(published);
  const project = published.some(({ name }) => name === undefined) ? projectOf(state) : undefined;
  const hasChannels = published.some(({ name, package: own }) => (own ?? name) === "edge");
  return titles.map((title) => {
    // `stable-2.14.0` among `edge-23.8.3` has a history of its own.
    if (hasChannels && title.name === "stable") return { ...title, package: title.name };
    const name = packageNameOf(title);
    if (name && (arePackages || isSiblingOf(name, project))) return { ...title, package: name };
    return products.has(productOf(title)) ? { ...title, package: productOf(title) ?? null } : title;
  });
}
