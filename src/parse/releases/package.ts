import type { RootContent } from "mdast";
import { textOf } from "../../markdown/plain.js";
import { compareVersions, UNRELEASED } from "../../versions/version.js";
import type { ParseState } from "../state.js";
import type { ReleaseTitle } from "./heading.js";

const SCOPED_PACKAGE = /^@[\w.-]+\/[\w.-]+$/;
const PLAIN_PACKAGE = /^[a-z][a-z\d._-]*$/;
const CHANGESETS_SECTION = /^### (?:Major|Minor|Patch) Changes/m;

/** The package that the file's title names, as Changesets writes it. */
export function packageInTitle(blocks: readonly RootContent[], { document }: ParseState): string | undefined {
  const heading = blocks.find((block) => block.type === "heading");
  const title = heading?.depth === 1 ? textOf(heading, document).replace(/ change ?log$/i, "") : "";
  const isPlainName =
    PLAIN_PACKAGE.test(title) && title !== "changelog" && CHANGESETS_SECTION.test(document.text);
  return SCOPED_PACKAGE.test(title) || isPlainName ? title : undefined;
}

function isNewestFirst(titles: readonly ReleaseTitle[]): boolean {
  return titles
    .slice(1)
    .every(({ version }, index) => compareVersions(titles[index]?.version ?? "", version) >= 0);
}

/**
 * A project that changed its tag format has `kiln@2.0.0` above `1.0.0`. Both belong to one package if all versions are
 * in order, and most headings name that package or the repository has its name.
 */
export function packageInHeadings(
  titles: readonly ReleaseTitle[],
  { repository }: ParseState,
): string | undefined {
  const published = titles.filter(({ version }) => version !== UNRELEASED);
  const names = published.flatMap((title) => title.package ?? []);
  const [name] = names;
  if (name === undefined || names.length === published.length || new Set(names).size > 1) return undefined;
  const isOfRepository = name.split("/").at(-1) === repository?.name.split("/").at(-1);
  return (isOfRepository || names.length * 2 > published.length) && isNewestFirst(published)
    ? name
    : undefined;
}
