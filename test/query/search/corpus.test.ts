import { readFileSync } from "node:fs";
import MiniSearch from "minisearch";
import { beforeAll, expect, it } from "vitest";
import { loadCatalog } from "../../../src/inputs/index.js";
import { searchFiles } from "../../../src/query/build/search/files.js";
import { createNoteIndex } from "../../../src/query/notes.js";
import { isFiller } from "../../../src/query/search/english.js";
import { searchRows } from "../../../src/query/search/rows.js";
import { termsOf, tokenize } from "../../../src/query/search/tokens.js";
import { memoryStore } from "../../../src/query/store.js";
import { stem } from "../../../src/util/words.js";
import { describeWithCorpus, readShared, shared } from "../../support/shared.js";
import { weighing } from "../weighing.js";

const COLD_SEARCH_BUDGET = 150_000;

describeWithCorpus("search on the Kubernetes corpus", () => {
  let notes = [];
  let wordings = [];
  let store = null;
  let oracle = null;
  const forms = new Map();

  beforeAll(async () => {
    const catalog = await loadCatalog({ inputs: [shared("corpus/kubernetes")], config: false, cache: false });
    const maker = createNoteIndex(catalog);
    notes = maker.all();
    wordings = notes.map((note) =>
      maker.copies(note.change).flatMap((e) => [e.text, e.scope ?? "", ...e.cves]),
    );
    store = memoryStore(searchFiles(catalog));
    oracle = new MiniSearch({
      fields: ["text"],
      tokenize: (text) => tokenize(text, termsOf).map(({ term }) => term),
      searchOptions: { tokenize: (word) => [word] },
    });
    const plainWords = wordings.flat().flatMap((text) => tokenize(text, termsOf).map(({ term }) => term));
    for (const term of new Set(plainWords)) {
      if (/^[a-z]+$/.test(term)) forms.set(stem(term), [...(forms.get(stem(term)) ?? []), term]);
    }
    oracle.addAll(wordings.map((texts, id) => ({ id, text: texts.join("\n") })));
  });

  const ours = (query) => searchRows(store, query, { limit: Number.POSITIVE_INFINITY, sort: "version" });
  const theirs = (query) =>
    oracle
      .search(query)
      .map(({ id }) => id)
      .sort((a, b) => a - b);
  const rowsWhere = (test) => notes.flatMap((note, row) => (test(note, row) ? [row] : []));

  /** The first match of a pattern in every so many notes. */
  const sample = (pattern, step) =>
    new Set(
      notes.flatMap(({ text }, row) => (row % step === 0 && pattern.exec(text.toLowerCase())?.[1]) || []),
    );

  const formsOf = (typed) => (/^[a-z]{3,}$/.test(typed) && forms.get(stem(typed))) || [];

  /** A word in MiniSearch's terms: a prefix that does not split a number, its pieces run together, or another form. */
  const word = (typed) => ({
    combineWith: "OR",
    queries: [
      {
        queries: [typed],
        prefix: typed.length > 1,
        boostDocument: (_, term) => (/\d$/.test(typed) && /\d/.test(term.charAt(typed.length)) ? 0 : 1),
      },
      /\d/.test(typed) ? typed : typed.replace(/[-_./]/g, ""),
      ...formsOf(typed),
    ],
  });

  /** Filler is left out, and two neighbours may be written as one word. */
  function words(query) {
    const all = query.split(" ");
    const needed = all.every(isFiller) ? all : all.filter((one) => !isFiller(one));
    const joined = (index) =>
      needed[index]?.length > 1 && needed[index + 1] ? formsOf(needed[index] + needed[index + 1]) : [];
    return needed.map((one, index) => ({
      combineWith: "OR",
      queries: [word(one), ...joined(index - 1), ...joined(index)],
    }));
  }

  it.each([
    ["words", / ([a-z]{3,}) /, 13],
    ["prefixes", / ([a-z]{2,4})[a-z]{3}/, 41],
    ["identifiers", /[ -]([a-z]+(?:[-_./][a-z][a-z\d]*)+)[ ,]/, 7],
    ["versions", / v?(\d+\.\d+(?:\.\d+)?)[ ,]/, 3],
    ["CVE ids", /(cve-\d+-\d+)/, 1],
    ["several words", / ([a-z]+ [a-z]+ [a-z]+) /, 37],
  ])("matches what MiniSearch matches, for %s", async (_, pattern, step) => {
    const queries = sample(pattern, step);
    expect(queries.size).toBeGreaterThan(25);
    for (const query of queries) {
      const expected = theirs({ combineWith: "AND", queries: words(query) });
      expect((await ours(query)).rows, query).toEqual(expected);
    }
  });

  it.each([
    ["the shared questions", 0.9, () => readShared("expected/plain-questions.json")],
    [
      "model-written questions on random notes",
      0.85,
      () => readFileSync(new URL("questions.json", import.meta.url), "utf8"),
    ],
  ])("has the wanted note in the first five for %s", async (_, share, read) => {
    const questions = JSON.parse(read());
    const missed = [];
    for (const { query, pr } of questions) {
      const { rows, related } = await searchRows(store, query);
      const firstFive = [...rows, ...related].slice(0, 5).flatMap((row) => notes[row].prs);
      if (!firstFive.some(({ number }) => number === pr)) missed.push(query);
    }
    expect(1 - missed.length / questions.length, missed.join("; ")).toBeGreaterThanOrEqual(share);
  });

  it("excludes what MiniSearch excludes", async () => {
    for (const pair of sample(/ ([a-z]{4,} [a-z]{4,}) /, 61)) {
      const expected = theirs({ combineWith: "AND_NOT", queries: pair.split(" ").map(word) });
      expect((await ours(pair.replace(" ", " -"))).rows, pair).toEqual(expected);
    }
  });

  it("forgives the typos that MiniSearch forgives", async () => {
    const boostDocument = (typed) => (_, term) =>
      term.startsWith(typed.slice(0, 2)) && !/\d/.test(term) ? 1 : 0;
    for (const right of sample(/ ([a-z]{7,}) /, 41)) {
      const typed = `${right.slice(0, 4)}${right[4] === "q" ? "z" : "q"}${right.slice(5)}`;
      const expected = theirs({ queries: [typed], fuzzy: 1, boostDocument: boostDocument(typed) });
      expect((await ours(typed)).rows, typed).toEqual(expected);
    }
  });

  it("finds the phrases that a scan of the text finds", async () => {
    for (const phrase of sample(/ ([a-z]{3,} [a-z]+ [a-z]{3,}) /, 101)) {
      const pattern = new RegExp(`(?<![a-z\\d])${phrase.replaceAll(" ", "[^a-z\\d]+")}(?![a-z\\d])`, "i");
      const expected = rowsWhere((_, row) => wordings[row].some((text) => pattern.test(text)));
      expect((await ours(`"${phrase}"`)).rows, phrase).toEqual(expected);
    }
  });

  it("filters and counts as a scan of the notes does", async () => {
    const { rows, facets } = await ours("kind:bug kind:feature -sig:node line:1.24");
    const expected = rowsWhere(
      ({ kinds, sigs, releases }) =>
        (kinds.includes("bug") || kinds.includes("feature")) &&
        !sigs.includes("node") &&
        releases.some((id) => id.startsWith("1.24.")),
    );
    expect(rows).toEqual(expected);
    expect(facets.sig.length).toBeGreaterThan(10);
    for (const [sig, count] of facets.sig) {
      expect(count, sig).toBe(rows.filter((row) => notes[row].sigs.includes(sig)).length);
    }
  });

  it.each([
    "kubelet memory leak",
    "--ignore-not-found",
    '"pod security admission"',
    "contianer since:1.25",
    "#88959",
    "pods stuck terminating",
  ])("answers %s from a small part of the index", async (query) => {
    const watched = weighing(store);
    expect((await searchRows(watched, query)).total).toBeGreaterThan(0);
    expect(watched.bytes()).toBeLessThan(COLD_SEARCH_BUDGET);
  });
});
