import { isDeepStrictEqual } from "node:util";
import { parseFragment } from "../../formats/fragments/index.js";
import { asCandidate, formatOf } from "../../formats/index.js";
import { readBytes } from "../../io/disk.js";
import { encoderFor } from "../../io/encode.js";
import type { ParsedEntry, ParsedFile } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { UNRELEASED } from "../../versions/version.js";
import { yamlValue } from "../plan/fragment.js";
import { joinLines } from "../plan/lines.js";
import { choosePackage, packagesOf, someOf } from "../plan/pending.js";
import type { Asked } from "../plan/request.js";
import { withoutPackage } from "../plan/shared-fragment.js";
import { hasUnreleased } from "../plan/write.js";
import { homeOf } from "./destination.js";
import type { Survey, Surveyed } from "./survey.js";

/** A fragment whose notes go into a release. */
export interface Taken extends Surveyed {
  /** What stays of one that is for other packages too. Any other is removed. */
  rest: { packages: string[]; bytes: Buffer } | undefined;
}

/** The files of the package to release. Its name is null where the project has just one. */
export function filesOfPackage(survey: Survey, asked: Asked): Survey & { name: string | null } {
  const { changelogs, fragments } = survey;
  const name = choosePackage(asked, namesIn([...changelogs, ...fragments]), namesIn(pendingFiles(survey)));
  if (name === null) return { ...survey, name };

  const nameless = fragments.find((file) => packagesIn(file).length === 0 && !isEmpty(file));
  if (nameless) {
    throw new ChangeloreError(
      `${nameless.name} names no package, and this project has several. Name one in its front matter.`,
    );
  }
  const isOwn = (file: Surveyed): boolean => packagesIn(file).includes(name);
  return {
    name,
    changelogs: changelogs.filter(isOwn),
    fragments: fragments.filter((file) => isOwn(file) || isEmpty(file)),
  };
}

/** An empty changeset belongs to no package, so the next release of any takes it away. */
function isEmpty({ parsed }: Surveyed): boolean {
  return parsed.entries.length === 0 && parsed.diagnostics.every(({ severity }) => severity === "info");
}

function pendingFiles({ changelogs, fragments }: Survey): Surveyed[] {
  return [
    ...fragments.filter(({ parsed }) => parsed.entries.length > 0),
    ...changelogs.filter(
      (file) => file.parsed.releases.some(({ version }) => version === UNRELEASED) && hasUnreleased(file),
    ),
  ];
}

/** The refusal of a release with no notes, which says whose the pending ones are. */
export function nothingToRelease(name: string | null, survey: Survey, root: string): ChangeloreError {
  const pending = name === null ? [] : pendingFiles(survey);
  // A fragment of the root that names no package counts as the root's own.
  const nameless = pending.find(
    (file) => homeOf(file) === root && packagesIn(file).every((own) => own === file.options.package),
  );
  const others = namesIn(pending).filter((other) => other !== name);
  const reason = nameless
    ? `${nameless.name} names no package. Put "package: ${yamlValue([name ?? ""])}" in its front matter if it is for that one.`
    : others.length > 0
      ? `the pending notes belong to ${someOf(others)}.`
      : 'found no note in a fragment or under Unreleased. Write one with "changelore add".';
  return new ChangeloreError(`Nothing to release${name === null ? "" : ` for ${name}`}: ${reason}`);
}

export function namesIn(files: readonly Surveyed[]): string[] {
  return unique(files.flatMap(packagesIn));
}

function packagesIn({ parsed, options }: Surveyed): string[] {
  const names = packagesOf(parsed);
  return names.length === 0 && options.package ? [options.package] : names;
}

/** A fragment's notes for one package; with no name, all of them. */
export function notesFor(name: string | null, { entries, releases }: ParsedFile): ParsedEntry[] {
  return entries.filter(({ release }) => name === null || releases[release ?? -1]?.package === name);
}

/** What stays of a shared fragment is read back first, and must tell the other packages what it did before. */
export function takeFragment(fragment: Surveyed, name: string | null, encoding?: string): Taken {
  const packages = packagesOf(fragment.parsed).filter((other) => other !== name);
  const format = formatOf(fragment);
  if (name === null || packages.length === 0 || isEmpty(fragment) || !format)
    return { ...fragment, rest: undefined };

  const lines = withoutPackage(fragment.text, name, packages);
  const read = parseFragment(format, { ...asCandidate(fragment), text: joinLines(lines) }, fragment.options);
  const said = (file: ParsedFile): unknown[] =>
    packages.map((other) => notesFor(other, file).map(({ release, source, ...note }) => note));
  if (packagesOf(read).includes(name) || !isDeepStrictEqual(said(read), said(fragment.parsed))) {
    throw new ChangeloreError(
      `Cannot take ${name} out of the packages in ${fragment.name}. Give it a fragment of its own.`,
    );
  }
  const { encode } = encoderFor(readBytes(fragment.path), encoding);
  return { ...fragment, rest: { packages, bytes: encode(lines) } };
}
