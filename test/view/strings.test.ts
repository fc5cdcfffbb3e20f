import { expect, it } from "vitest";
import { html } from "../../src/view/html.js";
import { createLabels } from "../../src/view/labels.js";
import { STRINGS } from "../../src/view/strings/index.js";
import { vocabularyOf } from "../../src/view/vocabulary.js";

const labelsWith = (settings) => createLabels(vocabularyOf(settings));

it("has every string in English and Chinese, with the same values", () => {
  const names = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
  const unlike = Object.entries(STRINGS).filter(([, { en, zh }]) => !en || !zh || names(en) !== names(zh));
  expect(unlike).toEqual([]);
});

it.each([
  [{}, 1, "1 note"],
  [{}, 1200, "1,200 notes"],
  [{ lang: "zh-CN" }, 1, "1 条记录"],
  [{ lang: "de" }, 2, "2 notes"],
  [{ lang: "de", strings: { notes: "{count} Eintrag|{count} Einträge" } }, 2, "2 Einträge"],
])("counts with %j", (settings, count, expected) => {
  expect(labelsWith(settings).text("notes", { count })).toBe(expected);
});

it("names kinds in the site's language, unless the config names them", () => {
  const { kind } = labelsWith({ lang: "zh", kinds: { bug: { label: "缺陷" } } });
  expect([kind("feature"), kind("bug")]).toEqual(["新功能", "缺陷"]);
});

it("keeps a config's string as text, and markup among the values as markup", () => {
  const labels = labelsWith({ strings: { notes: "<i>{count}</i>" } });
  expect(labels.html("notes", { count: html`<b>2</b>` }).markup).toBe("&lt;i&gt;<b>2</b>&lt;/i&gt;");
});

it("refuses an unknown key or value name", () => {
  expect(() => labelsWith({ strings: { notez: "x" } })).toThrow('Did you mean "notes"?');
  expect(() => labelsWith({ strings: { notes: "{n} notes" } })).toThrow("Found {n}");
});
