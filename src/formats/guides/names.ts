// What upgrade guides and their folders are called.
import { OTHER_PROGRAM, type Upgrade } from "./titles.js";

const GUIDE_WORD = /^(?:upgrad(?:es?|ing)|migrat(?:e|ions?|ing)|updating|breaking)$/;
const NAME_WORD =
  /^(?:guides?|notes|changes|api|how|to|from|for|older|major|versions?|index|readme|x+|v|\d+)$/;
const ENDING = /\.(?:mdx?|markdown|rst|txt)$/i;
const MIN_NAME_LENGTH = 3;

/** The folders of the docs that are about the project as a whole. One such as `helm` has the guide of something else. */
export const GUIDE_FOLDER =
  /^(?:_?(?:docs?|pages|(?:(?:user|migration|upgrade)[-_])?guides?)|documentation|website|s(?:rc|ource)|content|en|use|usage|manual|reference|admin|operations|how-?tos?|getting[-_]started|setup|install(?:ation)?|upgrad(?:es?|ing)|migrat(?:e|ions?|ing))$/i;

/** `migrateToV3.md` → migrate, to, v, 3. */
function wordsOf(name: string): string[] {
  return (name.replace(ENDING, "").match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) =>
    word.toLowerCase(),
  );
}

/**
 * Makes a test for the project's own name, from its folder and its other `names`. A package is often named after the
 * platform that it is for, so a platform's name must be the whole name.
 */
export function ownNameTest(
  path: string,
  names: readonly (string | undefined)[] = [],
): (word: string) => boolean {
  const folder = path
    .split(/[\\/]/)
    .slice(0, -1)
    .findLast((name) => !GUIDE_FOLDER.test(name));
  const own = [folder, ...names].flatMap((name) => name?.toLowerCase().split("/").slice(-2).join("/") ?? []);
  return (word) =>
    own.some((name) =>
      OTHER_PROGRAM.test(word)
        ? name.split("/").at(-1) === word
        : word.length >= MIN_NAME_LENGTH && name.includes(word),
    );
}

/** `UPGRADING.md`, `UPGRADE-5.0.md`, `Kiln 5 Migration Guide.md`, `upgrading/v5.md`; not `migrate-from-oven.md`. */
export function isGuideName(path: string): boolean {
  const [name = "", folder = ""] = path.split(/[\\/]/).reverse();
  if (!ENDING.test(name) && name !== "UPGRADING") return false;
  const words = wordsOf(name);
  const others = words.filter((word) => !GUIDE_WORD.test(word) && !NAME_WORD.test(word));
  // "Migrate to Kiln" is for the users of something else.
  const isSwitch = others.length > 0 && !/\d/.test(name) && /\bfrom\b|\bmigrat\w+ to\b/.test(words.join(" "));
  if (words.some((word) => GUIDE_WORD.test(word))) return !isSwitch && others.every(ownNameTest(path));
  return (
    words.length > 0 &&
    others.length === 0 &&
    !words.includes("changes") &&
    GUIDE_WORD.test(wordsOf(folder)[0] ?? "")
  );
}

/** The version in a name such as `UPGRADE-5.0.md` or `UPGRADE_FROM_1.x.md`. In `05-migration.md`, the number is a page's. */
export function upgradeInName(name: string): Upgrade | undefined {
  const [, from, numbers] =
    /(from[-_])?v?(\d+(?:\.\d+)+|\d+(?:[-_]\d+)*)\D*$/i.exec(name.replace(/^\d+[-_. ](?![\dx])/, "")) ?? [];
  if (numbers === undefined) return undefined;
  return { version: numbers.replace(/[-_]/g, "."), form: from ? "from" : "to", hasOtherName: false };
}

/** Such a page may as well be about a database or about dependencies. */
export function isDoubtfulName(path: string): boolean {
  return /migrations|updating/i.test(path.split(/[\\/]/).slice(-2).join());
}
