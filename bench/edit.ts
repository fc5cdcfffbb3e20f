import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Setting } from "./harness.js";

/** The first bullet of a release that credits a pull request. */
const FIRST_NOTE = /^(?=[-*] .*\(\[#\d)/m;

/** Copies the input. `addNote` puts a new note into the newest release of its last file but one. */
export function editableCopy({ input, scratch }: Setting): { folder: string; addNote(): void } {
  const folder = join(scratch, "changelogs");
  cpSync(input, folder, { recursive: true });
  chmodSync(folder, 0o755);
  const names = readdirSync(folder).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const file = join(folder, names.at(-2) ?? names[0] ?? "");
  chmodSync(file, 0o644);
  let count = 0;
  return {
    folder,
    addNote() {
      const note = `- Fixed one more fault in the kubelet, number ${++count}. (#${900_000 + count}, @ada)\n`;
      const text = readFileSync(file, "utf8");
      writeFileSync(file, FIRST_NOTE.test(text) ? text.replace(FIRST_NOTE, note) : `${text}\n${note}`);
    },
  };
}
