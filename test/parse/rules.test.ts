// Runs the examples in the parser's tables.
import { describe, expect, it } from "vitest";
import { AUTHOR_PLACES, BEFORE_AUTHOR } from "../../src/parse/credits/authors.js";
import { BARE_CITATIONS } from "../../src/parse/credits/citations.js";
import { GROUPS, LEADING_CLAUSE, PHRASES, SIGNATURE } from "../../src/parse/credits/forms.js";
import { LEADING } from "../../src/parse/credits/leading.js";
import { PLACES } from "../../src/parse/credits/mentions.js";
import { ACTION_SIGNS, AUTHORS_ACTION_SIGNS } from "../../src/parse/entries/action-signs.js";
import { SPEAKS_OF_CHANGES } from "../../src/parse/entries/details.js";
import { EMPTY_FIELD, NOT_CHANGES, NOTHING, PLACEHOLDER, POINTERS } from "../../src/parse/entries/fillers.js";
import { LEFTOVER_MARKUP } from "../../src/parse/entries/leftover-markup.js";
import { MARKS } from "../../src/parse/entries/marks.js";
import * as sentences from "../../src/parse/entries/sentences.js";
import { parseFile } from "../../src/parse/index.js";
import { ANNOUNCES_BREAKING } from "../../src/parse/sections/introductions.js";
import { LEADS_TO_DETAILS, MAY_LEAD_TO_DETAILS } from "../../src/parse/sections/lead-ins.js";
import { MEANINGS, STATEMENT } from "../../src/parse/sections/meanings.js";
import { NAMES, normalizeTitle } from "../../src/parse/sections/names.js";
import { createVocabulary } from "../../src/parse/sections/vocabulary.js";
import { TITLE_OF_BREAKS } from "../../src/parse/titles/file.js";
import { GUIDANCE } from "../../src/parse/titles/guidance.js";
import { entryOf, inRelease, logins, numbers, rules } from "./support.js";

const examplesOf = (...rows) => rows.flat().flatMap(({ examples }) => examples);
const withRows = (...rows) => rows.flat().flatMap((row) => row.examples.map((example) => [example, row]));
const texts = (body) => inRelease(body).entries.map(({ text }) => text);

describe("credits", () => {
  it.each(withRows(BARE_CITATIONS))("include %j", (example, { pattern }) => {
    expect(example).toMatch(new RegExp(pattern, "i"));
  });

  it.each(examplesOf(GROUPS, PHRASES, LEADING, LEADING_CLAUSE))("are taken out of %j", (note) => {
    const entry = entryOf(`- ${note}`);
    expect([entry.text, entry.markdown].map((text) => text.replace(/\.$/, ""))).toEqual([
      "Seal it",
      "Seal it",
    ]);
    expect(numbers(entry.prs)).toContain(1);
    expect(logins(entry).includes("ada")).toBe(note.includes("@ada"));
  });

  it.each(PHRASES.flatMap(({ kept = [] }) => kept))("leave %j whole", (note) => {
    expect(entryOf(`- ${note}`).text).toBe(note);
  });

  it.each(examplesOf(SIGNATURE))("among names win over a mention in %j", (note) => {
    expect(entryOf(`- ${note}`)).toMatchObject({ text: note, prs: [{ number: 1 }] });
  });

  it.each(examplesOf(BEFORE_AUTHOR, AUTHOR_PLACES))("name an author in %j", (note) => {
    const entry = entryOf(`- ${note}`);
    expect([entry.text, logins(entry)]).toEqual([note, ["ada"]]);
  });

  it.each(withRows(PLACES))("are told from mentions in %j", (note, { isOwn }) => {
    const { markdown, prs } = entryOf(`- ${note}`);
    expect([markdown, numbers(prs)]).toEqual([note, isOwn ? [1] : []]);
  });
});

describe("marks", () => {
  it.each(MARKS.flatMap(({ examples }) => Object.entries(examples)))("%j is %s", (note, reading) => {
    const { kind, scope, actionRequired, text, markdown } = entryOf(`- ${note}`);
    const found = `${kind}${scope ? `(${scope})` : ""}${actionRequired ? "!" : ""}`;
    expect([found, text, markdown]).toEqual([reading, "Seal it", "Seal it"]);
  });

  it.each(examplesOf(ACTION_SIGNS, AUTHORS_ACTION_SIGNS))("%j requires action", (note) => {
    expect(entryOf(`- ${note}`).actionRequired).toBe(true);
  });
});

