import { groupSuffixForms, SIG_LABELS, sigSlug } from "../../dialects/kubernetes/sigs.js";
import type { Span } from "../../markdown/nodes.js";
import type { Dialect } from "../../model/index.js";
import { memoize } from "../../util/memoize.js";
import { quote } from "../../util/quote.js";
import { nearestName } from "../../util/suggest.js";
import type { ParseOptions } from "../options.js";

type SigReporter = (rule: "unknown-sig", message: string) => void;

/** Kubernetes' SIGs, or the project's own groups. */
export interface GroupReader {
  /** The slug of the group that a heading or label bullet names. */
  named(title: string): string | undefined;
  /** The suffixes in a note's text, such as `[SIG Apps and Node]`. */
  suffixes(text: string): (Span & { names: string })[];
  /** The slugs for a list of names. A name that looks like a mistyped one is reported. */
  slugs(names: string, report: SigReporter): string[];
}

function keyOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

export function createGroups(own: ParseOptions["groups"], dialect: Dialect): GroupReader {
  const { label, names } = own ?? { label: "SIG", names: [...SIG_LABELS.values()] };
  const word = label.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const known = new Map(names.map((name) => [keyOf(name), sigSlug(name)]));
  const prefix = new RegExp(`^${word}[ :-]+`, "i");
  const suffix = new RegExp(
    groupSuffixForms(word)
      .map(({ pattern }) => pattern.source)
      .join("|"),
    "gi",
  );
  // In other projects, the headings "Windows" and "Testing" are ordinary words.
  const hasGroups = own !== undefined || dialect.groupHeadings;

  const slugOf = memoize((name) =>
    known.get(keyOf(name.replace(prefix, "").replace(/\(formerly [^()]*\)$/, ""))),
  );

  const namesIn = memoize((list) =>
    list
      .split(",")
      .flatMap((part) => (slugOf(part.trim()) ? part : part.split(/(?:^| )(?:and|&) /)))
      .map((name) => name.trim().replace(prefix, ""))
      .filter((name) => name !== "")
      .map((name) => ({ name, slug: slugOf(name) })),
  );

  const reportUnknown = (name: string, report: SigReporter): void => {
    const nearest = nearestName(name, names);
    if (nearest === undefined) return;
    report(
      "unknown-sig",
      `Found the unknown ${label} ${quote(name)}; expected a known one. The nearest is "${nearest}".`,
    );
  };

  return {
    named: (title) => (hasGroups || prefix.test(title) ? slugOf(title) : undefined),
    suffixes: (note) =>
      [...note.matchAll(suffix)].map((match) => ({
        start: match.index,
        end: match.index + match[0].length,
        names: match.slice(1).join(""),
      })),
    slugs: (list, report) =>
      namesIn(list).map(({ name, slug }) => {
        if (slug === undefined) reportUnknown(name, report);
        return slug ?? sigSlug(name);
      }),
  };
}
