import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { loadCatalog } from "../../../src/inputs/index.js";
import { rawAddress } from "../../../src/inputs/remote/url.js";
import { readFiles, startCli, tempFolder, writeFiles } from "../../support/cli.js";
import { isolate, serve } from "./server.js";

const notes = (version) => `## ${version}\n\n### Fixed\n\n- Mend the pump\n`;
const load = (inputs, options) => loadCatalog({ inputs, config: false, ...options });
const ids = ({ releases }) => releases.map(({ id }) => id);

describe("an address as an input", () => {
  it("is read, with its password sent and neither that nor its query kept", async () => {
    const cache = isolate();
    const { origin, requests } = await serve((_, response) =>
      response.setHeader("etag", '"a"').end(notes("1.0.0")),
    );
    const catalog = await load([`${origin.replace("//", "//me:s%40cret@")}/CHANGELOG.md?token=hush`]);
    expect(catalog.entries).toMatchObject([
      { kind: "bug", source: { file: `${origin}/CHANGELOG.md`, line: 5 } },
    ]);
    expect(requests[0].url).toBe("/CHANGELOG.md?token=hush");
    expect(requests[0].headers.authorization).toBe(`Basic ${btoa("me:s@cret")}`);
    expect(JSON.stringify([catalog, readFiles(cache)])).not.toMatch(/cret|hush/);
  });

  it("stays apart from one that differs only in its query", async () => {
    isolate();
    const { origin } = await serve((request, response) => response.end(notes(request.url.split("=")[1])));
    expect(ids(await load([`${origin}/notes?v=1.0.0`, `${origin}/notes?v=2.0.0`]))).toEqual([
      "2.0.0",
      "1.0.0",
    ]);
  });

  it("is asked for only if it has changed, unless the cache is off or damaged", async () => {
    const cache = isolate();
    let version = "1.0.0";
    const { origin, requests } = await serve((request, response) => {
      if (request.headers["if-none-match"] === version) response.writeHead(304).end();
      else response.setHeader("etag", version).end(notes(version));
    });
    const run = async (options) => [
      ...ids(await load([origin], options)),
      requests.at(-1).headers["if-none-match"],
    ];
    expect(await run()).toEqual(["1.0.0", undefined]);
    expect(await run()).toEqual(["1.0.0", "1.0.0"]);
    expect(await run({ cache: false })).toEqual(["1.0.0", undefined]);
    version = "2.0.0";
    expect(await run()).toEqual(["2.0.0", "1.0.0"]);
    for (const [name, kept] of Object.entries(readFiles(cache))) {
      writeFiles(cache, { [name]: kept.replace("2.0.0", "9.0.0") });
    }
    expect(await run()).toEqual(["2.0.0", undefined]);
  });

  it("follows a redirect, but takes no password to another server", async () => {
    isolate();
    const other = await serve((_, response) => response.end(notes("1.0.0")));
    const { origin } = await serve((_, response) =>
      response.writeHead(302, { location: other.origin }).end(),
    );
    expect(ids(await load([origin.replace("//", "//me:secret@")]))).toEqual(["1.0.0"]);
    expect(other.requests[0].headers.authorization).toBeUndefined();
  });

  it.each([
    ["a missing file", (response) => response.writeHead(404).end(), "the server answered 404 Not Found."],
    ["a web page", (response) => response.end("<!DOCTYPE html>\n<html>"), "it is a web page"],
    ["a redirect loop", (response) => response.writeHead(301, { location: "/" }).end(), "more than 10 times"],
    ["a file past the limit", (response) => response.write("x".repeat(5000)), "raise limits.downloadSize"],
  ])("refuses %s", async (_, answer, message) => {
    isolate();
    const { origin } = await serve((_, response) => answer(response));
    const cwd = tempFolder({ "changelore.config.json": { limits: { downloadSize: 1000 } } });
    await expect(
      loadCatalog({ inputs: [origin], config: join(cwd, "changelore.config.json") }),
    ).rejects.toThrow(message);
  });

  it("fails the whole command when one of several cannot be had", async () => {
    const { origin } = await serve((_, response) => response.writeHead(404).end());
    const cwd = tempFolder({ "CHANGELOG.md": notes("1.0.0") });
    const child = startCli(["export", "CHANGELOG.md", `${origin}/a.md?token=hush`, "--out", "out.json"], {
      cwd,
    });
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect([status, stderr]).toEqual([
      2,
      `error: Cannot download ${origin}/a.md: the server answered 404 Not Found.\n`,
    ]);
    expect(existsSync(join(cwd, "out.json"))).toBe(false);
  });
});

it.each([
  ["https://github.com/o/r/blob/main/CHANGELOG.md", "https://github.com/o/r/raw/main/CHANGELOG.md"],
  ["https://git.example/g/r/-/blob/main/NEWS.md", "https://git.example/g/r/-/raw/main/NEWS.md"],
  ["https://example.org/a/b/blob/c.md", "https://example.org/a/b/blob/c.md"],
])("the file behind %s is at %s", (page, raw) => {
  expect(rawAddress(new URL(page)).href).toBe(raw);
});

it("prints no token of an input that gives nothing", async () => {
  isolate();
  const inputs = [
    `ftp://me:hush@127.0.0.1/a.md`,
    `htps://127.0.0.1/a.md?token=hush`,
    "github:hush@acme/kiln",
  ];
  for (const input of inputs) {
    const { message } = await loadCatalog({ cwd: tempFolder(), inputs: [input] }).catch((error) => error);
    expect(message).toMatch(/a\.md|acme\/kiln/);
    expect(message).not.toContain("hush");
  }
});
