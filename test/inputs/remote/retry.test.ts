import { describe, expect, it } from "vitest";
import { fetchWithRetry } from "../../../src/io/http/retry.js";
import { DEFAULT_LIMITS } from "../../../src/util/limits.js";
import { serve } from "./server.js";

const NOW = "Tue, 01 Jan 2030 00:00:00 GMT";
const inSeconds = (seconds) => String(Date.parse(NOW) / 1000 + seconds);

async function attempt(answer, idleTimeout = 30_000) {
  const { origin, requests } = await serve(answer);
  const pauses = [];
  const request = { url: new URL(origin), name: "notes", headers: {}, limits: DEFAULT_LIMITS };
  const outcome = await fetchWithRetry(request, {
    idleTimeout,
    sleep: async (time) => pauses.push(time),
  }).then(
    ({ status }) => status,
    ({ message }) => message,
  );
  return { outcome, pauses, requests: requests.length };
}

const refuseOnce = (status, headers, body) => (_, response, count) =>
  count === 1 ? response.writeHead(status, { date: NOW, ...headers }).end(body) : response.end("fine");

describe("a request", () => {
  it.each([
    ["a passing fault", 503, {}, "", 1000],
    ["retry-after in seconds", 429, { "retry-after": "7" }, "", 7000],
    ["retry-after as a date", 503, { "retry-after": "Tue, 01 Jan 2030 00:00:09 GMT" }, "", 9000],
    [
      "a used-up limit",
      403,
      { "x-ratelimit-remaining": "0", "x-ratelimit-reset": inSeconds(20) },
      "",
      20_000,
    ],
    ["a secondary limit that names no time", 403, {}, '{"message":"secondary rate limit"}', 60_000],
  ])("waits out %s", async (_, status, headers, body, pause) => {
    expect(await attempt(refuseOnce(status, headers, body))).toEqual({
      outcome: 200,
      pauses: [pause],
      requests: 2,
    });
  });

  it.each([
    ["a missing file", 404, {}],
    ["a lack of rights", 403, { "x-ratelimit-remaining": "12", "x-ratelimit-reset": inSeconds(20) }],
    ["a limit that lasts long", 403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": inSeconds(1800) }],
  ])("is not repeated after %s", async (_, status, headers) => {
    expect(await attempt(refuseOnce(status, headers))).toEqual({ outcome: status, pauses: [], requests: 1 });
  });

  it("is tried three times, with growing pauses", async () => {
    const result = await attempt((_, response) => response.writeHead(502).end());
    expect(result).toEqual({ outcome: 502, pauses: [1000, 2000], requests: 3 });
  });

  it("fails when the body breaks off", async () => {
    const { outcome } = await attempt((_, response) => {
      response.writeHead(200, { "content-length": 1000 }).write("## 1.0.0", () => response.destroy());
    });
    expect(outcome).toMatch(/^Cannot download notes: .+ \(tried 3 times\)\.$/);
  });

  it.each([
    ["before it answers", () => {}],
    ["in the middle of the body", (_, response) => response.write("## 1.0.0")],
  ])("fails when the server falls silent %s", async (_, answer) => {
    const { outcome } = await attempt(answer, 100);
    expect(outcome).toBe("Cannot download notes: no answer for 0.1 seconds (tried 3 times).");
  });
});
