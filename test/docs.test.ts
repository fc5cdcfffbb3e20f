import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { configSchema } from "../src/model/config.js";
import { changelog } from "./support/changelog.js";
import { checkout, runCli, tempFolder } from "./support/cli.js";

const read = (page) => readFileSync(join(checkout, page), "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const samples = (page, language) =>
  matches(read(page), new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"));
const pages = readdirSync(join(checkout, "docs")).flatMap((name) =>
  name.endsWith(".md") ? `docs/${name}` : [],
);

describe("the docs", () => {
  it.each(samples("docs/library.md", "js"))("print what library sample %# says", (code) => {
    const output = execFileSync(process.execPath, ["--input-type=module", "--eval", code], { cwd: checkout });
    expect(String(output).trimEnd().split("\n")).toEqual(matches(code, /\); \/\/ (.*)/g));
  });

  it("show a config that works", () => {
    const [config] = samples("docs/config.md", "ts");
    const cwd = tempFolder({
      "changelore.config.ts": config,
      "CHANGELOG.md": changelog("1.0.0"),
      "changelog.d/.keep": "",
    });
    expect(runCli(["export", "--config", "changelore.config.ts"], { cwd }).json.releases).toMatchObject([
      { id: "1.0.0", date: "2024-05-14" },
    ]);
  });

  it("name every key of the config", () => {
    const keys = Object.keys(configSchema.shape).filter((key) => key !== "$schema");
    expect(keys.filter((key) => !read("docs/config.md").includes(`\`${key}\``))).toEqual([]);
  });

  it("are all listed in the README", () => {
    expect(pages.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
  });

  it.each(["README.md", ...pages])("link from %s only to files that exist", (page) => {
    const prose = read(page).replace(/^(`{3,}).*?^\1|`[^`\n]*`/gms, "");
    const targets = matches(prose, /\]\(([^)#:]+)[)#]/g);
    expect(targets.filter((target) => !existsSync(join(checkout, page, "..", target)))).toEqual([]);
  });
});
