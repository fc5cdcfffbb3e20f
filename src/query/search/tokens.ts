/**
 * How text becomes terms, for the index, for queries and for highlighting alike.
 *
 * A word is letters and digits, perhaps joined by `-`, `_`, `.` or `/`: `cmd/kube-proxy`. Its pieces are what
 * stands between those marks, and phrases count in pieces. A camelCase piece is split further, into humps: `Pod` and `Spec`.
 */

/** A term, and where it stands in the text. */
export interface Token {
  term: string;
  start: number;
  end: number;
}

/** Scripts that put no space between words, and emoji. Each such character is a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{ExtPict}`;
const LETTER = String.raw`(?:[a-zA-Z0-9]|(?![\0-\x7f${UNSPACED}\ufe0f])[\p{L}\p{N}\p{M}])`;
/** Longer runs are cut, which bounds the work for each word. */
const MAX_RUN_LENGTH = 80;
const MAX_RUNS = 16;
const RUN = `${LETTER}{1,${MAX_RUN_LENGTH}}`;

const WORD = new RegExp(`(?:--)?${RUN}(?:[-_./]${RUN}){0,${MAX_RUNS - 1}}|[${UNSPACED}]`, "gu");
const UNSPACED_WORD = new RegExp(`^[${UNSPACED}]`, "u");
const UNSPACED_RUN = new RegExp(`([${UNSPACED}]+)`, "u");
/** A dotted number is one piece, even after letters: `go1.20.5` is `go` and `1.20.5`. */
const PIECE = /v?\d+(?:\.\d+)+|(?:(?!v?\d+\.\d)[^-_./])+/gi;
/** Where `Policy` starts in `PodPolicy` and in `DNSPolicy`, but not inside `IPs` or `IPv6`. */
const CAMEL_CASE_BOUNDARY = /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const ASCII = /^[ -~]*$/;
const ACCENTS = /[\u0300-\u036f]/g;
const V_BEFORE_VERSION = /^v(?=\d+\.\d)/;

export function isAscii(text: string): boolean {
  return ASCII.test(text);
}

/** Takes away what must not matter: case, accents, width, and the v of a version. */
export function fold(text: string): string {
  const plain = isAscii(text) ? text : text.normalize("NFKD").replace(ACCENTS, "").normalize().toUpperCase();
  return plain.toLowerCase().replace(V_BEFORE_VERSION, "");
}

/** The words of a text, as written. A flag keeps its dashes. */
export function splitWords(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function isUnspaced(word: string): boolean {
  return UNSPACED_WORD.test(word);
}

/** Characters that only tie a Chinese or Japanese sentence together. */
const PARTICLES = /^[的了是在和与及或时后不没吗呢のはがをにでと]$/;

/**
 * The words of a query. A run of a script without spaces is cut into its words, as `修复崩溃` into `修复` and `崩溃`.
 * The segmenter leaves the terms that it does not know in single characters, so those stay together.
 */
export function splitTypedWords(text: string): string[] {
  return text.split(UNSPACED_RUN).flatMap((run, index) => {
    if (index % 2 === 0) return splitWords(run);
    const segments = [...new Intl.Segmenter("zh", { granularity: "word" }).segment(run)];
    const spaced = segments.map(({ segment }) => {
      if (PARTICLES.test(segment)) return " ";
      return segment.length > 1 ? ` ${segment} ` : segment;
    });
    return spaced.join("").match(/\S+/g) ?? [run];
  });
}

export function isCompound(term: string): boolean {
  return /[-_./]/.test(term);
}

function token(text: string, start: number, end: number): Token {
  return { term: fold(text.slice(start, end)), start, end };
}

export function piecesOf(word: string): Token[] {
  let end = 0;
  return (word.match(PIECE) ?? []).map((piece) => {
    const start = word.indexOf(piece, end);
    end = start + piece.length;
    return token(word, start, end);
  });
}

/**
 * Every term that finds a word: its pieces and humps, and the rest of the word from each of them on. Since a
 * query matches the start of a term, those tails let it begin anywhere: `kube-proxy` finds `cmd/kube-proxy.go`.
 */
export function termsOf(word: string, pieces: Token[] = piecesOf(word)): Token[] {
  const tokens = word.startsWith("--") ? [token(word, 0, word.length)] : [];
  for (const piece of pieces) {
    let start = piece.start;
    for (const hump of word.slice(piece.start, piece.end).split(CAMEL_CASE_BOUNDARY)) {
      const end = start + hump.length;
      tokens.push(token(word, start, end));
      if (end < piece.end) tokens.push(token(word, start, piece.end));
      if (piece.end < word.length) tokens.push(token(word, start, word.length));
      start = end;
    }
  }
  return tokens;
}

/** Applies `piecesOf` or `termsOf` to every word of a text. */
export function tokenize(text: string, split: (word: string) => Token[]): Token[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) =>
    split(word).map(({ term, start, end }) => ({ term, start: index + start, end: index + end })),
  );
}

/** Whether a typed word finds a term. One letter is too little to go on, and `1.2` does not mean `1.20`. */
export function completes(typed: string, term: string): boolean {
  if (term === typed) return true;
  if (typed.length < 2 || !term.startsWith(typed)) return false;
  return !/\d\d/.test(term.slice(typed.length - 1, typed.length + 1));
}
