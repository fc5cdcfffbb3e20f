import { expect, it } from "vitest";
import { inRelease, numbers, rules } from "../support.js";

const proseOf = (body) => inRelease(`${body}\n\n- Oil it`).releases[0].prose.map(({ markdown }) => markdown);

it.each([
  [":::tip\nKeep it shut.\n:::", "> [!TIP]\n> Keep it shut."],
  [":::danger[Mind it]\n\nKeep it shut.\n\n:::", "> [!CAUTION] **Mind it:**\n>\n> Keep it shut."],
  ['!!! warning "Mind it"\n    Keep it shut.', "> [!WARNING] **Mind it:**\n> Keep it shut."],
  ["```{note}\nKeep it shut.\n```", "> [!NOTE]\n> Keep it shut."],
])("%j is kept as an alert", (callout, alert) => {
  expect(proseOf(callout)).toEqual([alert]);
});

it.each(["````\n:::tip\nKeep it shut.\n:::\n````", ":::tip\nKeep it shut."])("%j stays as it is", (text) => {
  expect(proseOf(text)).toEqual([text]);
});

it("colons around a release hide nothing", () => {
  expect(inRelease(":::info\n## 1.1.0\n- Seal it\n\n:::").releases).toHaveLength(2);
});

it.each([
  "> [!WARNING]\n> Seal it (#1)",
  "> [!WARNING]\n> - Seal it (#1)",
  ":::warning\n- Seal it (#1)\n:::",
])("%j holds a note", (callout) => {
  const parsed = inRelease(`${callout}\n\n- Oil it`);
  const [sealed, oiled] = parsed.entries;
  expect(sealed).toMatchObject({
    markdown: "Seal it",
    section: ["Warning"],
    scope: null,
    source: { line: 4 },
  });
  expect(numbers(sealed.prs)).toEqual([1]);
  expect(oiled.section).toEqual([]);
  expect(rules(parsed)).toEqual([]);
});
