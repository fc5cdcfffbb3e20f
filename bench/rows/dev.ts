import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { editableCopy } from "../edit.js";
import { type FigureRow, fromCheckout, timeCold } from "../harness.js";
import { percentile } from "../report.js";

export const row: FigureRow = {
  title: "a reload in dev, from saving one file until a page is served anew, beside a cold export",
  async measure(setting, runs) {
    const { folder: input, addNote } = editableCopy(setting);
    const exports = Array.from({ length: runs }, () => timeCold(["export", input], setting).seconds);

    const env = { ...process.env, CHANGELORE_CACHE_DIR: join(setting.scratch, "cache") };
    const args = [fromCheckout("lib/cli/main.js"), "dev", input, "--port", "0"];
    const server = spawn(process.execPath, args, {
      cwd: setting.scratch,
      env,
      stdio: ["ignore", "ignore", "pipe"],
    });
    const lines = createInterface(server.stderr)[Symbol.asyncIterator]();
    async function printed(pattern: RegExp): Promise<string> {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const [found] = pattern.exec(line.value) ?? [];
        if (found) return found;
      }
      throw new Error("changelore dev ended.");
    }

    try {
      const page = `${await printed(/http:\S+/)}releases/`;
      const reloads: number[] = [];
      await (await fetch(page)).text();
      for (let run = 0; run < runs; run++) {
        const start = performance.now();
        addNote();
        await printed(/^Read /);
        await (await fetch(page)).text();
        reloads.push((performance.now() - start) / 1000);
      }
      const [cold, reload] = [percentile(exports, 50), percentile(reloads, 50)];
      return [
        ["cold export", `${cold.toFixed(2)} s`],
        ["reload", `${reload.toFixed(2)} s, ${(cold / reload).toFixed(1)} times as fast`],
      ];
    } finally {
      server.kill();
    }
  },
};
