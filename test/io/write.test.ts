import { chmodSync, chownSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createFile, writeFile } from "../../src/io/write.js";
import { libUrl, runNodeCapped } from "../support/capped.js";
import { readFiles, tempFolder } from "../support/cli.js";

it("creates a file with its folders, and replaces it through a link", () => {
  const root = tempFolder();
  writeFile(join(root, "a/b.json"), "one");
  symlinkSync("a/b.json", join(root, "link"));
  writeFile(join(root, "link"), "two");
  expect(readFiles(root)).toEqual({ "a/b.json": "two" });
  expect(lstatSync(join(root, "link")).isSymbolicLink()).toBe(true);
});

it("keeps the owner and the mode", () => {
  const path = join(tempFolder({ a: "old" }), "a");
  chmodSync(path, 0o640);
  if (process.getuid() === 0) chownSync(path, 1234, 5678);
  const { uid, gid, mode } = statSync(path);
  writeFile(path, "new");
  expect(statSync(path)).toMatchObject({ uid, gid, mode });
});

it("leaves a read-only file, and a name that is taken", () => {
  const root = tempFolder({ a: "old" });
  chmodSync(join(root, "a"), 0o444);
  expect(() => writeFile(join(root, "a"), "new")).toThrow("it is read-only");
  expect(createFile(join(root, "a"), "new")).toBe(false);
  expect(readFiles(root)).toEqual({ a: "old" });
});

it.each(['writeFile("a"', 'createFile("b"'])(
  "%s…) changes nothing when the disk fills up halfway",
  (call) => {
    const cwd = tempFolder({ a: "old" });
    const script = `(await import("${libUrl("io/write.js")}")).${call}, "x".repeat(9000))`;
    const { stderr } = runNodeCapped(["--input-type=module", "--eval", script], { cwd, blocks: 2 });
    expect(stderr).toMatch(/Cannot write [ab]: file too large/);
    expect(readFiles(cwd)).toEqual({ a: "old" });
  },
);
