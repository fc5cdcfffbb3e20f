import { isSameKind } from "../things/api-kinds.js";
import type { ThingType } from "../things/names.js";
import type { Statement } from "./statement.js";

/** A thing as someone uses it: `batch/v1beta1` with the kind `CronJob`, or `--port` passed to `kubelet`. */
export interface Use {
  type: ThingType;
  name: string;
  kind?: string | undefined;
  component?: string | undefined;
}

function isNamed({ name }: Statement, use: Use): boolean {
  return name === use.name || (name?.endsWith("/*") === true && use.name.startsWith(name.slice(0, -1)));
}

/** A stable API version is never meant by a removal that names none. */
function isOfSort({ type, level }: Statement, { name }: Use): boolean {
  const version = name.slice(name.indexOf("/") + 1);
  return type !== "api" || (level === null ? /alpha|beta/.test(version) : version.includes(level));
}

/** Whether a statement is about this use, or, if it names nothing, may be. What either leaves open matches. */
export function concerns(statement: Statement, use: Use): boolean {
  const { type, name, kinds, components } = statement;
  const { kind, component } = use;
  return (
    type === use.type &&
    (name === null ? isOfSort(statement, use) : isNamed(statement, use)) &&
    (kind === undefined || kinds.length === 0 || kinds.some((written) => isSameKind(written, kind))) &&
    (component === undefined || components.length === 0 || components.includes(component))
  );
}

/**
 * The removals that concern a use, from statements that are given oldest first. An announcement is left out
 * once a later note names another release for the same thing, or states its removal.
 */
export function removalsOf<T extends Statement>(use: Use, statements: readonly T[]): T[] {
  const removals = statements.filter(
    (statement) => statement.stage === "removed" && concerns(statement, use),
  );
  const lastWord = removals.findLastIndex(
    ({ name, kinds, when, release }) =>
      (name !== null || kinds.length > 0) && (when === "now" || release !== null),
  );
  return removals.filter(({ when }, index) => when !== "announced" || index >= lastWord);
}
