// Runs the examples in the dialects' rows.
import { expect, it } from "vitest";
import { DIALECTS } from "../../src/dialects/index.js";
import { KUBERNETES_SECTIONS } from "../../src/dialects/kubernetes/sections.js";
import { groupSuffixForms } from "../../src/dialects/kubernetes/sigs.js";
import { fullTrailerForms, NOTE_POSTSCRIPT, TRAILER_START } from "../../src/dialects/kubernetes/trailers.js";
import { FIRST_URGENT_BULLET, NEXT_URGENT_BULLET } from "../../src/dialects/kubernetes/urgent-notes.js";
import { createVocabulary } from "../../src/parse/sections/vocabulary.js";
import { entryOf, inRelease, KUBERNETES, rules } from "../parse/support.js";

const examplesOf = (rows) => rows.flatMap((row) => row.examples.map((example) => [example, row]));
const signs = [...DIALECTS.values()].flatMap(({ headings, noteEndings }) => [...headings, ...noteEndings]);
const { full, broken } = fullTrailerForms("", "");

it.each(examplesOf([...signs, TRAILER_START, NOTE_POSTSCRIPT, FIRST_URGENT_BULLET, NEXT_URGENT_BULLET]))(
  "matches %j",
  (example, { pattern }) => expect(example).toMatch(pattern),
);

it.each(examplesOf(KUBERNETES_SECTIONS))("knows the section %j", (title, { meaning }) => {
  expect(createVocabulary().meaningOf(title)).toEqual(meaning);
});

it.each(examplesOf(groupSuffixForms("SIG")))("reads the SIGs in %j", (suffix) => {
  expect(entryOf(`- Cool slowly. ${suffix}`)).toMatchObject({
    text: "Cool slowly.",
    sigs: expect.arrayContaining(["node"]),
  });
});

it.each(examplesOf([full, broken]))("reads the trailer %j", (trailer, form) => {
  const parsed = inRelease(`- Cool slowly ${trailer}`, KUBERNETES);
  expect([parsed.entries[0].text, parsed.entries[0].prs[0].number]).toEqual(["Cool slowly", 1]);
  expect(rules(parsed)).toEqual(form === broken ? ["broken-trailer:3"] : []);
});
