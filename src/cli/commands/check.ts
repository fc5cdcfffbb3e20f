import { resolve } from "node:path";
import { Command } from "commander";
import type { LazyProject, Project } from "../../inputs/index.js";
import { isWithin, readText, realPath, relativePath, statOf } from "../../io/disk.js";
import type { Diagnostic } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { splitLines } from "../../util/lines.js";
import { memoize } from "../../util/memoize.js";
import { EXIT } from "../exit.js";
import { addFormatOptions, type CommonOptions, examples, openPlan } from "../options.js";
import { checkAnnotations, checkSkipped, checkSummary, checkText, countBySeverity } from "../output/check.js";
import { describeCatalog } from "../output/summary.js";
import { inform, print, printJson } from "../output/terminal.js";

interface CheckOptions extends CommonOptions {
  format: "text" | "json" | "github";
  strict?: boolean;
  changedSince?: string;
  requireNote?: boolean;
  listDialects?: boolean;
}

export function checkCommand(): Command {
  return addFormatOptions(new Command("check"), ["text", "json", "github"])
    .description("report mistakes in changelogs and fragments; exits with 1 on an error")
    .argument("[input...]", "files, folders, globs or addresses to read")
    .option("--strict", "exit with 1 on a warning too")
    .option("--changed-since <ref>", "report only on lines that differ from this git revision")
    .option("--require-note", "with --changed-since, fail a change that adds no fragment and no pending note")
    .option("--list-dialects", "check nothing, but say which dialect each changelog is read in, and why")
    .addHelpText(
      "after",
      examples({
        check: "check this project's changelog and pending fragments",
        "check --strict --changed-since origin/main": "check only the lines that this branch changed",
        "check --changed-since origin/main --require-note": "also fail this branch if it brings no note",
        "check --no-config --format github": "annotate a pull request, and run none of its code",
      }),
    )
    .action(runCheck);
}

async function runCheck(inputs: string[], options: CheckOptions): Promise<void> {
  if (options.listDialects)
    return (await import("../list-dialects.js")).listDialects(inputs, options, options.format === "json");
  if (options.requireNote && options.changedSince === undefined)
    throw new ChangeloreError("--require-note needs --changed-since, as in --changed-since origin/main.");
  const plan = await openPlan(options, { inputs }, { allowOnlyErrors: true });
  const project = { ...plan, ...(await plan.load()) };
  const diagnostics = await findDiagnostics(project, options);
  const counts = countBySeverity(diagnostics);
  if (counts.error > 0 || (options.strict && counts.warning > 0)) process.exitCode = EXIT.gateFailed;

  if (options.format === "json") return printJson({ schemaVersion: 1, diagnostics, counts });
  for (const line of checkSkipped(project.ignored)) inform(line);
  if (diagnostics.length === 0) {
    const where = options.changedSince === undefined ? describeCatalog(project.catalog) : "the changed lines";
    return inform(`No fault in ${where}.`);
  }
  const annotations =
    options.format === "github"
      ? checkAnnotations(diagnostics, (file) => pathInWorkspace(file, project))
      : [];
  // GitHub shows only ten annotations of a grade for each step, so its log gets the plain lines too.
  print([...annotations, ...checkText(diagnostics)].join("\n"));
  inform(checkSummary(diagnostics));
}

async function findDiagnostics(
  { catalog, config, paths, jobs }: Project & LazyProject,
  { changedSince: since, requireNote }: CheckOptions,
): Promise<Diagnostic[]> {
  const { check } = await import("../../check/index.js");
  const linesOf = createLineReader(paths, config.encoding);
  const diagnostics = check({ catalog, config, linesOf });
  if (since === undefined) return diagnostics;
  const { onChangedLines } = await import("../../check/changed.js");
  const { editsSince, filesChangedSince } = await import("../../inputs/changed-lines.js");
  const editsOf = await editsSince(since, paths, config.encoding);
  const { findLostReleases } = await import("../../check/lost-release.js");
  const changed = [
    ...onChangedLines(diagnostics, editsOf, linesOf),
    ...findLostReleases({ catalog, config, linesOf }, editsOf),
  ];
  if (!requireNote) return changed;

  const { findMissingNote } = await import("../../check/missing-note.js");
  const { detectFormat } = await import("../../formats/index.js");
  const change = {
    files: filesChangedSince(since, config),
    fragments: jobs.filter((job) => detectFormat(job)?.type === "fragment").map(({ name }) => name),
    // An input from the network counts as new for the other rules, but this change did not bring it.
    editsOf: (file: string) => (paths.has(file) ? editsOf(file) : []),
  };
  return [...changed, ...findMissingNote({ catalog, config, linesOf }, change)];
}

/** Reads a file again only if a rule needs its lines, and then once. */
function createLineReader(paths: Project["paths"], encoding?: string): (file: string) => string[] {
  return memoize((file: string) => {
    const path = paths.get(file);
    return path === undefined ? [] : splitLines(readText(path, encoding));
  });
}

/** GitHub finds a file from the root of the checkout, whichever folder the step runs in. */
function pathInWorkspace(file: string, { paths }: Project): string {
  const [workspace, path] = [
    process.env.GITHUB_WORKSPACE,
    paths.get(file) ?? (statOf(file) && resolve(file)),
  ].map((one) => one && realPath(one));
  return workspace && path && isWithin(workspace, path) ? relativePath(workspace, path) : file;
}
