// A release writes one file and deletes others, which no disk does in one step. The journal lies beside the
// changelog from before the first until after the last, and says which fragments went in.
import { dirname, join } from "node:path";
import { z } from "zod";
import { digest } from "../../io/cache/index.js";
import { ifPossible, readUnlessLink, relativePath } from "../../io/disk.js";
import type { Surveyed } from "./survey.js";

const JOURNAL_NAME = ".changelore-release.json";

const journalSchema = z.object({
  /** As `release` takes it: the version, perhaps after a package. */
  release: z.string(),
  version: z.string(),
  changelog: z.string(),
  fragments: z.array(z.object({ file: z.string(), digest: z.string() })),
});

export type Journal = z.infer<typeof journalSchema>;

export function journalPath(changelog: string): string {
  return join(dirname(changelog), JOURNAL_NAME);
}

function recordOf({ path, text }: Surveyed, changelog: string): Journal["fragments"][number] {
  return { file: relativePath(dirname(changelog), path), digest: digest(text) };
}

export function journalFor(
  release: string,
  version: string,
  changelog: string,
  fragments: readonly Surveyed[],
): Journal {
  return {
    release,
    version,
    changelog: relativePath(dirname(changelog), changelog),
    fragments: fragments.map((fragment) => recordOf(fragment, changelog)),
  };
}

/** A release that is in its changelog, while its fragments may still be there. */
export interface Unfinished {
  journal: Journal;
  changelog: Surveyed;
  /** Those that went in, and are as they were. */
  fragments: Surveyed[];
}

/** A journal whose release never reached the changelog counts for nothing, and the next release replaces it. */
export function findUnfinished(
  changelogs: readonly Surveyed[],
  fragments: readonly Surveyed[],
): Unfinished | undefined {
  for (const changelog of changelogs) {
    const { path, parsed } = changelog;
    const journal = ifPossible(() =>
      journalSchema.parse(JSON.parse(readUnlessLink(journalPath(path)) ?? "")),
    );
    if (journal?.changelog !== relativePath(dirname(path), path)) continue;
    const written = parsed.entries.filter(
      ({ release }) => parsed.releases[release ?? -1]?.version === journal.version,
    );
    if (written.length === 0 && !parsed.releases.some(({ version }) => version === journal.version)) continue;
    const texts = new Set(written.map(({ text }) => text));
    const digests = new Map(journal.fragments.map(({ file, digest }) => [file, digest]));
    const wentIn = (fragment: Surveyed): boolean => {
      const record = recordOf(fragment, path);
      return (
        digests.get(record.file) === record.digest &&
        fragment.parsed.entries.every(({ text }) => texts.has(text))
      );
    };
    return { journal, changelog, fragments: fragments.filter(wentIn) };
  }
  return undefined;
}
