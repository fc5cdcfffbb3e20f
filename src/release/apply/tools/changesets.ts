// A changeset is a note and a version bump. changelore writes only the note, so it may delete a changeset only
// when the bump has been made already.
import { dirname, join } from "node:path";
import { z } from "zod";
import type { LoadedFile } from "../../../inputs/load-files.js";
import { findWorkspaces } from "../../../inputs/workspace/workspaces.js";
import { displayPath, readText, statOf } from "../../../io/disk.js";
import { ChangeloreError } from "../../../util/errors.js";
import { parseJson } from "../../../util/parse-json.js";
import { BUMPS, statedBump } from "../../plan/next-version.js";
import { notesFor, packagesOf } from "../../plan/pending.js";

const names = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({
  name: z.string().optional().catch(undefined),
  version: z.string().optional().catch(undefined),
  dependencies: names,
  peerDependencies: names,
  optionalDependencies: names,
});
const configSchema = z.object({ fixed: z.array(z.unknown()).catch([]) });

interface PlannedBump {
  package: string | null;
  version: string;
  previous: string | undefined;
}

/**
 * Refuses a release after which `changeset version` would miss a bump or a note. With `remind`, an old version in
 * package.json is only reported, for a dry run that is there to learn the new one.
 */
export async function checkChangesets(
  fragments: readonly LoadedFile[],
  release: PlannedBump,
  remind?: (message: string) => void,
): Promise<void> {
  const changesets = fragments.filter(({ format }) => format.name === "changesets");
  const [first] = changesets.filter(({ parsed }) => parsed.entries.length > 0);
  if (!first) return;
  const folder = dirname(first.path);
  if (statOf(join(folder, "pre.json"))) {
    throw new ChangeloreError(
      `Changesets is in pre-release mode, and needs ${first.name} again for the final release.`,
    );
  }

  const root = dirname(folder);
  const name = release.package ?? packagesOf(first.parsed)[0] ?? "";
  const manifests = [root, ...(await findWorkspaces(root))]
    .map((home) => join(home, "package.json"))
    .map((path) => ({ path, ...readJson(path, manifestSchema) }));
  const own = manifests.find((manifest) => manifest.name === name);
  if (own?.version === undefined) return;

  const refusal = (reason: string): ChangeloreError =>
    new ChangeloreError(`Deleting the changesets of ${name} would lose a version bump: ${reason}.`);
  const dependent = manifests.find(
    (other) =>
      other.version &&
      name in { ...other.dependencies, ...other.peerDependencies, ...other.optionalDependencies },
  );
  if (dependent) throw refusal(`${displayPath(dependent.path)} depends on it, and may need one too`);
  if (readJson(join(folder, "config.json"), configSchema).fixed.length > 0)
    throw refusal('the "fixed" setting of Changesets bumps several packages together');
  for (const changeset of changesets) {
    const bump = missedBump(changeset, release);
    if (bump) throw refusal(`${changeset.name} asks for a ${bump} release after ${release.previous}`);
  }
  if (own.version === release.version) return;
  const outdated = `${displayPath(own.path)} still has ${own.version}. Set it to ${release.version} first`;
  if (!remind) throw refusal(outdated);
  remind(`${outdated}.`);
}

/** The changeset's bump, if the step from the previous version to the new one is smaller. */
function missedBump(
  { parsed }: LoadedFile,
  { package: name, version, previous }: PlannedBump,
): string | undefined {
  if (previous === undefined || previous.includes("-")) return undefined;
  const old = previous.split(".");
  const step = version.split(/[.+-]/).findIndex((number, index) => number !== old[index]);
  const stated = notesFor(name, parsed).map(statedBump);
  return BUMPS.slice(0, step).find((bump) => stated.includes(bump));
}

function readJson<T>(path: string, schema: z.ZodType<T>): T {
  const json = statOf(path) ? parseJson(readText(path), displayPath(path)) : {};
  return schema.parse({ ...Object(json) });
}
