// A release writes the changelog and then deletes the fragments, and may be interrupted in between. A journal file
// beside the changelog lists the released fragments until they are all gone, so that the next run can finish the job.
import { dirname, join } from "node:path";
import { z } from "zod";
import type { LoadedFile } from "../../inputs/load-files.js";
import { digest } from "../../io/cache/index.js";
import { ifPossible, readUnlessLink, relativePath } from "../../io/disk.js";
import type { ProjectFiles } from "./project.js";

const JOURNAL_NAME = ".changelore-release.json";

const journalSchema = z.object({
  /** The argument of `release`: `1.2.0` or `name@1.2.0`. */
  release: z.string(),
  package: z.string().nullish(),
  version: z.string(),
  changelog: z.string(),
  fragments: z.array(z.object({ file: z.string(), digest: z.string() })),
});

export type Journal = z.infer<typeof journalSchema>;

export function journalPath(changelog: string): string {
  return join(dirname(changelog), JOURNAL_NAME);
}

function recordOf({ path, text }: LoadedFile, changelog: string): Journal["fragments"][number] {
  return { file: relativePath(dirname(changelog), path), digest: digest(text) };
}

export function createJournal(
  release: Pick<Journal, "release" | "package" | "version">,
  changelog: string,
  fragments: readonly LoadedFile[],
): Journal {
  return {
    ...release,
    changelog: relativePath(dirname(changelog), changelog),
    fragments: fragments.map((fragment) => recordOf(fragment, changelog)),
  };
}

/** A release that is in its changelog, while its fragments may still be there. */
export interface InterruptedRelease {
  journal: Journal;
  changelog: LoadedFile;
  /** The released fragments that are still there, unchanged. */
  fragments: LoadedFile[];
}

/** A journal is ignored if its release never reached the changelog. The next release overwrites it. */
export function findInterrupted({ changelogs, fragments }: ProjectFiles): InterruptedRelease | undefined {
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
    const wasReleased = (fragment: LoadedFile): boolean => {
      const record = recordOf(fragment, path);
      return (
        digests.get(record.file) === record.digest &&
        fragment.parsed.entries.every(({ text }) => texts.has(text))
      );
    };
    return { journal, changelog, fragments: fragments.filter(wasReleased) };
  }
  return undefined;
}
