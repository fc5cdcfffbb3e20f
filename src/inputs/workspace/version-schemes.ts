import { dirname, join } from "node:path";
import type { InputFile } from "../../formats/input-file.js";
import { foldersUp, statOf } from "../../io/disk.js";
import type { VersionScheme } from "../../model/index.js";
import { memoize } from "../../util/memoize.js";
import { isProjectRoot } from "./manifest.js";

/** `package.json` is last, since projects in any language keep one for their tools. */
const MANIFEST_SCHEMES: readonly [names: string, scheme: VersionScheme][] = [
  ["pyproject.toml setup.py setup.cfg", "pep440"],
  ["pom.xml build.gradle build.gradle.kts", "maven"],
  ["Makefile.PL Build.PL dist.ini", "decimal"],
  ["Cargo.toml go.mod pubspec.yaml package.json", "semver"],
];

/** The version scheme that the nearest manifest suggests for each file, by the file's name in the catalog. */
export function suggestSchemes(files: readonly InputFile[]): Record<string, VersionScheme> {
  const schemeAt = memoize((start: string): VersionScheme | undefined => {
    for (const folder of foldersUp(start)) {
      const row = MANIFEST_SCHEMES.find(([names]) =>
        names.split(" ").some((name) => statOf(join(folder, name))),
      );
      if (row || isProjectRoot(folder)) return row?.[1];
    }
    return undefined;
  });
  return Object.fromEntries(
    files.flatMap(({ name, path }) => {
      const scheme = path && schemeAt(dirname(path));
      return scheme ? [[name, scheme]] : [];
    }),
  );
}
