import { spawn, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { onTestFinished } from "vitest";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

/** The compiled command, so run `npm run compile` before a test that uses it. */
export const bin = join(checkout, "lib/cli/main.js");

/** Writes `{ "a/b.md": "text" }` below a folder. An object is written as JSON. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const isBytes = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isBytes ? content : JSON.stringify(content));
  }
}

/** Every file below a folder with its text. */
export function readFiles(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  // A site's data files are unpacked, so that a test sees all that it publishes.
  const read = (path) =>
    String(/data.+\.bin$/.test(path) ? gunzipSync(readFileSync(path)) : readFileSync(path));
  return Object.fromEntries(paths.sort().map((path) => [relative(folder, path), read(path)]));
}

/** A folder with these files, deleted when the test ends. Outside a test, pass `afterAll` as `onEnd`. */
export function tempFolder(files = {}, onEnd = onTestFinished) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "changelore-test-")));
  onEnd(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

const environment = (env) => ({ ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env });

/** Runs the command to its end. `json` is its parsed output. */
export function runCli(args, { cwd = checkout, input = "", env = {} } = {}) {
  const options = { cwd, input, env: environment(env), encoding: "utf8", maxBuffer: 1e9, timeout: 170_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], options);
  return {
    status,
    stdout,
    stderr,
    get json() {
      if (stdout === "") throw new Error(`changelore printed no result (status ${status}): ${stderr}`);
      return JSON.parse(stdout);
    },
  };
}

/** Starts the command, and stops it when the test ends. */
export function startCli(args, { cwd = checkout, env = {} } = {}) {
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: environment(env) });
  onTestFinished(() => void child.kill());
  return child;
}
