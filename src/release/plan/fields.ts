// Validates the values that `add` gets from an option or a prompt.

import { SIG_LABELS, sigSlug } from "../../dialects/kubernetes/sigs.js";
import type { ResolvedConfig } from "../../model/index.js";
import { kindsOf } from "../../model/kinds.js";
import { createVocabulary } from "../../parse/sections/vocabulary.js";
import { ChangeloreError } from "../../util/errors.js";
import { quote } from "../../util/quote.js";
import { nearestName, suggestion } from "../../util/suggest.js";

type Settings = Pick<ResolvedConfig, "kinds" | "sections" | "groups">;

const BREAKING_WORD = /^(?:breaking|urgent|major|action-?required)/;

/** Accepts a kind such as `bug`, or a common word for one, such as `fix`. */
export function readKind(typed: string, settings: Settings): string {
  const kinds = kindsOf(settings);
  const slug = sigSlug(typed);
  const kind = kinds.includes(slug) ? slug : createVocabulary(settings.sections).kindOf(typed);
  if (kind) return kind;
  if (!BREAKING_WORD.test(slug)) throw new ChangeloreError(unknownKind(typed, kinds));
  throw new ChangeloreError(
    `${quote(typed)} is not a kind, since a change of any kind can be breaking. ` +
      "Give --action-required, with a kind such as change or removal.",
  );
}

export function nearestHint(typed: string, known: readonly string[]): string {
  return suggestion(typed, known) || ` The nearest is "${nearestName(typed, known)}".`;
}

export function unknownKind(typed: string, kinds: readonly string[]): string {
  return `Found the unknown kind ${quote(typed)}.${nearestHint(typed, kinds)} The kinds are ${kinds.join(", ")}.`;
}

export function readPull(typed: string): number {
  if (/^#?[1-9]\d{0,8}$/.test(typed)) return Number(typed.replace("#", ""));
  throw new ChangeloreError(`Found the pull request ${quote(typed)}; expected its number, such as 123.`);
}

export function readAuthor(typed: string): string {
  const login = typed.replace(/^@/, "");
  if (/^[^\s@\p{Cc}]\P{Cc}*$/u.test(login)) return login;
  throw new ChangeloreError(`Found the author ${quote(typed)}; expected a login.`);
}

/** Accepts any well-formed name, because a project may have groups that its config does not list. */
export function readGroup(typed: string, { groups }: Settings): string {
  const slug = sigSlug(typed.replace(/^sig[ /:-]+/i, ""));
  if (/^[\p{L}\p{N}][\p{L}\p{N}&./_-]*$/u.test(slug)) return slug;
  const example = sigSlug(groups?.names[0] ?? [...SIG_LABELS.keys()][0] ?? "");
  throw new ChangeloreError(
    `Found the ${groups?.label ?? "SIG"} ${quote(typed)}; expected a name such as ${example}.`,
  );
}

/** Splits each `a, b` into two values, and drops duplicates. */
export function splitValues(typed: readonly string[]): string[] {
  return [...new Set(typed.flatMap((list) => list.split(",")).map((value) => value.trim()))];
}
