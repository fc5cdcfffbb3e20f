import { describe, expect, it } from "vitest";
import {
  advisoryRoles,
  asksForAction,
  breakAnnouncedIn,
  createVocabulary,
  inferKinds,
  readText,
  statementsOf,
} from "../../src/meaning/index.js";
import { LEVELS_IN_PASSING, STAGE_RULES } from "../../src/meaning/statements/rules.js";
import { SPELLED_OUT_RULES } from "../../src/meaning/statements/spelled-out.js";
import { UNNAMED_RULES } from "../../src/meaning/statements/unnamed.js";
import { ACTION_RULES } from "../../src/meaning/wording/action-rules.js";
import { ADVISORY_RULES } from "../../src/meaning/wording/advisories.js";
import { BREAK_RULES } from "../../src/meaning/wording/break-rules.js";
import { OPENING_RULES, WEIGHTY_RULES } from "../../src/meaning/wording/kind-rules.js";

const vocabulary = createVocabulary([readText("Turn on the `WarmCache` feature gate.")]);
const stated = (text) => statementsOf(readText(text), { line: "1.5", vocabulary });
const rows = (rules) => rules.map((rule) => [rule.example, rule]);

describe("each rule's example", () => {
  it.each(rows([...STAGE_RULES, ...LEVELS_IN_PASSING]))("states a stage: %j", (example, { says, types }) => {
    const wanted = {
      removed: { stage: "removed", when: "now" },
      "will-go": { stage: "removed", when: "announced", release: "1.7" },
      deprecated: { stage: "deprecated", when: "now" },
      level: { stage: /alpha|beta/.exec(example)?.[0], when: "now" },
    }[says];
    const statements = stated(example);
    expect(types).toContain(statements[0].type);
    expect(statements).toContainEqual(expect.objectContaining({ name: statements[0].name, ...wanted }));
  });

  it.each(rows(SPELLED_OUT_RULES))("spells out a gate: %j", (example) => {
    expect(stated(example)).toMatchObject([{ name: "WarmCache", stage: "beta" }]);
  });

  it.each(rows(UNNAMED_RULES))("removes what it does not name: %j", (example) => {
    expect(stated(example)).toContainEqual(
      expect.objectContaining({ name: null, stage: "removed", when: "now" }),
    );
  });

  it.each(rows(OPENING_RULES))("gives an unfiled note its kind: %j", (example, { kind, pattern }) => {
    expect(example.toLowerCase()).toMatch(pattern);
    expect(inferKinds(readText(example), [], "uncategorized")[0]).toBe(kind);
  });

  it.each(rows(WEIGHTY_RULES))("adds to a filed note: %j", (example, { kind }) => {
    expect(inferKinds(readText(example), [], "change")).toEqual([kind]);
  });

  it.each(rows(BREAK_RULES))("announces a break: %j", (example) => {
    expect(breakAnnouncedIn(readText(example))?.line).toBe(0);
  });

  it.each(rows(ACTION_RULES))("asks for action: %j", (example) => {
    expect(asksForAction(readText(example))).toBe(true);
  });

  it.each(rows(ADVISORY_RULES))("gives an advisory its role: %j", (example, { role }) => {
    expect(advisoryRoles(readText(example))).toEqual([{ id: "CVE-2024-1234", role }]);
  });
});
