import { unique } from "../../util/collections.js";
import type { NamedLink } from "../markdown/index.js";

const NUMBER = /(?<![\w/&#[\\-])#[1-9]\d{0,8}(?![\w-])/g;
/** Not the scope of `@scope/package`, nor a part of an e-mail address or of `tool@latest`. */
const LOGIN = /(?<![\w/.[`-])@[a-z\d][a-z\d-]{0,38}(?![\w/@-]|\.\w)/gi;

/** The bare `#123` and `@login` of a text, with the addresses that the repository's own pages would give them. */
export function mentionsIn(markdown: string, repositoryUrl: string | null): NamedLink[] {
  if (repositoryUrl === null || !URL.canParse(repositoryUrl)) return [];
  const found = (pattern: RegExp, folder: () => string): NamedLink[] =>
    unique(markdown.match(pattern) ?? []).map((name) => ({
      name,
      href: folder() + name.slice(1),
      isProse: true,
    }));
  // GitHub redirects from an issue's address to the pull request with that number.
  return [
    ...found(NUMBER, () => `${repositoryUrl}/issues/`),
    ...found(LOGIN, () => `${new URL(repositoryUrl).origin}/`),
  ];
}
