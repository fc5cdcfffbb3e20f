import { describe, expect, it, vi } from "vitest";
import { loadCatalog } from "../../../src/inputs/index.js";
import { readFiles } from "../../support/cli.js";
import { isolate, serve } from "./server.js";

const TOKEN = "made-up-token";

const release = (tag, more) => ({
  tag_name: tag,
  html_url: `https://forge.example/o/r/releases/tag/${tag}`,
  published_at: "2030-02-03T23:30:00Z",
  body: `## Bug fixes\r\n\r\n* Mend part ${tag} (#7)\r\n`,
  ...more,
});

/** Starts a stand-in for the API. `load` exists only here, so that no test can fall back to the real one. */
async function github(answer, token = TOKEN) {
  const cache = isolate();
  const server = await serve(answer);
  vi.stubEnv("GITHUB_API_URL", `${server.origin}/api/v3`);
  vi.stubEnv("GITHUB_TOKEN", token);
  return {
    ...server,
    cache,
    load: (input = "github:o/r") => loadCatalog({ inputs: [input], config: false }),
  };
}

const paged = (pages) => (request, response) => {
  const page = Number(/[?&]page=(\d+)/.exec(request.url)?.[1] ?? 1);
  if (request.headers["if-none-match"] === `"${page}"`) return response.writeHead(304).end();
  if (!pages[page - 1]) return response.writeHead(404).end();
  const next = `<http://${request.headers.host}/api/v3/repositories/1/releases?page=${page + 1}>; rel="next"`;
  response.writeHead(200, { etag: `"${page}"`, ...(page < pages.length && { link: next }) });
  response.end(JSON.stringify(pages[page - 1]));
};

const listing = async (...releases) => (await github(paged([releases]))).load();

describe("github:owner/repo", () => {
  it("reads every page, and asks conditionally the next time", async () => {
    const pages = [
      [release("v2.0.0", { draft: true }), release("v1.1.0")],
      [release("v1.1.0"), release("v1.0.0")],
    ];
    const { load, requests, cache } = await github(paged(pages));
    const catalog = await load();
    expect(catalog.releases).toMatchObject([
      { id: "1.1.0", date: "2030-02-03", previous: "1.0.0", url: pages[0][1].html_url },
      { id: "1.0.0" },
    ]);
    expect(catalog.entries).toHaveLength(2);
    expect(catalog.entries[0]).toMatchObject({ kind: "bug", prs: [{ number: 7, repository: "o/r" }] });
    expect(requests[0].url).toBe("/api/v3/repos/o/r/releases?per_page=100");
    expect(requests[1].headers).toMatchObject({
      authorization: `Bearer ${TOKEN}`,
      accept: "application/vnd.github+json",
      "user-agent": expect.stringMatching(/^changelore\//),
    });

    expect(await load()).toEqual(catalog);
    expect(requests.slice(2).map(({ headers }) => headers["if-none-match"])).toEqual(['"1"', '"2"']);
    expect(JSON.stringify(readFiles(cache))).not.toContain(TOKEN);
  });

  it("takes packages from tags, and reports a tag with no version", async () => {
    const tags = ["@s/ui@2.0.0", "cli-v1.2.0", "sdk/go/v0.3.0", "nightly"];
    const { releases, diagnostics } = await listing(...tags.map((tag) => release(tag)));
    expect(releases.map(({ id }) => id).sort()).toEqual(["@s/ui@2.0.0", "cli@1.2.0", "sdk/go@0.3.0"]);
    expect(diagnostics).toMatchObject([
      { severity: "warning", message: expect.stringContaining('"nightly"') },
    ]);
  });

  it("makes one release of a body that repeats its version, and of an empty one", async () => {
    const { releases, entries } = await listing(
      release("v1.1.0", { body: "## 1.1.0\n\n### Features\n\n* Add a valve\n" }),
      release("release-1.0.0", { body: null }),
    );
    expect(releases.map(({ id, date }) => `${id} ${date}`)).toEqual(["1.1.0 2030-02-03", "1.0.0 2030-02-03"]);
    expect(entries).toMatchObject([{ release: "1.1.0", kind: "feature" }]);
  });

  it("gives nothing when a later page fails", async () => {
    const { load } = await github(paged([[release("v1.0.0")], null]));
    await expect(load()).rejects.toThrow("Cannot download github:o/r: the server answered 404");
  });

  it("keeps the first 1,000 releases when GitHub refuses the rest, and says so", async () => {
    const pages = Array.from({ length: 11 }, (_, page) =>
      Array.from({ length: 100 }, (_, index) =>
        release(`v1.${1099 - page * 100 - index}.0`, { body: "- Seal it" }),
      ),
    );
    const { load } = await github((request, response) =>
      request.url.endsWith("page=11")
        ? response.writeHead(422).end('{"message":"Only the first 1000 results are available."}')
        : paged(pages)(request, response),
    );
    const { releases, diagnostics } = await load();
    expect(releases).toHaveLength(1000);
    expect(diagnostics).toMatchObject([
      {
        rule: "missing-releases",
        message: expect.stringContaining('GitHub says "Only the first 1000 results are available"'),
        source: { file: "github:o/r/v1.100.0" },
      },
    ]);
  });

  it.each([401, 403, 404, 422, 451])(
    "passes on GitHub's message with a %i, less the token",
    async (status) => {
      const message = `Single sign-on\u001b is needed for ${TOKEN}.`;
      const { load } = await github((_, response) =>
        response.writeHead(status).end(JSON.stringify({ message })),
      );
      await expect(load()).rejects.toThrow('GitHub says "Single sign-on is needed for …".');
    },
  );

  it("sends the token to no other server that a page links to", async () => {
    const other = await serve(paged([[]]));
    const { load } = await github((_, response) =>
      response.setHeader("link", `<${other.origin}>; rel="next"`).end("[]"),
    );
    await expect(load()).rejects.toThrow("its next page is on another server");
    expect(other.requests).toEqual([]);
  });

  it.each([
    [401, {}, TOKEN, "401 Unauthorized. Check the token"],
    [404, {}, "", "a private repository needs a token"],
    [
      403,
      { "retry-after": "1500" },
      "",
      "Try again in 25 minutes. A token in GITHUB_TOKEN raises the limit.",
    ],
    [200, {}, TOKEN, "not a list of releases"],
    [200, {}, `${TOKEN}\nmore`, "a space or another character"],
  ])("explains a %i, and never prints the token", async (status, headers, token, message) => {
    const echo = (request, response) =>
      response.writeHead(status, headers).end(JSON.stringify(request.headers));
    const error = await (await github(echo, token)).load().catch((thrown) => thrown);
    expect(error.message).toContain(message);
    expect(error.message).not.toContain(TOKEN);
  });

  it("refuses a bad name, and a repository with no releases", async () => {
    const { load, requests } = await github(paged([[]]));
    await expect(load("github:o")).rejects.toThrow("expected github:owner/repo");
    expect(requests).toEqual([]);
    await expect(load()).rejects.toThrow("github:o/r has no releases");
  });
});
