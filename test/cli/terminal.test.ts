import { afterEach, expect, it, vi } from "vitest";
import { paint, plain, toJson, wrap } from "../../src/cli/output/terminal.js";

afterEach(() => vi.unstubAllEnvs());

it("strips control codes and keeps the words", () => {
  expect(plain("\x1b[31mred\x1b[0m\x07 a\rb\x08 \u202ec\x9d\td\n")).toBe("red ab c\td\n");
});

it("escapes control codes in JSON without changing its value", () => {
  const value = "\x1b[2J\x9b2J\u202e";
  expect(toJson(value)).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(toJson(value))).toBe(value);
});

it.each([
  [{}, true, true],
  [{}, false, false],
  [{ NO_COLOR: "1" }, true, false],
  [{ FORCE_COLOR: "1" }, false, true],
  [{ FORCE_COLOR: "0" }, true, false],
])("with %j and a terminal: %s, colours: %s", (env, isTTY, isColoured) => {
  for (const name of ["NO_COLOR", "FORCE_COLOR", "TERM"]) vi.stubEnv(name, env[name]);
  expect(paint("red", "a", { isTTY })).toBe(isColoured ? "\x1b[31ma\x1b[39m" : "a");
});

it("wraps under a bullet, and cuts no address", () => {
  const text = "one two three four five six https://example.com/a/long/address\n  nested";
  expect(wrap(text, { first: "- ", indent: "  ", width: 24 })).toBe(
    "- one two three four\n  five six\n  https://example.com/a/long/address\n    nested",
  );
});

it("wraps Chinese, whose characters are twice as wide", () => {
  expect(wrap("修".repeat(15), { width: 20 })).toBe(`${"修".repeat(10)}\n${"修".repeat(5)}`);
});
