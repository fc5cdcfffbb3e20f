import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { replaceOutput } from "../../src/io/output/index.js";
import { readFiles, tempFolder, writeFiles } from "../support/cli.js";

const RECORD = ".changelore-files.json";
const OLD = { "index.html": "old", "releases/1/index.html": "one" };

const build = (out, files, inputs = []) =>
  replaceOutput(out, { inputs }, async (staging) => writeFiles(staging, files));

function siteIn(out) {
  const { [RECORD]: _, ...files } = readFiles(out);
  return files;
}

async function builtSite() {
  const root = tempFolder();
  const out = join(root, "dist");
  await build(out, OLD);
  return { root, out };
}

describe("replaceOutput", () => {
  it("creates a folder with those above it, or fills an empty one", async () => {
    for (const out of [join(tempFolder(), "a/b/dist"), tempFolder()]) {
      await build(out, OLD);
      expect(siteIn(out)).toEqual(OLD);
    }
  });

  it("replaces its own files and keeps the user's", async () => {
    const { root, out } = await builtSite();
    const theirs = { CNAME: "example.com", ".git/HEAD": "ref", "releases/mine.txt": "mine" };
    writeFiles(out, theirs);
    await build(out, { "index.html": "new" });
    expect(siteIn(out)).toEqual({ ...theirs, "index.html": "new" });
    expect(existsSync(join(out, "releases/1"))).toBe(false);
    expect(readdirSync(root)).toEqual(["dist"]);
  });

  it("lets a file of its own become a folder, and back", async () => {
    const { out } = await builtSite();
    for (const files of [{ releases: "file" }, OLD]) {
      await build(out, files);
      expect(siteIn(out)).toEqual(files);
    }
  });

  it("refuses before any work a file, a stranger's folder, and one that holds an input", async () => {
    const { out } = await builtSite();
    const other = tempFolder({ "notes.txt": "mine" });
    const write = vi.fn();
    await expect(replaceOutput(other, { inputs: [] }, write)).rejects.toThrow("changelore did not write it");
    await expect(replaceOutput(join(other, "notes.txt"), { inputs: [] }, write)).rejects.toThrow(
      "it is a file",
    );
    await expect(replaceOutput(out, { inputs: [join(out, "index.html")] }, write)).rejects.toThrow(
      "holds the input",
    );
    expect(write).not.toHaveBeenCalled();
  });

  it("overwrites no file of the user's, and writes through none of their links", async () => {
    const { out } = await builtSite();
    const elsewhere = tempFolder();
    writeFiles(out, { "robots.txt": "mine" });
    symlinkSync(elsewhere, join(out, "api"));
    await expect(build(out, { "index.html": "new", "robots.txt": "new" })).rejects.toThrow(
      /robots\.txt: changelore did not/,
    );
    await expect(build(out, { "api/a.json": "new" })).rejects.toThrow(/api: changelore did not/);
    expect(siteIn(out)).toMatchObject({ ...OLD, "robots.txt": "mine" });
    expect(readdirSync(elsewhere)).toEqual([]);
  });

  it("deletes nothing outside the folder, whatever its record says", async () => {
    const { root, out } = await builtSite();
    writeFiles(root, { "mine.txt": "mine", [`dist/${RECORD}`]: { files: ["../mine.txt"] } });
    await build(out, { "new.html": "new" });
    expect(existsSync(join(root, "mine.txt"))).toBe(true);
  });

  it("leaves the old site and no temporary folder after a failure", async () => {
    const { root, out } = await builtSite();
    const failing = replaceOutput(out, { inputs: [] }, async (staging) => {
      writeFiles(staging, { "index.html": "half" });
      throw new Error("disk full");
    });
    await expect(failing).rejects.toThrow("disk full");
    expect(siteIn(out)).toEqual(OLD);
    expect(readdirSync(root)).toEqual(["dist"]);
  });
});
