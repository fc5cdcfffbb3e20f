import { once } from "node:events";
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { createReloader, loadCatalog } from "../../src/inputs/index.js";
import { STORE_FILES } from "../../src/inputs/store.js";
import { encodeJson } from "../../src/io/cache/codecs.js";
import { openCache } from "../../src/io/cache/index.js";
import { changelog } from "../support/changelog.js";
import { readFiles, runCli, startCli, tempFolder, writeFiles } from "../support/cli.js";

const pathsIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

describe("the cache", () => {
  it("makes a value once for each key", async () => {
    const [folder, make] = [tempFolder(), vi.fn(() => ({ n: 1 }))];
    for (const key of ["a", "a", "b"]) expect(await openCache(folder).remember(key, make)).toEqual({ n: 1 });
    expect(make).toHaveBeenCalledTimes(2);
  });

  it.each([
    ["cut short", (text) => text.slice(0, -3)],
    ["emptied", () => ""],
    ["changed into another value", (text) => text.replace("right", "wrong")],
  ])("ignores a file that was %s", async (_, damage) => {
    const folder = tempFolder();
    await openCache(folder).remember("a", () => "right");
    for (const path of pathsIn(folder)) writeFileSync(path, damage(readFileSync(path, "latin1")), "latin1");
    expect(await openCache(folder).remember("a", () => "anew")).toBe("anew");
  });

  it("does without a folder that cannot be written", async () => {
    const blocked = join(tempFolder({ file: "" }), "file/cache");
    expect(await openCache(blocked).remember("a", () => 1)).toBe(1);
  });

  it("drops what was used longest ago, and nothing that is not its own", async () => {
    const folder = tempFolder({ "mine.txt": "keep" });
    const cache = openCache(folder, 2500);
    for (const key of ["a", "b", "a", "c"]) {
      for (const path of pathsIn(folder)) utimesSync(path, 0, statSync(path).mtimeMs / 1000 - 10);
      await cache.remember(key, () => key.repeat(1000));
    }
    expect(readdirSync(folder)).toHaveLength(3);
    expect(readdirSync(folder)).toContain("mine.txt");
    expect(await cache.remember("a", () => "anew")).toBe("a".repeat(1000));
    expect(await cache.remember("b", () => "anew")).toBe("anew");
  });
});

describe("the codecs", () => {
  it("write what JSON.stringify writes, with control codes escaped", () => {
    const long = Array.from({ length: 206 }, (_, n) => ({ n, text: ["plain", "é → 😀", "\ud800"][n % 3] }));
    for (const value of [
      {},
      { one: 1, long, none: [] },
      { long: long.slice(6), absent: undefined },
      long,
      "a",
      null,
    ])
      expect(encodeJson(value).toString()).toBe(`${JSON.stringify(value)}\n`);
    expect(encodeJson({ a: "\x7f", b: ["\x9b\u202e"] }).toString()).toBe(
      '{"a":"\\u007f","b":["\\u009b\\u202e"]}\n',
    );
  });

  it("give back each file of a store", () => {
    const files = Object.entries({ "a\n": ["x\ny"], empty: "", é: { n: "→" } });
    const kept = STORE_FILES.decode(
      STORE_FILES.encode(new Map(files.map(([name, file]) => [name, () => file]))),
    );
    expect([...kept].map(([name, read]) => [name, read()])).toEqual(files);
  });
});

