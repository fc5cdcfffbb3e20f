import { SIG_LABELS, sigSlug } from "../../dialects/kubernetes/sigs.js";
import type { Span } from "../../markdown/nodes.js";
import { memoize } from "../../util/memoize.js";
import { quote } from "../../util/quote.js";
import { nearestName } from "../../util/suggest.js";
import type { Report } from "../findings.js";
import type { ParseOptions } from "../options.js";

/** Kubernetes' SIGs, or the project's own groups. */
export interface Groups {
  /** The slug of the group that a heading or label bullet names. */
  named(title: string): string | undefined;
  /** The suffixes in a note's text, such as `[SIG Apps and Node]`. */
  suffixes(text: string): (Span & { names: string })[];
  slugs(names: string, report: Report): string[];
}

function keyOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

export function createGroups(text: string, options: ParseOptions): Groups {
  const { label, names } = options.groups ?? { label: "SIG", names: [...SIG_LABELS.values()] };
  const word = label.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const known = new Map(names.map((name) => [keyOf(name), sigSlug(name)]));
  const prefix = new RegExp(`^${word}[ :-]+`, "i");
  const suffix = new RegExp(
    String.raw`\[${word}:? ([^[\]]{1,500})\](?=[.) ]*(?:\n|$))|Courtesy of (${word} [\w ,-]{1,500})\.?$|(?<=\) )(${word}-[a-z-]+)$`,
    "gi",
  );
  // Elsewhere "Windows" and "Testing" are just words.
  const hasGroups =
    options.groups !== undefined || /[[#] ?SIG[ -]|kubernetes\/kubernetes\/pull\/\d+\), \[@/.test(text);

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

  const reportUnknown = (name: string, report: Report): void => {
    const nearest = nearestName(name, names);
    if (nearest === undefined) return;
    report(
      "unknown-sig",
      `Found the unknown ${label} ${quote(name)}; expected a known one. The nearest is "${nearest}".`,
    );
  };

  return {
    named: (title) => (hasGroups || prefix.test(title) ? slugOf(title) : undefined),
    suffixes(note): (Span & { names: string })[] {
      const found = [];
      for (let match = suffix.exec(note); match; match = suffix.exec(note)) {
        found.push({
          start: match.index,
          end: suffix.lastIndex,
          names: match[1] ?? match[2] ?? match[3] ?? "",
        });
      }
      return found;
    },
    slugs: (list, report) =>
      namesIn(list).map(({ name, slug }) => {
        if (slug === undefined) reportUnknown(name, report);
        return slug ?? sigSlug(name);
      }),
  };
}
