// A certificate is trusted only from a process's start, so these tests run the command.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, it } from "vitest";
import { fetchWithRetry } from "../../../src/io/http/retry.js";
import { DEFAULT_LIMITS } from "../../../src/util/limits.js";
import { changelog } from "../../support/changelog.js";
import { startCli, tempFolder } from "../../support/cli.js";
import { describeIf } from "../../support/shared.js";
import { serve } from "./server.js";

const MAKE_CERTIFICATE =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test " +
  "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem";

const notes = (_, response) => response.end(changelog("1.0.0"));
const redirect = (location) => (_, response) => response.writeHead(302, { location }).end();

describeIf(spawnSync("openssl", ["version"]).status === 0, "openssl is not on PATH")("over https", () => {
  const cwd = tempFolder({}, afterAll);
  const tls = {};
  beforeAll(() => {
    expect(spawnSync("openssl", MAKE_CERTIFICATE.split(" "), { cwd }).status).toBe(0);
    for (const name of ["key", "cert"]) tls[name] = readFileSync(join(cwd, `${name}.pem`));
  });

  async function exportOf(address) {
    const child = startCli(["export", address], { cwd, env: { NODE_EXTRA_CA_CERTS: join(cwd, "cert.pem") } });
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, stdout, stderr };
  }

  it("a file is read, also after a redirect from http", async () => {
    const secure = await serve(notes, tls);
    const { stdout } = await exportOf((await serve(redirect(secure.origin))).origin);
    expect(JSON.parse(stdout).releases).toMatchObject([{ id: "1.0.0" }]);
  });

  it("a redirect to http is refused, and not followed", async () => {
    const open = await serve(notes);
    const { origin } = await serve(redirect(open.origin), tls);
    expect(await exportOf(origin)).toEqual({
      status: 2,
      stdout: "",
      stderr: `error: Cannot download ${origin}/: it redirects to an address that is not https.\n`,
    });
    expect(open.requests).toEqual([]);
  });

  it("a server whose certificate is not trusted gets no request", async () => {
    const { origin, requests } = await serve(notes, tls);
    const request = { url: new URL(origin), name: "notes", headers: {}, limits: DEFAULT_LIMITS };
    await expect(fetchWithRetry(request, { idleTimeout: 30_000, sleep: async () => {} })).rejects.toThrow(
      /Cannot download notes: self.signed certificate/,
    );
    expect(requests).toEqual([]);
  });
});