describe("titles", () => {
  it.each(withRows(NAMES))("%j names its kind", (title, { kind }) => {
    expect(entryOf(`## ${title}\n- Seal it`).kind).toBe(kind);
  });

  it.each(examplesOf(ANNOUNCES_BREAKING))("%j marks its list", (sentence) => {
    expect(entryOf(`${sentence}\n- Seal it`)).toMatchObject({ text: "Seal it", actionRequired: true });
  });

  it.each(examplesOf(TITLE_OF_BREAKS))("%j marks a whole file, if it stands above all releases", (title) => {
    const marks = (text) => parseFile(text).entries.map(({ actionRequired }) => actionRequired);
    expect(marks(`# ${title}\n## 2.0.0\n- Seal it\n## 1.0.0\n- Vent it`)).toEqual([true, true]);
    expect(marks(`# ${title}\n# 2.0.0\n- Seal it\n# 1.0.0\n- Vent it`)).toEqual([false, false]);
  });

  it.each(withRows(MEANINGS))("%j has its meaning", (title, { pattern, meaning }) => {
    expect(normalizeTitle(title)).toMatch(pattern);
    expect(createVocabulary().meaningOf(title)).toMatchObject(meaning);
  });

  it.each(examplesOf(STATEMENT))("%j stays with its list", (title) => {
    expect(texts(`- ${title}\n  - one\n  - two`)).toEqual([expect.stringMatching(/\w:?\none\ntwo$/)]);
  });

  it.each(examplesOf(GUIDANCE))("%j is no note", (title) => {
    expect(texts(`## ${title}\n\nEmpty the kiln first.`)).toEqual([]);
  });
});

describe("paragraphs", () => {
  it.each(examplesOf(sentences.NO_CHANGE))("%j is no note", (text) => {
    expect(texts(`## Fixed\n\n${text}`)).toEqual([]);
  });

  it.each(examplesOf(sentences.STATES_CHANGE))("%j is a note, with or without a list", (text) => {
    expect([texts(text), texts(`${text}\n\n- Other`)]).toEqual([[text], [text, "Other"]]);
  });

  it.each(examplesOf(sentences.MAY_STATE_CHANGE, sentences.CHANGE_WORD))(
    "%j is a note or a summary",
    (text) => {
      expect([texts(text), texts(`${text}\n\n- So: ${text}`)]).toEqual([[text], [`So: ${text}`]]);
    },
  );

  it.each(examplesOf(sentences.OPENS_WITH_VERB))("%j is a note beside another paragraph", (text) => {
    expect(texts(`Add a timer.\n\n${text}`)).toEqual(["Add a timer.", text]);
  });

  it.each(examplesOf(sentences.ABOUT_RELEASE))("%j is no note, though its release has no other", (text) => {
    expect([texts(text), texts("Soft dependency on clay.")]).toEqual([[], ["Soft dependency on clay."]]);
  });

  it.each(examplesOf(LEADS_TO_DETAILS, MAY_LEAD_TO_DETAILS))("%j leads to no notes", (text) => {
    const body = `${text}\n\n- it is cold\n- it is wet`;
    expect(inRelease(body)).toMatchObject({ entries: [], releases: [{ prose: [{ markdown: body }] }] });
  });

  it.each(examplesOf(SPEAKS_OF_CHANGES))("%j leads to notes", (text) => {
    expect(texts(`${text}\n\n- A wider door`)).toEqual(["A wider door"]);
  });

  it.each(examplesOf(sentences.OPENER))("%j sets a change apart from a list", (opener) => {
    expect(texts(`${opener}the door is now sealed.\n\n- Other`)).toHaveLength(2);
  });

  it.each(examplesOf(sentences.TOUCHES_ON_CHANGE))("%j makes a note of its heading", (text) => {
    expect([
      texts(`## Shelf order\n${text}`).length,
      texts("## Shelf order\nIt is a matter of taste."),
    ]).toEqual([1, []]);
  });

  it.each(examplesOf(sentences.EXPLAINS))("%j explains the note above it", (text) => {
    expect(texts(`## Changed\n\nThe door is thicker.\n\n${text}`)).toEqual(["The door is thicker."]);
  });
});

it.each(examplesOf(NOT_CHANGES, NOTHING, EMPTY_FIELD, PLACEHOLDER, POINTERS))(
  "keeps the bullet %j as prose",
  (text) => {
    const { entries, releases } = inRelease(`- Other\n- ${text}`);
    expect([entries.length, releases[0].prose[0].markdown]).toEqual([1, `- ${text}`]);
  },
);

it.each(examplesOf(LEFTOVER_MARKUP))("reports the markup in %j", (note) => {
  expect(rules(inRelease(`- ${note}`))).toEqual(["leftover-markup:3"]);
});
