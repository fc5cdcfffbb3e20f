import { defineConfig } from "vitest/config";

/** A test file belongs to the first project that matches it. */
const PROJECTS = {
  hosts: ["test/hosts/**/*.test.ts"],
  browser: ["test/site/**/*.test.ts"],
  commands: [
    "test/{astro,cli,config,io,safety}/**/*.test.ts",
    "test/{docs,recipes}.test.ts",
    "test/inputs/remote/*.test.ts",
    "test/render/{pending,comments}.test.ts",
  ],
  corpus: [
    "test/**/*{corpus,properties}.test.ts",
    "test/parse/{cases,changelogs,kubernetes}.test.ts",
    "test/parse/judge/warnings.test.ts",
    "test/{query/lookup/topics,render/changelog,view/report,formats/krel}.test.ts",
    "test/markdown/parsers.test.ts",
  ],
  unit: ["test/**/*.test.ts"],
};

export default defineConfig({
  test: {
    globalSetup: "test/support/private-cache.ts",
    projects: Object.entries(PROJECTS).map(([name, include], index) => ({
      test: {
        name,
        include,
        exclude: Object.values(PROJECTS).slice(0, index).flat(),
        // Loading the source anew for each file would take longer than the unit tests do.
        isolate: name !== "unit",
        // Corpus and browser tests build whole sites; these limits only catch a hang.
        testTimeout: 180_000,
        hookTimeout: 600_000,
        expect: { poll: { timeout: 30_000 } },
      },
    })),
  },
});
