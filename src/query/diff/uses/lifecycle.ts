import type { UseEvidence, UseStatus } from "../../../model/index.js";
import { append, unique } from "../../../util/collections.js";
import { compareVersions } from "../../../versions/version.js";
import type { LifecycleRow, LifecycleTable } from "../../answer-format.js";
import { type Message, message } from "../messages.js";
import type { Found } from "./found.js";

type PlacedRow = LifecycleRow & { file: string };

export interface Lifecycle {
  /** What the tables say of an API version at TO. Undefined if they do not list it. */
  judge(use: Found): { status: UseStatus; evidence: UseEvidence[] } | undefined;
  gaps: Message[];
}

function evidenceOf({
  version,
  kind,
  deprecatedIn,
  removedIn,
  replacement,
  file,
  line,
}: PlacedRow): UseEvidence {
  const events = [deprecatedIn && `deprecated in ${deprecatedIn}`, removedIn && `removed in ${removedIn}`];
  const subject = [`\`${version}\``, kind].filter(Boolean).join(" ");
  const advice = replacement ? ` Use \`${replacement}\`.` : "";
  const sentence = `${subject} is ${events.filter(Boolean).join(" and ") || "listed without a removal"}.${advice}`;
  const source = { file, line };
  return {
    origin: "lifecycle",
    id: null,
    release: null,
    section: [],
    prs: [],
    sentence,
    source,
    accepted: false,
  };
}

/**
 * Only one component's rows apply, since each has its own release numbers: the one that has a name of the project,
 * or else the only one, if the project's names are not known.
 */
export function createLifecycle(
  tables: readonly LifecycleTable[],
  names: readonly string[],
  to: string,
): Lifecycle {
  const byVersion = new Map<string, PlacedRow[]>();
  const gaps: Message[] = [];
  for (const { file, rows } of tables) {
    const components = unique(rows.flatMap(({ component }) => component?.toLowerCase() ?? []));
    const own =
      components.find((component) => names.includes(component)) ??
      (names.length === 0 && components.length === 1 ? components[0] : undefined);
    const applying = rows.filter(({ component }) => component === null || component.toLowerCase() === own);
    for (const row of applying) append(byVersion, row.version, { ...row, file });
    if (applying.length === 0)
      gaps.push(
        message("lifecycle-component", { file, components: components.join(", ") }, [
          "removal",
          "deprecation",
        ]),
      );
  }
  // A pre-release of 1.25.0 already lacks what goes in 1.25.0.
  const hasCome = (release: string | null): boolean =>
    release !== null && compareVersions(release, to.replace(/-.*/, "")) <= 0;

  const judge: Lifecycle["judge"] = ({ type, name, kind }) => {
    const listed = type === "api" ? (byVersion.get(name) ?? []) : [];
    const rows = listed.filter(
      (row) => row.kind === null || kind === undefined || row.kind.toLowerCase() === kind.toLowerCase(),
    );
    if (rows.length === 0) return undefined;
    const removed = rows.filter(({ removedIn }) => hasCome(removedIn));
    if (removed.length > 0) return { status: "removed", evidence: removed.map(evidenceOf) };
    const status = rows.some(({ deprecatedIn }) => hasCome(deprecatedIn)) ? "deprecated" : "clear";
    return { status, evidence: rows.map(evidenceOf) };
  };
  return { judge, gaps };
}
