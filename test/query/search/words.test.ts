import { describe, expect, it } from "vitest";
import { createSearch } from "../../../src/query/index.js";
import { findMatches } from "../../../src/query/search/highlight.js";
import { catalogOf } from "./catalog.js";

const ask = (entries, query) => createSearch(catalogOf(entries)).query(query);
const texts = async (entries, query) => (await ask(entries, query)).results.map(({ text }) => text);

describe("a word", () => {
  it.each([
    ["ephemeral", "Enable EphemeralContainers", "Enable containers"],
    ["SECURITYPOLICY", "Drop PodSecurityPolicy", "A security policy"],
    ["policy", "Set DNSPolicy", "Set impolicy"],
    ["--skip-not-found", "Add `--skip-not-found=true`", "Skip what is not found"],
    ["--port", "Drop --port", "Open a port"],
    ["net-proxy", "See cmd/net-proxy.go", "The proxy for net"],
    ["dry-run", "The DryRun gate", "Run dry"],
    ["side-by-side", "Shown side by side", "By the side"],
    ["cve-2020-1234", "Fixes CVE-2020-1234.", "Fixes CVE-2020-12345"],
    ["CVE-2020-12", "Fixes CVE-2020-1234.", "Fixes CVE-2020-2234"],
    ["v1.2", "Built with go1.2.5", "Built with 1.20 and 3.1.2"],
    ["1.2.5", "Use v1.2.5", "Use v1.2.50"],
    ["x", "The x axis", "The xy plane"],
    ["CAFE strasse", "Café Straße", "Cafe"],
    ["崩溃", "修复Core崩溃的问题", "溃崩"],
    ["core", "修复Core崩溃的问题", "修复"],
    ["ОШИБК", "Исправлена ошибка", "Исправлена"],
    ["🐛", "🐛 Mend it", "Mend it"],
    ["__proto__ constructor", "Guard __proto__ and constructor", "Guard it"],
    ['"pod security"', "The pod-security label", "Security of a pod"],
    ['"pod admission"', "Pod admission", "PodSecurity admission"],
    ['"log"', "One log", "Logging"],
    ['"very very"', "Very very fast", "Very fast, very"],
    ["cache -stale", "Cache hits", "Cache staleness"],
    ['cache -"stale read"', "Cache read is stale", "Cache: stale read"],
    ["leaking", "It leaks", "A league"],
    ["leak", "It was leaking", "It is lean"],
    ["retried", "Retry once", "Retrieve once"],
    ["CONTAINERS", "One container", "A content"],
    ["added", "Add it", "An ad hoc one"],
    ["why doesn't the pod stop", "Pods stopped", "Why doesn't the pod start"],
    ["with", "A with statement", "A statement"],
    ['"leaking"', "It is leaking", "It leaks"],
    ["PodSpecs", "Two PodSpecs", "One PodSpec"],
    ["--ports", "Drop --ports", "Drop --port"],
    ["web hook", "A webhook", "A web page"],
    ["get -o yaml", "Fix get -o yaml", "Fix get in yaml"],
    ["iOS", "修复iOS8下的问题", "BIOS"],
    ["iOS 8", "Fix it on iOS8", "Fix it on iOS9"],
    ["iOS8", "Fix it on iOS 8", "Fix it on iOS 9"],
    ["修复崩溃", "修复Core崩溃的问题", "修复日志的问题"],
    ["日志面板的问题", "问题：面板不显示日志", "面板的问题"],
    ['"修复崩溃"', "修复崩溃问题", "修复Core崩溃的问题"],
    ["cache -leaks", "Cache hits", "Cache leaking"],
    ["cache -stael", "Cache stale", "Other"],
  ])("%s finds %j and not %j", async (query, found, other) => {
    expect(await texts([other, found], query)).toEqual([found]);
  });

  it("is looked for in every copy and in the scope, but no phrase spans two copies", async () => {
    const copies = [
      { text: "Mend the lexer", change: "c", scope: "syntax" },
      { text: "Repair tokens", change: "c" },
    ];
    expect(await texts(copies, "repair syntax")).toEqual(["Mend the lexer"]);
    expect(await texts(copies, '"lexer repair"')).toEqual([]);
  });
});

