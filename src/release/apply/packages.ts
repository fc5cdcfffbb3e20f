// In a monorepo a release is for one package. This picks that package's changelogs and fragments.
import { isDeepStrictEqual } from "node:util";
import { parseInput } from "../../formats/parse-input.js";
import type { LoadedFile } from "../../inputs/load-files.js";
import { readBytes } from "../../io/disk.js";
import { encoderFor } from "../../io/encode.js";
import type { ParsedFile } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { yamlValue } from "../plan/fragment.js";
import { joinLines } from "../plan/lines.js";
import { choosePackage, listNames, notesFor, packagesOf } from "../plan/pending.js";
import type { RequestedVersion } from "../plan/request.js";
import { withoutPackage } from "../plan/shared-fragment.js";
import { hasUnreleased } from "../plan/write.js";
import { type ProjectFiles, packageFolderOf } from "./project.js";

export interface PackageFiles extends ProjectFiles {
  /** Null if the project has only one package. */
  name: string | null;
}

export interface ReleasedFragment extends LoadedFile {
  /** The new content of a fragment that other packages still need. A fragment without it is deleted. */
  remainder: { packages: string[]; bytes: Buffer } | undefined;
}

export function selectPackage(project: ProjectFiles, requested: RequestedVersion): PackageFiles {
  const { root, changelogs, fragments, skipped } = project;
  const all = packageNamesIn([...changelogs, ...fragments]);
  const name = choosePackage(requested, all, packageNamesIn(pendingFiles(project)));
  if (name === null) return { ...project, name };

  const nameless = fragments.find((file) => packagesIn(file).length === 0 && !isEmpty(file));
  if (nameless) {
    throw new ChangeloreError(
      `${nameless.name} names no package, and this project has several. Name one in its front matter.`,
    );
  }
  // An empty changeset belongs to no package, so the next release of any package removes it.
  const isIncluded = (file: LoadedFile): boolean => packagesIn(file).includes(name) || isEmpty(file);
  const others = fragments.filter((file) => !isIncluded(file));
  return {
    root,
    name,
    changelogs: changelogs.filter((file) => packagesIn(file).includes(name)),
    fragments: fragments.filter(isIncluded),
    skipped: [...skipped, ...others.map(({ path }) => ({ path, reason: `it is not for ${name}` }))],
  };
}

function isEmpty({ parsed }: LoadedFile): boolean {
  return parsed.entries.length === 0 && parsed.diagnostics.every(({ severity }) => severity === "info");
}

function pendingFiles({ changelogs, fragments }: ProjectFiles): LoadedFile[] {
  return [
    ...fragments.filter(({ parsed }) => parsed.entries.length > 0),
    ...changelogs.filter(({ layout }) => hasUnreleased(layout)),
  ];
}

/** The error for a release with no notes. It says which packages do have some. */
export function nothingToRelease(name: string | null, project: ProjectFiles): ChangeloreError {
  const pending = name === null ? [] : pendingFiles(project);
  // A fragment in the root folder that names no package was counted as the root package's.
  const nameless = pending.find(
    (file) =>
      packageFolderOf(file) === project.root && packagesIn(file).every((own) => own === file.options.package),
  );
  const others = packageNamesIn(pending).filter((other) => other !== name);
  const reason = nameless
    ? `${nameless.name} names no package. Put "package: ${yamlValue([name ?? ""])}" in its front matter if it is for that one.`
    : others.length > 0
      ? `the pending notes belong to ${listNames(others)}.`
      : 'found no note in a fragment or under Unreleased. Write one with "changelore add".';
  return new ChangeloreError(`Nothing to release${name === null ? "" : ` for ${name}`}: ${reason}`);
}

export function packageNamesIn(files: readonly LoadedFile[]): string[] {
  return unique(files.flatMap(packagesIn));
}

function packagesIn({ parsed, options }: LoadedFile): string[] {
  const names = packagesOf(parsed);
  return names.length === 0 && options.package ? [options.package] : names;
}

/** Takes the package out of a fragment that names several, and checks that the others' notes read the same. */
export function releasedFragment(
  fragment: LoadedFile,
  name: string | null,
  encoding?: string,
): ReleasedFragment {
  const packages = packagesOf(fragment.parsed).filter((other) => other !== name);
  if (name === null || packages.length === 0 || isEmpty(fragment))
    return { ...fragment, remainder: undefined };

  const lines = withoutPackage(fragment.text, name, packages);
  const [edited] = parseInput({ ...fragment, text: joinLines(lines) });
  const otherNotes = (file: ParsedFile): unknown[] =>
    packages.map((other) => notesFor(other, file).map(({ release, source, ...note }) => note));
  if (
    !edited ||
    packagesOf(edited).includes(name) ||
    !isDeepStrictEqual(otherNotes(edited), otherNotes(fragment.parsed))
  ) {
    throw new ChangeloreError(
      `Cannot take ${name} out of the packages in ${fragment.name}. Give it a fragment of its own.`,
    );
  }
  const { encode } = encoderFor(readBytes(fragment.path), encoding);
  return { ...fragment, remainder: { packages, bytes: encode(lines) } };
}
