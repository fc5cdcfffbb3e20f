import { fullTrailerForms } from "../../dialects/kubernetes/trailers.js";
import { overlapping } from "../../markdown/nodes.js";
import type { PlainText } from "../../markdown/plain.js";
import { AUTHOR, findCitations, type NoteCitation, REF } from "./citations.js";
import { looseTrailers, matches, merge, type Trailer } from "./closing.js";
import { LEADING, OPENING_TAG } from "./leading.js";
import { surroundings, unwrapped } from "./surroundings.js";
import { NO_LOGIN } from "./words.js";

export type { Trailer };

/** A plain text with all that it cites. */
export interface CitedText extends PlainText {
  citations: NoteCitation[];
  masked: string;
  trailers: Trailer[];
}

const { full: FULL, broken: BROKEN } = fullTrailerForms(REF, AUTHOR);
const CREDIT_AS_CODE = /\bby `@[\w-]+` in #|\b(?:PR|pull request|issue)\s`#\d+`/i;
const AFTER_SENTENCE = /(?<!\be\.g|\bi\.e)[.!]\s$/;

/** The credits that open a note, or that follow the tag which opens it. */
function leadingTrailer(masked: string, [first]: readonly NoteCitation[]): Trailer | undefined {
  // An address before a word in lower case may be the subject of the sentence.
  if (first?.label.includes("://") && /^ \p{Ll}/u.test(masked.slice(first.end, first.end + 2)))
    return undefined;
  for (const start of new Set([0, OPENING_TAG.exec(masked)?.[0].length ?? 0])) {
    const rest = unwrapped(masked.slice(start));
    const credits = LEADING.find(({ pattern }) => pattern.test(rest))?.pattern.exec(rest)?.[0];
    // After a label, the number may be the subject of a sentence in lower case.
    const mayBeSubject = masked[start - 2] === ":" && !/^[([]/.test(rest);
    if (!credits || (mayBeSubject && !/[A-Z]/.test(rest[credits.length] ?? ""))) continue;
    // After a tag, the space must stay to part it from the note.
    return {
      start,
      end: start + (start > 0 ? credits.trimEnd() : credits).length,
      form: "phrase",
      removable: true,
    };
  }
  return undefined;
}

/** A note's trailers, in order. A number before a full trailer is only a mention, even in brackets. */
function findTrailers(masked: string, citations: readonly NoteCitation[]): Trailer[] {
  const intact = matches(masked, FULL.pattern, "full");
  if (citations.every((citation) => overlapping(intact, citation).length > 0)) return intact;
  const full = merge(intact, matches(masked, BROKEN.pattern, "broken"));
  const last = full.at(-1);
  if (last)
    return (citations.at(-1)?.end ?? 0) > last.end
      ? [...full, ...looseTrailers(masked, last.end, citations)]
      : full;
  const leading = leadingTrailer(masked, citations);
  return [...(leading ? [leading] : []), ...looseTrailers(masked, leading?.end ?? 0, citations)];
}

export function isFull({ form }: Trailer): boolean {
  return form === "full" || form === "broken";
}

/** A lone `@Override` or hash at the end of a sentence is part of the sentence, not a credit. */
function isPartOfSentence(
  [trailer, second]: readonly Trailer[],
  citations: readonly NoteCitation[],
  masked: string,
): boolean {
  if (!trailer || second || trailer.start === 0) return false;
  const [only, another] = overlapping(citations, trailer);
  if (another || only?.start !== trailer.start || only.type === "ref" || only.url !== undefined) return false;
  return !AFTER_SENTENCE.test(surroundings(trailer, masked).before);
}

/** Some set a credit as code: "by `@ada` in", "pull request `#12`". Without those words it may be a colour or an annotation. */
function withoutCreditsAsCode(plain: PlainText): PlainText {
  const { text } = plain;
  const code = plain.code.filter(
    ({ start, end }) =>
      !/[#@]/.test(text[start] ?? "") ||
      !CREDIT_AS_CODE.test(
        `${text.slice(Math.max(0, start - 14), start)}\`${text.slice(start, end)}\`${text.slice(end, end + 5)}`,
      ),
  );
  return code.length < plain.code.length ? { ...plain, code } : plain;
}

export function withCitations(written: PlainText): CitedText {
  const plain = withoutCreditsAsCode(written);
  const { citations, masked } = findCitations(plain);
  const trailers = citations.length > 0 ? findTrailers(masked, citations) : [];
  // After leading credits, a closing login is the author's, unless it is spelt like an annotation.
  const last = citations.at(-1);
  const isAnnotation = last && NO_LOGIN.test(last.id) && / [a-z]+ $/.test(surroundings(last, masked).before);
  const skipped = trailers[0]?.start === 0 && isAnnotation ? 1 : 0;
  return {
    ...plain,
    citations,
    masked,
    trailers: isPartOfSentence(trailers.slice(skipped), citations, masked)
      ? trailers.slice(0, skipped)
      : trailers,
  };
}
