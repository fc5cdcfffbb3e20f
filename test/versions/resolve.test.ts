import { describe, expect, it } from "vitest";
import { requireVersion, resolveVersion } from "../../src/versions/resolve.js";
import { release } from "../query/search/catalog.js";

const single = ["unreleased", "1.3.0-rc.1", "1.2.10", "1.2.2", "1.1.1", "1.1", "0.9"].map(release);
const several = ["@s/ui@2.0.0", "cli@1.1.0", "@s/ui@1.0.0", "cli@1.0.0"].map(release);

describe("resolveVersion", () => {
  it.each([
    ["1.2.2", "1.2.2"],
    [" V1.2.2", "1.2.2"],
    ["1.2", "1.2.10"],
    ["1.1", "1.1"],
    ["1.1.x", "1.1.1"],
    ["refs/tags/v1.2.2", "1.2.2"],
    ["REL1.2.2", "1.2.2"],
    ["release-1.2.2", "1.2.2"],
    ["1.3", "1.3.0-rc.1"],
    ["1.3.0-RC.1", "1.3.0-rc.1"],
    ["0.9.0", "0.9"],
    ["latest", "1.2.10"],
    ["Unreleased", "unreleased"],
    ["1.3.0", undefined],
    ["", undefined],
  ])("reads %j as %s", (typed, id) => {
    expect(resolveVersion(single, typed)?.id).toBe(id);
  });

  it.each([
    ["@s/ui@v1.0.0", "@s/ui@1.0.0"],
    ["CLI@latest", "cli@1.1.0"],
    ["2.0", "@s/ui@2.0.0"],
    ["1.0.0", undefined],
    ["cli@2.0.0", undefined],
  ])("among packages, reads %j as %s", (typed, id) => {
    expect(resolveVersion(several, typed)?.id).toBe(id);
  });

  it("takes a bare version for the main package's", () => {
    const main = { ...release("1.0.0"), package: "core" };
    expect(resolveVersion([...several, main], "1.0.0")).toBe(main);
    expect(resolveVersion([...several, main], "core@1.0.0")).toBe(main);
  });
});

describe("requireVersion", () => {
  it.each([
    ["1.2.11", "1.2.10"],
    ["1.2.0", "1.2.2"],
    ["7", "1.3.0-rc.1"],
    ["0.1", "0.9"],
  ])("for %s suggests %s", (typed, nearest) => {
    expect(() => requireVersion(single, typed)).toThrow(
      `Unknown version "${typed}". The nearest is ${nearest}.`,
    );
  });

  it("asks for the package when several have the version", () => {
    expect(() => requireVersion(several, "1.0.0")).toThrow("such as @s/ui@1.0.0 or cli@1.0.0");
  });

  it("says when there is no release at all", () => {
    expect(() => requireVersion([], "1.0.0")).toThrow("The inputs hold no release.");
  });
});
