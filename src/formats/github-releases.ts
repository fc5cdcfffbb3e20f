import type { RootContent } from "mdast";
import { escapeText } from "../markdown/inline.js";
import { textOf } from "../markdown/plain.js";
import { type GitHubRelease, gitHubReleasesSchema } from "../model/github.js";
import type { ParsedFile, Prose, Source } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { validate } from "../model/validate.js";
import { attachProse } from "../parse/blocks/prose.js";
import { bareRelease, emptyFile } from "../parse/empty.js";
import { reportUnreadNotes } from "../parse/judge/unread-notes.js";
import { reportUnreadProse } from "../parse/judge/unread-prose.js";
import { openText } from "../parse/open.js";
import type { ParseOptions } from "../parse/options.js";
import { findDate } from "../parse/releases/dates/forms.js";
import { type ReleaseTitle, readReleaseTitle } from "../parse/releases/heading.js";
import type { ReleaseBlocks } from "../parse/releases/index.js";
import { type ParseState, sourceAt } from "../parse/state.js";
import { warningInTitle } from "../parse/titles/warning.js";
import { walk } from "../parse/walk.js";
import { unique } from "../util/collections.js";
import { DEFAULT_LIMITS } from "../util/limits.js";
import { parseJson } from "../util/parse-json.js";
import { quote } from "../util/quote.js";
import { isPrerelease } from "../versions/version.js";
import { packagesOf, repositoryOf, titleOf } from "./github-tags.js";
import type { FormatInput } from "./input-file.js";
import { checkMarkdown } from "./markdown-limits.js";

/** GitHub writes the link alone where it finds no pull request to list. */
const NO_DESCRIPTION = /^\s*(?:\*\*Full Changelog\*\*: https?:\S+\s*)?$/;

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
  const packageOf = packagesOf(published, options.repository);
  const fileOf = (release: GitHubRelease): string => `${name}/${release.tag_name}`;
  checkMarkdown(published.map((release) => ({ name: fileOf(release), text: release.body ?? "", limits })));
  const files = published.map((release) => {
    const repository = repositoryOf(release, options.repository);
    return readRelease(
      release,
      versions,
      { ...options, file: fileOf(release), repository },
      packageOf(release),
    );
  });
  const oldest = files.findLast(({ releases }) => releases.length > 0) ?? files.at(-1);
  if (cutOff && oldest) {
    const message = `Read only the newest ${listed.length} releases, so older ones are missing. ${cutOff}.`;
    oldest.diagnostics.push(diagnostic("missing-releases", message, { file: oldest.file, line: 1 }));
  }
  return files;
}

function readRelease(
  release: GitHubRelease,
  versions: ReadonlySet<string>,
  options: ParseOptions & { file: string },
  name: string | null,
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
    ...bareRelease(title.version, name, source),
    date: findDate(release.published_at?.split("T")[0] ?? "")?.dayFirst ?? null,
    url: release.html_url ?? null,
    yanked: readReleaseTitle(release.name ?? "")?.yanked ?? false,
    prose: proseOfName(release.name ?? "", source),
  });
  walk({ release: 0, ...ownBlocks(tree.children, title.version, versions, state) }, state);
  attachProse(state);
  reportUnreadNotes(state);
  reportUnreadProse(state);
  if (NO_DESCRIPTION.test(release.body ?? "")) {
    const message = `Found no description of ${title.version}; expected its notes.`;
    // Some repositories have hundreds of these, which would bury every warning.
    state.parsed.diagnostics.push(diagnostic("unread-notes", message, source, "info"));
  }
  return state.parsed;
}

/** A name such as "v2.0.0 - BREAKING CHANGES" may be all that warns. */
function proseOfName(name: string, source: Source): Prose[] {
  const warning = warningInTitle(name);
  return warning ? [{ role: "other", section: [], markdown: escapeText(warning), source }] : [];
}

/**
 * A description may repeat its version as a heading, and may go on with the notes of earlier releases. If it opens with
 * another version and never names its own, that heading was copied.
 */
function ownBlocks(
  blocks: RootContent[],
  version: string,
  versions: ReadonlySet<string>,
  state: ParseState,
): Pick<ReleaseBlocks, "heading" | "blocks"> {
  const titles = blocks.map((block) =>
    block.type === "heading" ? readReleaseTitle(textOf(block, state.document)) : undefined,
  );
  const isOther = (title: ReleaseTitle | undefined): boolean =>
    title?.form === "certain" &&
    !title.package &&
    title.version !== version &&
    versions.has(title.version) &&
    !isPrerelease(title.version);
  const heading = blocks[titles.findIndex((title) => title?.version === version)];
  const own: RootContent[] = [];
  let isOwn = true;
  for (const [index, block] of blocks.entries()) {
    const title = titles[index];
    if (title?.version === version || (index === 0 && !heading && isOther(title))) isOwn = true;
    else if (isOther(title)) {
      isOwn = false;
      const message = `Left out these notes of ${title?.version}, which has a release of its own.`;
      state.parsed.diagnostics.push(diagnostic("repeated-release", message, sourceAt(block, state)));
    } else if (isOwn) own.push(block);
  }
  return { heading, blocks: own };
}
