// Removes from a heading what is true of its own release only, so that the next release can copy the rest.
import { dateAlone } from "../../parse/releases/dates/forms.js";
import { hasComparison, wholeVersion } from "./retarget.js";

/** The heading to copy. */
export interface SampleHeading {
  version: string;
  /** As it is written there. */
  date: string | undefined;
  /** The headings of the other recent releases. */
  others: readonly string[];
}

/** What closes the links, brackets and markup that are open at the end of a version or date. */
const CLOSERS = /^(?:\]\([^()\s]*\)|\]\[[^[\]]*\]|[^\s()]{0,300}\)|[\]*_`:]|<\/\w+>| #+$)*/;
const CODE_NAME = /(?<!=) ["“][^"”]{0,200}["”]/;
const LINK = /(?<!!)\[([^[\]]*)\]\(([^()\s]*)\)/g;
const MARKUP = /<[^<>]*>|\]\([^()]*\)|\]\[[^[\]]*\]/g;
const WORD = String.raw`[^\s,:|/()[\]<>–—-][^\s,|()[\]<>]*`;
/** An entity such as `&ndash;`, or one small word such as `vom`. */
const CONNECTOR = /^(?:&#?\w+;|\p{Ll}{1,4})$/u;
/** Markup, or else a link, an aside or a run of words, with the marks that set it off from what is before it. */
const PHRASE = new RegExp(
  String.raw`${MARKUP.source}|[ ,:|/–—-]{0,5}(\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])?|\([^()]*\)|${WORD}(?: ${WORD})*)`,
  "g",
);

/** Removes a code name, a build number or `[YANKED]`. */
export function withoutExtras(title: string, sample: SampleHeading): string {
  if (title.startsWith("<a ")) return title;
  const { version, date } = sample;
  const versionEnds = [...title.matchAll(wholeVersion(version))].map(({ index }) => index + version.length);
  const dateEnd = date && title.includes(date) ? title.lastIndexOf(date) + date.length : 0;
  const end = Math.max(dateEnd, ...versionEnds);
  const head = withoutOwnWords(title.slice(0, end).replace(CODE_NAME, ""), sample);
  const kept = head + CLOSERS.exec(title.slice(end))?.[0];
  return kept.lastIndexOf("(") > kept.lastIndexOf(")") ? `${kept})` : kept;
}

/** Removes the words between the version and the date, unless other headings have them too, as with `(LTS)`. */
function withoutOwnWords(title: string, { version, date, others }: SampleHeading): string {
  const at = title.replace(MARKUP, (markup) => " ".repeat(markup.length)).search(wholeVersion(version));
  const [start, end] = [at + version.length, date ? title.lastIndexOf(date) : -1];
  if (at < 0 || end < start) return title;
  const isShared = (words: string): boolean =>
    words.includes(version) ||
    CONNECTOR.test(words) ||
    hasComparison(words) ||
    dateAlone(`${words} ${date}`) !== undefined ||
    others.some((other) => other.includes(words));
  // Emphasis that was opened before the words must still be closed.
  const closer = (words: string): string => /^[^*_]+([*_]+)$/.exec(words)?.[1] ?? "";
  const between = title
    .slice(start, end)
    .replace(PHRASE, (phrase, words?: string) => (!words || isShared(words) ? phrase : closer(words)));
  return title.slice(0, start) + between.replace(/\([,:| –—-]{2,3}/, "(") + title.slice(end);
}

/**
 * Turns a link into plain text if it would still lead to the old release, as a link to a milestone does.
 * A link that other headings have too is kept.
 */
export function withoutOwnLinks(
  title: string,
  others: readonly string[],
  rewrite: (text: string) => string,
): string {
  return title.replace(LINK, (link, label: string, address: string) =>
    rewrite(address) === address && !others.some((other) => other.includes(`(${address})`)) ? label : link,
  );
}
