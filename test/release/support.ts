import { expect } from "vitest";
import { resolveConfig } from "../../src/config/index.js";
import { loadCatalog } from "../../src/inputs/index.js";
import { addFragment } from "../../src/release/apply/add.js";
import { runRelease } from "../../src/release/apply/index.js";
import { planRelease } from "../../src/release/apply/plan.js";
import { readFiles, tempFolder } from "../support/cli.js";

export const DAY = "2030-01-05";

export const KEEP_A_CHANGELOG = `# Changelog

## [Unreleased]

## [1.1.0] - 2024-05-14

### Added

- Add a lamp (#7)

### Fixed

- Fix the wick (#8)

## [1.0.0] - 2024-01-02

### Added

- Add a door (#1)

[Unreleased]: https://github.com/acme/lamp/compare/v1.1.0...HEAD
[1.1.0]: https://github.com/acme/lamp/compare/v1.0.0...v1.1.0
[1.0.0]: https://github.com/acme/lamp/releases/tag/v1.0.0
`;

export const trailer = (number, login) =>
  `([#${number}](https://github.com/acme/lamp/pull/${number}), [@${login}](https://github.com/${login}))`;

export const KUBERNETES = `# v1.1.1

## Changelog since v1.1.0

## Changes by Kind

### Bug or Regression

- Fix the wick ${trailer(8, "bo")} [SIG Node]

# v1.1.0

## Changelog since v1.0.0

## Urgent Upgrade Notes

### (No, really, you MUST read this before you upgrade)

- Oil is gone ${trailer(6, "ann")} [SIG Storage]

## Changes by Kind

### Feature

- Add a lamp ${trailer(7, "ann")} [SIG Apps and Node]
`;

export const fragment = (text, fields = "kind: bug") => `---\n${fields}\n---\n\n${text}\n`;

export async function add(cwd, note) {
  const empty = { kind: undefined, prs: [], authors: [], sigs: [], packages: [], actionRequired: false };
  return addFragment({ ...empty, ...note }, await resolveConfig({ cwd }));
}

export async function plan(cwd, version, settings = {}) {
  return planRelease({ version, date: DAY }, await resolveConfig({ cwd, ...settings }));
}

export async function release(cwd, version, settings = {}) {
  await runRelease({ version, date: DAY }, await resolveConfig({ cwd, ...settings }));
}

/** The files of a project after a release. */
export async function released(files, version, settings = {}) {
  const cwd = tempFolder(files);
  await release(cwd, version, settings);
  return readFiles(cwd);
}

export const FIX = { "changelog.d/a.md": fragment("Fix it", "kind: bug\npr: 12\nauthor: ann") };

/** The changelog after a release that must take every fragment. */
export async function changelogAfter(changelog, version = "1.2.0", fragments = FIX) {
  const files = await released({ "CHANGELOG.md": changelog, ...fragments }, version);
  expect(Object.keys(files)).toEqual(["CHANGELOG.md"]);
  return files["CHANGELOG.md"];
}

/** What must survive of each note in these releases, in an order of its own. */
export async function notesIn(cwd, ...releases) {
  const { entries } = await loadCatalog({ cwd, cache: false });
  return entries
    .filter((entry) => releases.includes(entry.release.replace(/.*@/, "")))
    .map(({ kind, text, prs, authors, sigs, actionRequired }) => ({
      text,
      kind,
      prs: prs.map(({ number }) => number),
      authors: authors.map(({ login }) => login),
      sigs,
      actionRequired,
    }))
    .sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
}
