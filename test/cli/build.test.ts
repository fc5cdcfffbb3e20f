import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runCapped, startCapped } from "../support/capped.js";
import { changelog } from "../support/changelog.js";
import { readFiles, runCli, startCli, tempFolder, writeFiles } from "../support/cli.js";

/** Waits for a line on stderr, and returns the match. */
function printed(child, pattern) {
  return new Promise((resolve, reject) => {
    let text = "";
    child.stderr.on("data", (chunk) => {
      text += chunk;
      if (pattern.test(text)) resolve(pattern.exec(text));
    });
    child.on("exit", () => reject(new Error(`It ended with: ${text}`)));
  });
}

const textAt = async (url) => (await fetch(url)).text();

describe("build", () => {
  test("writes only the site, the same each time, and keeps it whole when a later build fails or is stopped", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": changelog("1.1.0", "1.0.0") });
    const env = { TMPDIR: tempFolder() };
    const first = runCli(["build"], { cwd, env });
    expect([first.status, first.stdout]).toEqual([0, ""]);
    expect(first.stderr).toMatch(/Read 2 releases.*Built \d+ pages/s);
    const site = readFiles(join(cwd, "dist"));
    expect(site["releases/1.1.0/index.html"]).toContain("Mended a fault in 1.1.0");

    expect(runCli(["build"], { cwd, env }).status).toBe(0);
    expect(readFiles(join(cwd, "dist"))).toEqual(site);

    const later = {
      "CHANGELOG.md": changelog(...Array.from({ length: 3000 }, (_, age) => `2.${3000 - age}.0`)),
      "broken.json": { css: ["absent.css"] },
      "styled.json": { css: ["extra.css"] },
      "extra.css": "",
    };
    writeFiles(cwd, later);
    const capped = { cwd, env, megabytes: 1024, seconds: 90 };
    const failed = runCapped(["build", "--config", "broken.json"], capped);
    expect(failed.status).toBe(2);
    expect(failed.stderr).toMatch(/\nerror: css: there is no file at absent.css.\n$/);

    // Once with the compiled pages, and once with Astro's bundler.
    for (const args of [["build"], ["build", "--config", "styled.json"]]) {
      const stopped = startCapped(args, capped);
      await printed(stopped, /feeds have relative links/);
      stopped.kill("SIGINT");
      expect(await once(stopped, "exit")).toEqual([null, "SIGINT"]);
    }

    expect(readFiles(join(cwd, "dist"))).toEqual(site);
    expect(readdirSync(cwd).sort()).toEqual([...Object.keys(later), "dist"].sort());
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  });

  test("--serve serves the site under its base", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": changelog("1.0.0") });
    const [url] = await printed(
      startCli(["build", "--serve", "--port", "0", "--base", "log"], { cwd }),
      /http:\S+(?= )/,
    );
    expect(url).toMatch(/^http:\/\/localhost:\d+\/log\/$/);
    expect(await textAt(`${url}releases/1.0.0/`)).toContain("Mended a fault");
    expect((await fetch(new URL("/", url))).url).toBe(url);
  });
});

test("dev serves each saved change, and outlasts a broken input", async () => {
  const cwd = tempFolder({ "CHANGELOG.md": changelog("1.0.0") });
  const child = startCli(["dev", "--port", "0"], { cwd });
  const [url] = await printed(child, /http:\S+(?= )/);
  expect(await textAt(`${url}releases/1.0.0/`)).toContain("Mended a fault in 1.0.0");

  writeFileSync(join(cwd, "CHANGELOG.md"), changelog("1.1.0", "1.0.0"));
  await expect.poll(() => textAt(`${url}releases/1.1.0/`)).toContain("Mended a fault in 1.1.0");

  for (const note of ["A first fragment", "One in a new folder"]) {
    writeFiles(cwd, { "changelog.d/a.md": `---\nkind: bug\n---\n${note}` });
    await expect.poll(() => textAt(`${url}api/v1/catalog.json`)).toContain(note);
    rmSync(join(cwd, "changelog.d"), { recursive: true });
    await expect.poll(() => textAt(`${url}api/v1/catalog.json`)).not.toContain(note);
  }

  const complaint = printed(child, /The pages stay as they were/);
  writeFileSync(join(cwd, "CHANGELOG.md"), new Uint8Array([0, 0, 0, 1, 2, 0, 0, 0, 3]));
  await complaint;
  expect(JSON.parse(await textAt(`${url}api/v1/catalog.json`)).releases).toHaveLength(2);
  expect(readdirSync(cwd)).toEqual(["CHANGELOG.md"]);
});
