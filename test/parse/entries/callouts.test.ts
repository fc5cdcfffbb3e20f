import { expect, it } from "vitest";
import { inRelease, numbers, rules } from "../support.js";

const proseOf = (body) => inRelease(`${body}\n\n- Oil it`).releases[0].prose.map(({ markdown }) => markdown);

it.each([
  [":::tip\nKeep it shut.\n:::", "> [!TIP]\n> Keep it shut."],
  [":::danger[Mind it]\n\nKeep it shut.\n\n:::", "> [!CAUTION] **Mind it:**\n>\n> Keep it shut."],
  ['!!! warning "Mind it"\n    Keep it shut.', "> [!WARNING]\n> **Mind it:** Keep it shut."],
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

it.each([
  ":::info Highlights\n\n- feat!: Seal it (#1)\n\n:::",
  "```{admonition} Breaking changes\n- Seal it\n````",
  ":::info\nThis is a big release.\n\n- **Breaking:** Seal it\n:::",
  "### Breaking changes\n```{note}\nSeal it\n```",
])("%j keeps its breaking note", (callout) => {
  expect(inRelease(callout).entries).toMatchObject([{ text: "Seal it", actionRequired: true }]);
});

it("a sentence may start on a callout's first line", () => {
  const [entry] = inRelease("```{note} Support for coal has been\nremoved.\n```\n\n- Oil it").entries;
  expect(entry.text).toBe("Support for coal has been removed.");
});

it("a callout may say that its release was yanked", () => {
  expect(inRelease(":::note\n\nThis release has been yanked.\n\n:::").releases[0].yanked).toBe(true);
});

it("a title may give the kind of a callout's text", () => {
  const [entry] = inRelease("```{admonition} Deprecated\nThe `coal` option.\n```\n\n- Oil it").entries;
  expect(entry).toMatchObject({ kind: "deprecation", text: "The coal option." });
});

it("an alert that tells of a change which the list lacks is a note", () => {
  const { entries } = inRelease("> [!IMPORTANT]\n> This release fixes CVE-2031-0001.\n\n- Oil it");
  expect(entries[0]).toMatchObject({ section: ["Important"], cves: ["CVE-2031-0001"] });
});