describe("numbers and logins", () => {
  const entries = [
    { text: "Revert #12", prs: [123] },
    { text: "The work", prs: [12], authors: ["Ann"] },
    { text: "The report", issues: [{ number: 7, repository: "o/r" }] },
    {
      text: "A typo",
      issues: [
        { number: 9, repository: "o/docs" },
        { number: 8, repository: "o/r" },
      ],
    },
    "See https://github.com/o/plans/issues/5",
  ];

  it.each([
    ["#12", ["The work"]],
    ["12", ["The work", "Revert #12"]],
    ["#7 #123", ["Revert #12", "The report"]],
    ["the -#12", ["The report"]],
    ["#1", []],
    ["@ann", ["The work"]],
    ["https://github.com/o/r/pull/12", ["The work"]],
    ["https://github.com/O/R/pull/12/files#diff-1", ["The work"]],
    ["gitlab.com/o/r/-/merge_requests/12", ["The work"]],
    ["o/r#12", ["The work"]],
    ["https://github.com/o/r/issues/7?x=1", ["The report"]],
    ["https://github.com/o/docs/pull/12", []],
    ["https://github.com/o/docs/issues/9", ["A typo"]],
    ["https://github.com/o/plans/issues/5", ["See https://github.com/o/plans/issues/5"]],
  ])("%s finds %j", async (query, found) => {
    expect(await texts(entries, query)).toEqual(found);
  });
});

describe("a typo", () => {
  it.each(["schedler", "schedualer", "schedulor", "schedulre"])(
    "%s is corrected and reported",
    async (typed) => {
      expect(await ask(["The scheduler"], typed)).toMatchObject({
        total: 1,
        corrections: [{ typed, to: ["scheduler"] }],
      });
    },
  );

  it.each([
    ["in the first two letters", "shceduler"],
    ["of two edits", "schedlor"],
    ["in a word with digits", "v1beta2"],
    ["in a short word", "thy"],
    ["in a phrase", '"schedulor"'],
  ])("%s is not", async (_, typed) => {
    expect(await texts(["The scheduler v1beta1"], typed)).toEqual([]);
  });

  it("is not looked for when the word starts another", async () => {
    expect(await texts(["mount", "mounds"], "mound")).toEqual(["mounds"]);
  });
});

describe("ranking", () => {
  it("puts the word before a completion, and a short note before a long one", async () => {
    const [long, completed] = ["A lock is one of very many things that this note names", "A lockfile"];
    const filler = Array(30).fill("Nothing to see in this one");
    expect(await texts([completed, long, "A lock", ...filler], "lock")).toEqual(["A lock", long, completed]);
  });

  it.each([
    ["leaking", "An old and very long note which says that something was leaking now and then", "Leaks"],
    ["with statement", "Format the with statement", "Format a statement"],
    ["修复崩溃", "修复崩溃的很多很多问题", "崩溃修复"],
  ])("puts %s as it was typed first", async (query, exact, other) => {
    expect(await texts([other, exact], query)).toEqual([exact, other]);
  });

  it("puts the newer of two equal matches first", async () => {
    const entries = [{ text: "Old lock", release: "1.0.0" }, "New lock"];
    const { results } = await createSearch(catalogOf(entries, { releases: ["2.0.0", "1.0.0"] })).query(
      "lock",
    );
    expect(results.map(({ text }) => text)).toEqual(["New lock", "Old lock"]);
  });
});

describe("findMatches", () => {
  it.each([
    ["pod", "A PodSpec for pods, not a tripod", ["Pod", "pods"]],
    ["net-proxy proxy", "See cmd/net-proxy.go", ["net-proxy.go"]],
    ['"red fox"', "A fox, a red  fox", ["red  fox"]],
    ["the leaking retry", "The leak was retried", ["leak", "retried"]],
    ["--port", "The port of --port", ["--port"]],
    ["1.2", "From 1.20 to v1.2.3", ["v1.2.3"]],
    ["schedulor", "İ😀 Scheduler", ["Scheduler"]],
    ["崩溃", "修复崩溃问题", ["崩溃"]],
    ["fox -wolf kind:uncategorized", "An uncategorized fox", ["fox"]],
  ])("marks what %s found in %j", async (query, text, marked) => {
    const { terms } = await ask([text], query);
    expect(findMatches(text, terms).map(([start, end]) => text.slice(start, end))).toEqual(marked);
  });
});
