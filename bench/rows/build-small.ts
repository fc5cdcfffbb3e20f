import { join } from "node:path";
import { bareAstro } from "../bare-astro.js";
import { generateSmallChangelog } from "../generate/index.js";
import { type Row, timeCold, timeWarm } from "../harness.js";

export const row: Row = {
  title: "builds of a changelog with 100 releases, beside Astro building as many pages of ready HTML",
  prepare(setting) {
    const input = generateSmallChangelog(join(setting.scratch, "changelog"), 100);
    timeCold(["build", input, "--out", "ready"], setting);
    const args = ["build", input, "--out", "site"];
    return [
      bareAstro("ready", setting),
      { name: "first build", run: () => timeCold(args, setting) },
      { name: "repeated build", run: () => timeWarm(args, setting) },
    ];
  },
};
