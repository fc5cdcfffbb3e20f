import type { RootContent } from "mdast";
import { textOf } from "../markdown/plain.js";
import { type GitHubRelease, gitHubReleasesSchema } from "../model/github.js";
import type { ParsedFile } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { validate } from "../model/validate.js";
import { attachProse } from "../parse/blocks/prose.js";
import { bareRelease, emptyFile } from "../parse/empty.js";
import { openText } from "../parse/open.js";
import type { ParseOptions } from "../parse/options.js";
import { findDate } from "../parse/releases/dates/forms.js";
import { type ReleaseTitle, readReleaseTitle } from "../parse/releases/heading.js";
import { packageNameOf } from "../parse/releases/package.js";
import { readDateTitle } from "../parse/releases/unversioned.js";
import { type ParseState, sourceAt } from "../parse/state.js";
import { walk } from "../parse/walk.js";
import { unique } from "../util/collections.js";
import { DEFAULT_LIMITS } from "../util/limits.js";
import { parseJson } from "../util/parse-json.js";
import { quote } from "../util/quote.js";
import { isPrerelease } from "../versions/version.js";
import type { FormatInput } from "./input-file.js";
import { checkMarkdown } from "./markdown-limits.js";

/** Reads GitHub's list of releases. Each description counts as a file, named after the input and its tag. */
export function readGitHubReleases({
  name,
  text,
  options,
  cutOff,
  limits = DEFAULT_LIMITS,
}: FormatInput): ParsedFile[] {
  const listed = validate(gitHubReleasesSchema, parseJson(text, name), `${name} is not a list of releases`);
  // A release that is published while the pages are read pushes another onto two pages.
  const published = unique(
    listed.filter(({ draft }) => !draft),
    (release) => release.tag_name,
  );
  const versions = new Set(published.flatMap((release) => titleOf(release)?.version ?? []));
  // Tags such as `kiln-1.2.0` and `kiln-cli-0.4.0` are of different packages.
  const hasPackages = new Set(published.flatMap((release) => nameInTag(release) ?? [])).size > 1;
  const fileOf = (release: GitHubRelease): string => `${name}/${release.tag_name}`;
  checkMarkdown(published.map((release) => ({ name: fileOf(release), text: release.body ?? "", limits })));
  const files = published.map((release) => {
    const repository = release.html_url?.replace(/\/releases\/.*/, "") ?? options.repository;
    return readRelease(release, versions, { ...options, file: fileOf(release), repository }, hasPackages);
  });
  const oldest = files.findLast(({ releases }) => releases.length > 0) ?? files.at(-1);
  if (cutOff && oldest) {
    const message = `Read only the newest ${listed.length} releases, so older ones are missing. ${cutOff}.`;
    oldest.diagnostics.push(diagnostic("missing-releases", message, { file: oldest.file, line: 1 }));
  }
  return files;
}

function titleOf({ tag_name: tag, name }: GitHubRelease): ReleaseTitle | undefined {
  const bare = tag.replace(/^(?:releases?|rel|version)[-_/]/i, "");
  const title = /\d/.test(bare) ? (readReleaseTitle(bare) ?? readDateTitle(bare)) : undefined;
  return title ?? (name && /\d/.test(name) ? readReleaseTitle(name) : undefined);
}

function nameInTag({ tag_name: tag }: GitHubRelease): string | undefined {
  const title = readReleaseTitle(tag);
  return title && packageNameOf(title);
}

function readRelease(
  release: GitHubRelease,
  versions: ReadonlySet<string>,
  options: ParseOptions & { file: string },
  hasPackages: boolean,
): ParsedFile {
  const source = { file: options.file, line: 1 };
  const title = titleOf(release);
  if (!title) {
    const message = `Left out the release ${quote(release.tag_name)}; expected a version in its tag or its name.`;
    return {
      ...emptyFile(source.file),
      diagnostics: [diagnostic("unversioned-release", message, source)],
    };
  }
  const { tree, state } = openText(release.body ?? "", 1, options);
  state.parsed.releases.push({
    ...bareRelease(title.version, (hasPackages && nameInTag(release)) || title.package, source),
    date: findDate(release.published_at?.split("T")[0] ?? "")?.dayFirst ?? null,
    url: release.html_url ?? null,
  });
  walk({ release: 0, blocks: ownBlocks(tree.children, title.version, versions, state) }, state);
  attachProse(state);
  return state.parsed;
}

/** A description may repeat its version as a heading, and may go on with the notes of earlier releases. */
function ownBlocks(
  blocks: RootContent[],
  version: string,
  versions: ReadonlySet<string>,
  state: ParseState,
): RootContent[] {
  const own: RootContent[] = [];
  let isOwn = true;
  for (const block of blocks) {
    const title = block.type === "heading" ? readReleaseTitle(textOf(block, state.document)) : undefined;
    if (title?.version === version) isOwn = true;
    else if (
      title?.form === "certain" &&
      !title.package &&
      versions.has(title.version) &&
      !isPrerelease(title.version)
    ) {
      isOwn = false;
      const message = `Left out these notes of ${title.version}, which has a release of its own.`;
      state.parsed.diagnostics.push(diagnostic("repeated-release", message, sourceAt(block, state)));
    } else if (isOwn) own.push(block);
  }
  return own;
}