describe("a run", () => {
  const many = (major) =>
    changelog(...Array.from({ length: 500 }, (_, minor) => `${major}.${500 - minor}.0`));
  const project = () => ({
    cwd: tempFolder({ "CHANGELOG/a.md": many(1), "CHANGELOG/b.md": many(2) }),
    env: { CHANGELORE_CACHE_DIR: tempFolder() },
  });

  it("gives the uncached result after an edit to a file, the config or the surroundings", () => {
    const place = project();
    let last = "";
    for (const edit of [
      {},
      { "CHANGELOG/a.md": many(1).replace("Mended", "Mangle") },
      { "changelore.config.json": { sections: { Fixed: "other" } } },
      { "package.json": { repository: "acme/kiln" } },
    ]) {
      writeFiles(place.cwd, edit);
      const { stdout } = runCli(["export"], place);
      expect(stdout).not.toBe(last);
      expect(stdout).toBe(runCli(["export", "--no-cache"], place).stdout);
      last = stdout;
    }
    expect(runCli(["export"], place).stdout).toBe(last);
  });

  it("builds the uncached site after each edit, and from a damaged cache", () => {
    const notes = [
      "WarmShelves is promoted to beta.",
      "See [the first release](#100) and ![a plan](https://img.example/plan.png).",
      "Mind the door:\n  > [!WARNING]\n  > It is hot.",
    ];
    const text = (...more) => `## 1.1.0\n\n${[...more, ...notes].map((note) => `- ${note}\n`).join("")}`;
    const place = { cwd: tempFolder(), env: { CHANGELORE_CACHE_DIR: tempFolder() } };
    const build = (...args) => {
      expect(runCli(["build", ...args], place).status).toBe(0);
      return readFiles(join(place.cwd, "dist"));
    };
    for (const edit of [
      { "CHANGELOG.md": text() },
      // Each of these changes what a note that stays the same means, links to or shows.
      { "CHANGELOG.md": `${text("Add the `WarmShelves` feature gate.")}\n## 1.0.0\n\n- Light the fire.\n` },
      { "changelore.config.json": { pictureHosts: ["img.example"] } },
      {
        "changelore.config.json": {
          strings: { "page.alert.warning": "Beware" },
          sections: { Odds: "uncategorized" },
        },
      },
    ]) {
      writeFiles(place.cwd, edit);
      expect(build()).toEqual(build("--no-cache"));
    }
    const cache = place.env.CHANGELORE_CACHE_DIR;
    for (const name of readdirSync(cache))
      writeFileSync(
        join(cache, name),
        readFileSync(join(cache, name), "latin1").replaceAll("door", "wall"),
        "latin1",
      );
    expect(build()).toEqual(build("--no-cache"));
  });

  it.each([[["search", "mended", "--offset", "30"]], [["diff", "1.3.0", "1.90.0", "--query", "mended"]]])(
    "answers %j from the cache as it does without",
    (args) => {
      const place = project();
      const uncached = runCli([...args, "--json", "--no-cache"], place).stdout;
      expect(uncached).toContain("Mended");
      for (const _ of ["filling", "reading"])
        expect(runCli([...args, "--json"], place).stdout).toBe(uncached);
    },
  );

  it("gives a dev server the uncached catalog after each edit, and parses only what changed", async () => {
    const { cwd } = project();
    const reload = createReloader();
    const first = await reload({ cwd });
    writeFiles(cwd, { "CHANGELOG/a.md": many(1).replace("Mended", "Mangle") });
    const { catalog } = await reload({ cwd });
    expect(catalog).toEqual(await loadCatalog({ cwd, cache: false }));
    expect(catalog.entries[0].text).toContain("Mangle");
    expect(catalog.entries.at(-1).source).toBe(first.catalog.entries.at(-1).source);
  });

  it("writes nothing with --no-cache", () => {
    const place = project();
    expect(runCli(["export", "--no-cache"], place).status).toBe(0);
    expect(readdirSync(place.env.CHANGELORE_CACHE_DIR)).toEqual([]);
  });

  it("shares the cache with others that run at once", async () => {
    const place = project();
    const names = ["1.json", "2.json", "3.json"];
    await Promise.all(names.map((name) => once(startCli(["export", "--out", name], place), "close")));
    const { stdout } = runCli(["export", "--no-cache"], place);
    for (const name of names) expect(readFileSync(join(place.cwd, name), "utf8")).toBe(stdout);
    expect(runCli(["export"], place).stdout).toBe(stdout);
  });
});
