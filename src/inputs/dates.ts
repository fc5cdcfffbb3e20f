import { dirname } from "node:path";
import { foldersUp, isWithin } from "../io/disk.js";
import { isRepositoryRoot, tagDates } from "../io/git.js";
import type { ResolvedConfig } from "../model/index.js";
import { unique } from "../util/collections.js";
import { ChangeloreError } from "../util/errors.js";
import { withoutV } from "../versions/version.js";
import type { ParseJob } from "./jobs.js";

/** `v1.2.3`, or a name and then the version: `name@1.2.3`, `name/v1.2.3`, `name-1.2.3`. */
const TAG = /^(?:(.+?)[@/_-])??v?(\d+\.\d.*)$/i;
const NO_PACKAGE = /^(?:releases?|rel|version)$/i;

/** The dates that the config gives or asks git for, by release id. */
export function releaseDates(config: ResolvedConfig, jobs: readonly ParseJob[]): Record<string, string> {
  if (config.dates === "git") return Object.fromEntries(datesFromTags(config, jobs));
  const given = Object.entries(config.dates ?? {});
  return Object.fromEntries(given.map(([id, date]) => [withoutV(id).replace(/@v(?=\d)/, "@"), date]));
}

function datesFromTags(config: ResolvedConfig, jobs: readonly ParseJob[]): [string, string][] {
  const folders = unique(jobs.flatMap(({ path }) => (path ? dirname(path) : [])));
  const roots = unique(folders.flatMap((folder) => foldersUp(folder).find(isRepositoryRoot) ?? []));
  const packages = unique(jobs.flatMap(({ options }) => options.package ?? []));
  return (roots.length > 0 ? roots : [config.cwd]).flatMap((root) => {
    const tags = tagDates(root);
    if (!tags)
      throw new ChangeloreError(`The config has dates: "git", but git finds no repository in ${root}.`);
    const own = packagesIn(root, jobs);
    const read = tags.flatMap(({ tag, date }) => {
      const [, prefix = "", version] = TAG.exec(tag) ?? [];
      return version ? [{ prefix: NO_PACKAGE.test(prefix) ? "" : prefix, version, date }] : [];
    });
    // A lone package's tags may all bear its name; beside plain ones, a named tag is something else's.
    const isLone = packages.length === 0 && unique(read, (tag) => tag.prefix).length === 1;
    // A package's own tag comes last, so that it wins over one that all packages share.
    return read
      .toSorted((a, b) => a.prefix.length - b.prefix.length)
      .flatMap(({ prefix, version, date }): [string, string][] => {
        const owners = prefix === "" ? own : own.filter((name) => lastStep(name) === lastStep(prefix));
        const isPlain = prefix === "" || isLone || owners.includes(config.mainPackage ?? "");
        const ids = [...(isPlain ? [version] : []), ...owners.map((name) => `${name}@${version}`)];
        return ids.map((id) => [id, date]);
      });
  });
}

function packagesIn(root: string, jobs: readonly ParseJob[]): string[] {
  return unique(
    jobs.flatMap(({ path, options }) => (path && isWithin(root, path) ? (options.package ?? []) : [])),
  );
}

function lastStep(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}
