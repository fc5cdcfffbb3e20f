import type { ParsedFile } from "../../model/index.js";
import { emptyFile } from "../../parse/empty.js";
import { UNRELEASED } from "../../versions/version.js";

/**
 * HashiCorp's projects never delete a fragment, so one whose pull request stands in a release is not pending.
 * `fragments` are the names of the files of that format.
 */
export function withoutReleased(files: ParsedFile[], fragments: ReadonlySet<string>): ParsedFile[] {
  const keysOf = ({ entries, releases }: ParsedFile, pending: boolean): string[] =>
    entries.flatMap(({ prs, release }) => {
      const own = releases[release ?? -1];
      if (!own || (own.version === UNRELEASED) !== pending) return [];
      return prs.map(({ number }) => `${own.package}#${number}`);
    });
  const released = new Set(files.flatMap((file) => keysOf(file, false)));
  const old = new Set(
    files.filter((file) => fragments.has(file.file) && keysOf(file, true).some((key) => released.has(key))),
  );
  const [first] = old;
  if (!first) return files;
  const notice = emptyFile(first.file);
  notice.diagnostics.push({
    severity: "info",
    rule: "released-fragment",
    message: `Left out the fragments whose pull requests a release lists already: ${old.size}, starting with this one.`,
    source: { file: first.file, line: 1 },
  });
  return [...files.filter((file) => !old.has(file)), notice];
}
