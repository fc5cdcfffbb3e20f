// Example queries for a site's hints and help. Each is taken from the project's own notes, so each finds something.
import type { Catalog, Note } from "../../../model/index.js";
import { UNCATEGORIZED } from "../../../model/kinds.js";
import { groupBy, unique } from "../../../util/collections.js";
import { UNRELEASED } from "../../../versions/version.js";
import type { NoteIndex } from "../../notes.js";
import { isFiller, stemOf } from "../../search/english.js";
import { type Field, formatFilter } from "../../search/grammar.js";
import { isUnspaced, splitTypedWords } from "../../search/tokens.js";

/** Examples come from this many of the newest notes. */
const SAMPLE_SIZE = 200;
const WORD_COUNT = 2;

/** Every changelog is full of these, so they say nothing of this one. */
const COMMON_STEMS = new Set(
  `add allow also bump case change default error feature fix improve instead issue longer make only release remove support update
  upgrade used version 修复 问题 支持 增加 新增 优化`
    .split(/\s+/)
    .map(stemOf),
);

/** A list is empty where the project has nothing of that sort. */
export interface SearchExamples {
  words: string[];
  phrase: string[];
  number: string[];
  fields: string[];
  release: string[];
  range: string[];
  urgent: string[];
  without: string[];
  /** For the fields of a range: a recent version, the newest and, where releases have dates, a recent month. */
  version: string | undefined;
  newest: string | undefined;
  month: string | undefined;
}

function commonestFirst(values: string[], keyOf = (value: string): string => value): string[] {
  const groups = [...groupBy(values, keyOf).values()];
  return groups.sort((a, b) => b.length - a.length).flatMap((group) => group.slice(0, 1));
}

function isTelling(word: string): boolean {
  const isWord = isUnspaced(word) ? word.length > 1 : /^\p{Ll}{4,20}$/u.test(word);
  return isWord && !isFiller(word) && !COMMON_STEMS.has(stemOf(word));
}

function pairsIn({ text }: Note): string[] {
  const words = text.split(" ");
  const isPlain = (word = ""): boolean => /^[a-z]+$/.test(word) && isTelling(word);
  return words.flatMap((word, i) =>
    isPlain(word) && isPlain(words[i + 1]) ? `"${word} ${words[i + 1]}"` : [],
  );
}

function filter(field: Field, value: string | null | undefined): string[] {
  return value ? [formatFilter({ field, value })] : [];
}

export function searchExamples(catalog: Catalog, index: NoteIndex): SearchExamples {
  const notes = index.shown().slice(0, SAMPLE_SIZE).map(index.note);
  const commonest = (valuesOf: (note: Note) => string[]): string | undefined =>
    commonestFirst(notes.flatMap(valuesOf))[0];
  const typedWords = notes.flatMap(({ text }) => unique(splitTypedWords(text).filter(isTelling)));
  const words = commonestFirst(typedWords, stemOf).slice(0, WORD_COUNT);
  const kind = filter(
    "kind",
    commonest(({ kinds }) => kinds.filter((one) => one !== UNCATEGORIZED)),
  );

  const listed = new Set(catalog.entries.map(({ release }) => release));
  const releases = catalog.releases.filter(
    ({ id, version, prerelease }) => listed.has(id) && version !== UNRELEASED && !prerelease,
  );
  const [newest] = releases;
  const earlier = releases
    .filter((release) => release.package === newest?.package)
    .slice(1, 4)
    .at(-1);
  const month = (earlier?.date ?? newest?.date)?.slice(0, "2024-03".length);
  return {
    words,
    phrase: commonestFirst(notes.flatMap(pairsIn)).slice(0, 1),
    number: notes.flatMap(({ prs }) => prs.map(({ number }) => `#${number}`)).slice(0, 1),
    fields: [
      ...kind,
      ...filter(
        "author",
        commonest(({ authors }) => authors.map(({ login }) => login)),
      ),
      ...filter(
        "sig",
        commonest(({ sigs }) => sigs),
      ),
      ...filter("package", newest?.package),
    ],
    release: [...filter("version", newest?.id), ...filter("line", newest?.line)],
    range: [
      ...filter("since", earlier?.id),
      ...filter("until", earlier && newest?.id),
      ...filter("since", month),
    ],
    urgent: catalog.entries.some((entry) => entry.actionRequired || entry.inferredActionRequired)
      ? ["is:action-required"]
      : [],
    without: [...words.slice(0, 1), ...kind].map((part) => `-${part}`),
    version: earlier?.id ?? newest?.id,
    newest: newest?.id,
    month,
  };
}
