import { rmSync } from "node:fs";
import { join } from "node:path";
import { bareAstro } from "../bare-astro.js";
import { editableCopy } from "../edit.js";
import { type Row, type Sample, timeCold, timeWarm } from "../harness.js";

export const row: Row = {
  title:
    "a first build of the site, beside one after an edit, and Astro building as many pages of ready HTML",
  prepare(setting) {
    const { folder, addNote } = editableCopy(setting);
    timeCold(["build", folder, "--out", "ready"], setting);
    const args = ["build", folder, "--out", "site"];

    function first(): Sample {
      rmSync(join(setting.scratch, "site"), { recursive: true, force: true });
      return timeCold(args, setting);
    }

    function afterEdit(): Sample {
      addNote();
      return timeWarm(args, setting);
    }

    return [
      { name: "first build", run: first },
      { name: "build after one edit", run: afterEdit },
      bareAstro("ready", setting),
    ];
  },
};
